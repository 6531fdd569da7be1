import re
import tomllib
from pathlib import Path

from tests.ops.tools import ROOT, SERVICES, attempt, compose, pods, resources


def test_it_runs_what_kubernetes_runs(tmp_path):
    services = compose(tmp_path)
    (settings,) = resources("trial", "ConfigMap").values()
    addresses = {name: at for name, at in settings["data"].items() if name.endswith("_ADDRESS")}
    for name in (*SERVICES, "migrate"):
        (container,) = pods("trial")[name]["spec"]["containers"]
        assert services[name]["command"] == container["args"]
        assert services[name]["image"] == container["image"]
        assert {one["name"] for one in container["env"]} <= set(services[name]["environment"])
    assert addresses.items() <= services["gateway"]["environment"].items()


def test_all_is_checked_for_health_and_published_only_on_loopback(tmp_path):
    services = compose(tmp_path)
    assert [name for name, one in services.items() if "healthcheck" not in one] == ["migrate"]
    ports = [port for one in services.values() for port in one.get("ports", ())]
    assert {port["host_ip"] for port in ports} == {"127.0.0.1"}
    volumes = [volume for one in services.values() for volume in one.get("volumes", ())]
    assert all(Path(one["source"]).exists() for one in volumes if one["type"] == "bind")


def test_it_refuses_to_start_without_secrets(tmp_path):
    (tmp_path / "empty.env").touch()
    done = attempt("docker-compose", "--env-file", tmp_path / "empty.env", "config")
    assert done.returncode != 0
    assert "required variable" in done.stderr


def test_the_image_is_given_all_that_the_wheel_needs_and_is_named_for_its_version():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    wheel = project["tool"]["hatch"]["build"]["targets"]["wheel"]
    needed = [*wheel["packages"], *wheel.get("force-include", ()), "README.md", "constraints.txt"]
    patterns = (ROOT / ".dockerignore").read_text().split()
    ignored = {path for one in patterns if "**" not in one for path in ROOT.glob(one)}
    assert [one for one in needed if ignored & {ROOT / one, *(ROOT / one).parents}] == []
    tags = re.findall(r"image: parlour:(.*)", (ROOT / "docker-compose.yml").read_text())
    assert tags == [project["project"]["version"]]
