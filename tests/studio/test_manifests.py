import os
import re

import yaml

from tests.ops.tools import ROOT, run


def test_the_manuals_patch_gives_the_studios_image_to_the_rules_alone(tmp_path):
    manual = (ROOT / "docs/adding-a-game.md").read_text(encoding="utf-8")
    (patches,) = re.findall("```yaml\n(.*?)```", manual, re.DOTALL)
    production = os.path.relpath(ROOT / "deploy/overlays/production", tmp_path)
    (tmp_path / "kustomization.yaml").write_text(f"resources: [{production}]\n{patches}")
    images = {
        one["metadata"]["name"]: one["spec"]["template"]["spec"]["containers"][0]["image"]
        for one in yaml.safe_load_all(run("kustomize", "build", tmp_path))
        if one["kind"] in ("Deployment", "Job")
    }
    assert images.pop("rules") == "parlour-high-card:0.1.0"
    assert {image.rpartition("/")[2] for image in images.values()} == {"parlour:0.2.0"}
