"""`parlour verify-matches`: plays every stored match again, and compares each version."""

from collections.abc import AsyncIterator

import msgspec

from parlour_common.database import Database, Row
from parlour_gateway.core.match import Move, Stored
from parlour_gateway.features.history.walking import every_match, every_version
from parlour_gateway.features.packs.packs import Packs
from parlour_rules.catalogue import referee, shelf
from parlour_rules.engine import Result
from parlour_rules.engine.errors import (
    GameNotInstalled,
    Invalid,
    PackNeeded,
    Refusal,
    UnreadableState,
)
from parlour_rules.engine.position import Position


class _Damaged(Exception):
    pass


async def replay_all(database: Database, app_id: str = "") -> AsyncIterator[tuple[Row, str]]:
    """Each match, and what is wrong with it, if anything."""
    async for head in every_match(database):
        if app_id in ("", head.app_id):
            yield head, await _fault(database, head)


async def _fault(database: Database, head: Row) -> str:
    position, due = None, 1
    try:
        async for match, move in every_version(database, head.id, head.version):
            if match.version != due:
                break
            if position is None and match.state:
                position = await _start(database, match)
            if position:
                position = _follow(position, match, move)
            due += 1
    except GameNotInstalled as error:
        return f"{error} Install its package to check this match."
    except (_Damaged, Invalid, UnreadableState, msgspec.DecodeError) as error:
        return f"At version {due}: {error}"
    return "" if due > head.version else f"Version {due} is missing."


async def _start(database: Database, match: Stored) -> Position:
    terms = match.terms
    if terms.game not in referee.games:
        raise GameNotInstalled(terms.game)
    try:
        if terms.pack_hash:
            shelf.hashed(terms.pack_hash)
    except PackNeeded:
        packs = Packs(database)
        if not await packs.facts(terms.pack_hash):
            raise _Damaged(f"Its pack {terms.pack_hash} is missing.") from None
        shelf.keep(await packs.content(terms.pack_hash))
    return referee.start(
        terms.game,
        len(match.standing.seats),
        terms.options_and_setup,
        bytes.fromhex(terms.seed),
        ranked=terms.ranking is not None,
        version=terms.rules_version,
        pack_hash=terms.pack_hash,
    ).position


def _follow(position: Position, match: Stored, move: Move | None) -> Position:
    if move:
        try:
            position = position.play(move.seat, bytes(move.move)).position
        except Refusal as refusal:
            raise _Damaged(f"The move is refused. {refusal.detail}") from None
    # A state that an earlier release wrote may be the same state in other bytes.
    state = referee.save(position)
    if state != match.state and state != referee.save(referee.load(match.state)):
        raise _Damaged("The stored state is not the one that the moves give.")
    if (
        msgspec.convert(match.standing.result, Result | None, from_attributes=True)
        != position.result
    ):
        raise _Damaged("The stored result is not the one that the moves give.")
    return position
