"""The real programs that check deploy/. `.ci/ops-tools` installs them."""

import os
import shutil
import subprocess
from functools import cache
from pathlib import Path

import yaml

from tests.support.running import clean_environment
from tests.support.stacks import need

ROOT = Path(__file__).parents[2]
MONITORING = ROOT / "deploy" / "monitoring"
SERVICES = ("gateway", "gateway-worker", "rules", "matchmaking", "scoring")


def tool(name):
    places = os.pathsep.join([str(ROOT / ".tools" / "bin"), os.environ["PATH"]])
    return need(shutil.which(name, path=places), f"{name} is missing (.ci/ops-tools)")


def attempt(name, *arguments, given=None):
    return subprocess.run(
        [tool(name), *map(str, arguments)],
        input=given,
        env=clean_environment(),
        cwd=ROOT,
        capture_output=True,
        text=True,
    )


def run(name, *arguments, given=None):
    done = attempt(name, *arguments, given=given)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@cache
def built(overlay):
    return run("kustomize", "build", f"deploy/overlays/{overlay}")


def resources(overlay, *kinds):
    """An overlay's resources of these kinds, by name."""
    found = yaml.safe_load_all(built(overlay))
    return {one["metadata"]["name"]: one for one in found if one["kind"] in kinds}


def pods(overlay):
    workloads = resources(overlay, "Deployment", "StatefulSet", "Job")
    return {name: one["spec"]["template"] for name, one in workloads.items()}


def new_secrets():
    return run("sh", "deploy/make-secrets")


def compose(folder):
    (folder / "secrets.env").write_text(new_secrets())
    config = run("docker-compose", "--env-file", folder / "secrets.env", "config")
    return yaml.safe_load(config)["services"]


def certify(folder, names):
    """Writes tls.key, and a self-signed tls.crt that is also the ca.crt."""
    folder.mkdir(parents=True)
    run(
        *("openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-days", 2),
        *("-subj", "/CN=parlour", "-addext", f"subjectAltName={names}"),
        *("-keyout", folder / "tls.key", "-out", folder / "tls.crt"),
    )
    shutil.copy(folder / "tls.crt", folder / "ca.crt")
    return folder
