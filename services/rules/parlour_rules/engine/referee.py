"""Starts matches, and turns positions into the opaque bytes that callers keep."""

import zlib
from collections.abc import Mapping
from functools import cache
from typing import Any, Protocol

import msgspec
from msgspec import Raw, Struct, msgpack

from parlour_rules.engine.chance import SEED_BYTES, Chance
from parlour_rules.engine.errors import GameNotInstalled, Invalid, InvalidSetup, UnreadableState
from parlour_rules.engine.position import AnyGame, Position, Step
from parlour_rules.engine.reading import read_object, read_options
from parlour_rules.engine.values import Result, Seat

# State bytes are this format byte, a CRC-32 of the rest, then a `_Stored` in MessagePack.
_FORMAT = b"\x01"
_HEAD = 5


class _Stored(Struct, array_like=True):
    game: str
    version: int
    seats: int
    options: Raw
    left: tuple[Seat, ...]
    seed: bytes
    drawn: int
    pack_hash: str
    verdict: Result | None
    state: Raw


class Shelf(Protocol):
    """Where content packs are found. A pack has at least a `hash` and a `kind`."""

    def named(self, name: str) -> Any:
        """The built-in pack of this name, or None."""

    def hashed(self, hash: str) -> Any:
        """The pack with this hash. Raises `PackNeeded` if it is not at hand."""


class Referee:
    def __init__(self, games: Mapping[str, type[AnyGame]], shelf: Shelf) -> None:
        self.games = games
        self.shelf = shelf

    def start(
        self,
        game_id: str,
        seats: int | None,
        options: str | bytes,
        seed: bytes,
        *,
        ranked: bool = False,
        version: int | None = None,
        pack_hash: str = "",
    ) -> Step:
        rules = self.games.get(game_id)
        if rules is None:
            raise Invalid("game", f"game: There is no game called {game_id[:40]!r}.")
        seats = rules.facts.seats.default if seats is None else seats
        _check_terms(rules, seats, seed, version)
        sent = read_object(options or "{}", "options")
        chosen, setup = read_options(rules.types, _ranked(rules, seats, sent) if ranked else sent)
        pack = self._pack(rules, chosen, pack_hash)
        game = rules(chosen, seats, (), pack, version)
        chance = Chance(seed)
        state, events = game.start(setup, chance)
        position = Position(game, state, seed, chance.drawn, pack.hash if pack else "")
        if setup is not None and position.result is not None:
            raise InvalidSetup(f"This position is already over ({position.result.reason}).")
        return Step(position, events)

    def _pack(self, rules: type[AnyGame], options: Any, pack_hash: str) -> Any:
        kind = rules.facts.pack
        if kind is None:
            return None
        name = options.pack or rules.default_pack(options)
        pack = self.shelf.hashed(pack_hash) if pack_hash else self.shelf.named(name)
        if pack is None:
            raise Invalid("options.pack", f"options.pack: There is no pack called {name!r}.")
        if pack.kind != kind:
            detail = f"options.pack: This game needs a pack of {kind}, not of {pack.kind}."
            raise Invalid("options.pack", detail)
        return pack

    def save(self, position: Position) -> bytes:
        game = position.game
        body = _encode(
            _Stored(
                game.facts.id,
                game.version,
                game.seats,
                Raw(_encode(game.options)),
                game.left,
                position.seed,
                position.drawn,
                position.pack_hash,
                position.verdict,
                Raw(_encode(position.state)),
            )
        )
        return _FORMAT + zlib.crc32(body).to_bytes(4) + body

    def load(self, data: bytes, with_pack: bool = True) -> Position:
        """A position loaded without its pack can be looked at, but not played."""
        body = data[_HEAD:]
        if data[:_HEAD] != _FORMAT + zlib.crc32(body).to_bytes(4):
            raise UnreadableState("These bytes are not a game's state, or they are damaged.")
        try:
            stored: _Stored = _decoder(_Stored).decode(body)
            rules = self.games.get(stored.game)
            if rules is None:
                raise GameNotInstalled(stored.game)
            if stored.version > rules.facts.version:
                raise UnreadableState("A later release of this game wrote this state.")
            options = _decoder(rules.types.options).decode(stored.options)
            state = _decoder(rules.types.state).decode(stored.state)
        except msgspec.DecodeError:
            raise UnreadableState("This state does not fit its game.") from None
        pack = self.shelf.hashed(stored.pack_hash) if stored.pack_hash and with_pack else None
        game = rules(options, stored.seats, stored.left, pack, stored.version)
        return Position(game, state, stored.seed, stored.drawn, stored.pack_hash, stored.verdict)


_encode = msgpack.Encoder().encode


@cache
def _decoder(kind: Any) -> "msgpack.Decoder[Any]":
    return msgpack.Decoder(kind)


def _check_terms(rules: type[AnyGame], seats: int, seed: bytes, version: int | None) -> None:
    facts = rules.facts
    low, high = facts.seats.min, facts.seats.max
    if not low <= seats <= high:
        span = str(low) if low == high else f"{low} to {high}"
        raise Invalid("seats", f"seats: {facts.name} seats {span}, not {seats}.")
    if len(seed) != SEED_BYTES:
        raise Invalid("seed", f"seed: Expected {SEED_BYTES} bytes.")
    if version is not None and not 1 <= version <= facts.version:
        detail = f"rules_version: This release knows versions up to {facts.version}."
        raise Invalid("rules_version", detail)


def _ranked(rules: type[AnyGame], seats: int, sent: dict[str, Any]) -> dict[str, Any]:
    facts = rules.facts
    if not facts.ranked:
        raise Invalid("mode", f"mode: {facts.name} is casual only.")
    if seats in facts.unranked_at:
        raise Invalid("seats", f"seats: With {seats}, {facts.name} is practice and is not ranked.")
    if sent.get("setup") is not None:
        raise InvalidSetup("A ranked match cannot have a setup.")
    for name, value in facts.ranked_options.items():
        if sent.get(name, value) != value:
            wanted = msgspec.json.encode(value).decode()
            raise Invalid(f"options.{name}", f"options.{name}: Ranked play uses {wanted}.")
    return sent | facts.ranked_options
