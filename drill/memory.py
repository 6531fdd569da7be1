"""Everything that the platform has acknowledged to one app, or shown it."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Any, NamedTuple

import msgspec

from parlour_rules.catalogue import referee

Match = dict[str, Any]

# What every viewer is shown alike, whenever they look at a version.
_FIXED = ("status", "to_act", "result", "fairness", "finished_at", "draw_offer", "rematch_id")
_REASONS = ("cancel_reason", "void_reason")
_ASKED_FOR = {"joined", "unseated", "draw_offered", "draw_accepted", "draw_declined", "voided"}


class Move(NamedTuple):
    chosen_at: int
    seat: int
    move: Any


class Deed(NamedTuple):
    """An event that only a request can cause."""

    version: int
    type: str
    seat: int | None


class Entry(NamedTuple):
    item: str
    change: int
    reason: str
    match_id: str | None = None
    reference: str | None = None


def deeds(match: Match) -> list[Deed]:
    voided = match["cancel_reason"] == "voided"
    return [
        Deed(event["version"], event["type"], event.get("seat"))
        for event in match["events"]
        if event["type"] in _ASKED_FOR or (voided and event["type"] == "cancelled")
    ]


def fingerprint(match: Match) -> bytes:
    seats = [(one["player"] and one["player"]["id"], one["status"]) for one in match["seats"]]
    view = None if referee.games[match["game"]].facts.private_views else match["view"]
    text = msgspec.json.encode(
        [seats, view, *(match[name] for name in _FIXED + _REASONS)], order="sorted"
    )
    return blake2b(text, digest_size=8).digest()


@dataclass
class History:
    """Of one match."""

    moves: list[Move] = field(default_factory=list)
    # Sent, unanswered, and then refused at the door, as its player had been banned or erased.
    doubtful: list[Move] = field(default_factory=list)
    deeds: list[Deed] = field(default_factory=list)
    resigned: list[int] = field(default_factory=list)
    rematches: set[str] = field(default_factory=set)
    # Each version that an answer or a stream showed, with its fingerprint.
    shown: set[tuple[int, bytes]] = field(default_factory=set)
    # The versions that its own stream delivered, if anybody watched.
    streamed: list[int] | None = None


@dataclass
class Account:
    """Of one player."""

    token: str
    ledger: list[Entry] = field(default_factory=list)
    banned: bool = False
    erased: bool = False
    friends: set[str] = field(default_factory=set)


@dataclass
class Held:
    """Of one tournament."""

    entrants: list[str] = field(default_factory=list)
    # As they were shown once it had finished.
    standings: list[dict[str, Any]] | None = None


@dataclass
class Memory:
    opened: set[str] = field(default_factory=set)
    matches: dict[str, History] = field(default_factory=lambda: defaultdict(History))
    players: dict[str, Account] = field(default_factory=dict)
    tournaments: dict[str, Held] = field(default_factory=dict)
    # How often each operation was acknowledged.
    done: Counter[str] = field(default_factory=Counter)

    def saw(self, match: Match) -> Match:
        self.matches[match["id"]].shown.add((match["version"], fingerprint(match)))
        return match
