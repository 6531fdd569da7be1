"""Callers that have traces of their own."""

import json
import secrets

import grpc

from parlour.gateway.v1 import matches_pb2 as pb
from parlour.gateway.v1.matches_pb2_grpc import MatchServiceStub
from tests.support.api import at, place

TRANSPORTS = ("http", "socket", "grpc")


class Trace:
    def __init__(self, flags="01"):
        self.id, self.top = secrets.token_hex(16), secrets.token_hex(8)
        self.headers = {"traceparent": f"00-{self.id}-{self.top}-{flags}"}


def move_by(transport, app, player, match, trace):
    """Makes the first move of tic-tac-toe, and says whether it was played."""
    move = place("a1")
    if transport == "http":
        return player.send("POST", at(match, "moves"), {"move": move}, trace.headers).is_success
    if transport == "socket":
        with player.socket() as line:
            return line.ask("move", match=match["id"], move=move, **trace.headers)[0] == 200
    request = pb.MoveRequest(
        app_id=app.id, player_id=player.id, match_id=match["id"], move_json=json.dumps(move)
    )
    address = app.platform.addresses["gateway"]
    with grpc.insecure_channel(address, [("grpc.enable_http_proxy", 0)]) as channel:
        call = MatchServiceStub(channel).Move.future(request, 30, list(trace.headers.items()))
        return call.code() is grpc.StatusCode.OK


def logged(platform, **wanted):
    lines = [json.loads(line) for line in platform.logs().split("\n")[:-1] if line[:1] == "{"]
    return [line for line in lines if wanted.items() <= line.items()]
