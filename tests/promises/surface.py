"""All that a program can be written against, as a set of facts that must stay true."""

import ast
import re
from pathlib import Path

import msgspec
import typer
from google.protobuf import descriptor_pb2

import parlour.gateway.v1.matches_pb2
import parlour.gateway.v1.messages_pb2
import parlour.matchmaking.v1.matchmaking_pb2
import parlour.matchmaking.v1.messages_pb2
import parlour.rules.v1.rules_pb2
import parlour.scoring.v1.messages_pb2
import parlour.scoring.v1.scoring_pb2
from parlour_cli.main import app
from parlour_common.settings import Settings
from parlour_gateway.gateway import ROUTE_GROUPS
from parlour_gateway.transports.http.openapi import document

CLIENTS = Path(__file__).parents[2] / "clients"
_SCRIPTS = [
    f"{name}.js"
    for name in ("parlour", "oversight", "players", "frontend", "tournaments", "friends", "errors")
]
PROTOS = (
    parlour.gateway.v1.matches_pb2,
    parlour.gateway.v1.messages_pb2,
    parlour.matchmaking.v1.matchmaking_pb2,
    parlour.matchmaking.v1.messages_pb2,
    parlour.rules.v1.rules_pb2,
    parlour.scoring.v1.messages_pb2,
    parlour.scoring.v1.scoring_pb2,
)


def openapi():
    return document(ROUTE_GROUPS)


def descriptors():
    files = descriptor_pb2.FileDescriptorSet()
    for module in PROTOS:
        module.DESCRIPTOR.CopyToProto(files.file.add())
    return files


def proto_facts(files):
    for file in files.file:
        for service in file.service:
            for rpc in service.method:
                yield f"{file.package}.{service.name}/{rpc.name} {rpc.input_type} {rpc.output_type}"
        for enum in file.enum_type:
            for value in enum.value:
                yield f"{file.package}.{enum.name}.{value.name} = {value.number}"
        for message in file.message_type:
            for field in message.field:
                shape = (field.number, field.label, field.type, field.type_name)
                yield f"{file.package}.{message.name}.{field.name} {shape} {field.proto3_optional}"


def names():
    """Commands with their flags and arguments, settings, and the clients' functions."""

    def of(command, path):
        arguments = [one for one in command.params if one.param_type_name == "argument"]
        yield " ".join([path, *(one.name.upper() for one in arguments if one.required)])
        for option in command.params:
            if option not in arguments:
                yield from (f"{path} {flag}" for flag in (*option.opts, *option.secondary_opts))
        for name, inner in getattr(command, "commands", {}).items():
            yield from of(inner, f"{path} {name}")

    settings = [f"PARLOUR_{field.name.upper()}" for field in msgspec.structs.fields(Settings)]
    return [*of(typer.main.get_command(app), "parlour"), *settings, *_client_names()]


def _client_names():
    """Read as text, since `scripts.freeze` has neither client on its path."""
    for file in sorted(CLIENTS.glob("python/parlour_client/[!a]*.py")):
        for kind in ast.parse(file.read_text()).body:
            if isinstance(kind, ast.ClassDef):
                yield f"python {kind.name}"
                yield from _methods(kind)
    for file in _SCRIPTS:
        declared = r"^(?:export class |  (?:async |get )?\*?)(\w+)(?:\(.*\)| extends \w+) \{"
        for name in re.findall(declared, (CLIENTS / "js" / file).read_text(), re.MULTILINE):
            yield f"javascript {name}"


def _methods(kind):
    for method in kind.body:
        if isinstance(method, ast.FunctionDef) and not re.match("_[a-z]", method.name):
            name = f"python {kind.name}.{method.name}"
            yield from (f"{name} {place} {one.arg}" for place, one in enumerate(method.args.args))
            yield from (f"{name} {one.arg}=" for one in method.args.kwonlyargs)
