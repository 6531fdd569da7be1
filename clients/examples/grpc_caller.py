"""Runs a match through the rules service alone, keeping the state itself. Two bots play.

parlour serve
python clients/examples/grpc_caller.py 127.0.0.1:50051 oware
"""

import argparse
import secrets

import grpc

from parlour.rules.v1 import rules_pb2 as pb
from parlour.rules.v1.rules_pb2_grpc import RulesServiceStub

DEADLINE_S = 20


def play(rules: RulesServiceStub, game: str) -> pb.Result:
    terms = pb.Terms(game=game, seed=secrets.token_bytes(32))
    started = rules.Start(pb.StartRequest(terms=terms), timeout=DEADLINE_S)
    # The state holds every secret of the game. Show players only `position.seats[seat]`.
    state, position = started.state, started.position
    while not position.HasField("result"):
        seat = position.to_act[0]
        ask = pb.SuggestRequest(state=state, seat=seat, level=pb.LEVEL_EASY)
        move = rules.Suggest(ask, timeout=DEADLINE_S).move_json
        reply = rules.Apply(
            pb.ApplyRequest(state=state, seat=seat, move_json=move), timeout=DEADLINE_S
        )
        # A refused move is an ordinary reply, not a gRPC error.
        if reply.HasField("refusal"):
            raise SystemExit(reply.refusal.detail)
        print(f"Seat {seat} plays {move}")
        state, position = reply.state, reply.position
    return position.result


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("address", nargs="?", default="127.0.0.1:50051")
    parser.add_argument("game", nargs="?", default="oware")
    asked = parser.parse_args()
    with grpc.insecure_channel(asked.address) as channel:
        result = play(RulesServiceStub(channel), asked.game)
    print(f"Ranks {[placing.rank for placing in result.placings]} ({result.reason})")


if __name__ == "__main__":
    main()
