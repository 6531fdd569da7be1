"""Regenerates the Python stubs beside each `.proto` file: `python -m scripts.stubs`."""

import os
import subprocess
import sys
from pathlib import Path

PROTOS = Path(__file__).parent.parent / "protos"


def protoc(files: list[Path], *outputs: str) -> None:
    names = [str(file.relative_to(PROTOS)) for file in files]
    flags = [f"--{output}." for output in outputs]
    # protoc looks on the path for the mypy plugins, which are installed beside this Python.
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    command = [sys.executable, "-m", "grpc_tools.protoc", "-I.", *flags, *names]
    subprocess.run(command, cwd=PROTOS, env=os.environ | {"PATH": path}, check=True)


if __name__ == "__main__":
    protos = sorted(PROTOS.rglob("*.proto"))
    protoc(protos, "python_out=", "mypy_out=quiet:")
    services = [file for file in protos if file.stem != "messages"]
    protoc(services, "grpc_python_out=", "mypy_grpc_out=quiet:")
