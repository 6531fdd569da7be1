"""The examples for Compose and Kubernetes, which are off until they are asked for."""

import os

import yaml

from parlour_common.tracing.starting import protocol_wanted
from tests.ops.tools import ROOT, SERVICES, built, compose, new_secrets, run


def test_one_line_in_the_env_file_turns_on_every_service_of_compose(tmp_path):
    off = compose(tmp_path)
    (tmp_path / "on.env").write_text(f"{new_secrets()}\nOTEL_EXPORTER_OTLP_ENDPOINT=http://c:1\n")
    on = yaml.safe_load(run("docker-compose", "--env-file", tmp_path / "on.env", "config"))
    for name in SERVICES:
        assert protocol_wanted(off[name]["environment"]) is None
        assert protocol_wanted(on["services"][name]["environment"]) == "http/protobuf"


def test_the_component_turns_on_every_pod_and_lets_it_reach_the_collector(tmp_path):
    assert "OTEL_" not in built("production")
    deploy = os.path.relpath(ROOT / "deploy", tmp_path)
    overlay = {
        "namespace": "parlour",
        "resources": [f"{deploy}/base"],
        "components": [f"{deploy}/components/traces"],
    }
    (tmp_path / "kustomization.yaml").write_text(yaml.safe_dump(overlay))
    made = yaml.safe_load_all(run("kustomize", "build", tmp_path))
    found = {(one["kind"], one["metadata"]["name"]): one for one in made}
    policy = found["NetworkPolicy", "traces-out"]["spec"]
    for name in SERVICES:
        pod = found["Deployment", name]["spec"]["template"]
        (source,) = pod["spec"]["containers"][0]["envFrom"]
        settings = found["ConfigMap", source["configMapRef"]["name"]]["data"]
        port = int(settings["OTEL_EXPORTER_OTLP_ENDPOINT"].rpartition(":")[2])
        assert protocol_wanted(settings) and {"port": port} in policy["egress"][0]["ports"]
        assert policy["podSelector"]["matchLabels"].items() <= pod["metadata"]["labels"].items()
