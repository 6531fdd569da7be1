"""What a bot's process does. It loads no gRPC, so that it starts quickly."""

import multiprocessing
import os
import secrets
import signal
import threading
import time

import msgspec

from parlour_rules.bots import Level, Mind
from parlour_rules.bots.choosing import choose
from parlour_rules.bots.mind import THINK_S
from parlour_rules.catalogue import referee, shelf
from parlour_rules.engine import Chance, Seat
from parlour_rules.engine.chance import SEED_BYTES


def prepare() -> None:
    os.nice(10)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)


def think(state: bytes, pack_content: bytes, seat: Seat, level: Level, until: float) -> str:
    """A move, as JSON. `until` is on the monotonic clock, which all processes share."""
    if pack_content:
        shelf.keep(pack_content)
    position = referee.load(state)
    think_s = min(THINK_S, until - time.monotonic())
    chance = Chance(secrets.token_bytes(SEED_BYTES))
    mind = Mind(level, chance, think_s, may_decline=not position.game.facts.bots)
    return msgspec.json.encode(choose(position, seat, mind)).decode()
