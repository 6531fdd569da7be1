"""A match's rows: reading a version from them, and writing a batch of proposals to them."""

from collections.abc import Sequence

import msgspec
from sqlalchemy import BigInteger, Integer, LargeBinary, Text, delete, select, update

from parlour_common.database import Row, Tx, given, insert_given, param
from parlour_common.times import NEVER
from parlour_gateway.base.shapes import to_json
from parlour_gateway.core.match import Event, Proposal, Standing, Stored, Terms
from parlour_gateway.core.tables import matches, seats, steps

_m, _v, _s = matches.c, steps.c, seats.c
# `to_stored` reads the rows of these two: every version, and each match as it stands.
VERSIONS = select(
    _m.id, _m.app_id, _m.terms, _v.version, _v.at, _v.standing, _v.events, _v.state
).join_from(matches, steps, _v.match_id == _m.id)
CURRENT = VERSIONS.where(_v.version == _m.version)

_ADD = insert_given(matches).on_conflict_do_nothing().returning(_m.id)
_HEAD = ("status", "version", "to_act", "due_at", "join_code", "unattended")
_new = given(
    id=Text,
    was=Integer,
    was_at=BigInteger,
    was_state=LargeBinary,
    **{name: _m[name].type for name in _HEAD},
).c
# After a failover or a restore, a version's number may stand for another version.
_as_read = (
    select((_v.at == _new.was_at) & (_v.state == _new.was_state))
    .where(_v.match_id == _m.id, _v.version == _m.version)
    .correlate_except(steps)
    .scalar_subquery()
)
_SWAP = (
    update(matches)
    .where(_m.id == _new.id, _m.version == _new.was, _as_read)
    .values({name: _new[name] for name in _HEAD})
    .returning(_m.id)
)
_ADD_STEP = insert_given(steps)
_seat = insert_given(seats)
_SEAT = _seat.on_conflict_do_update(
    index_elements=list(seats.primary_key), set_={"joined": _seat.excluded.joined}
)
_theirs = given(match_id=Text, player_id=Text, at=BigInteger).c
_their_seat = (_s.match_id == _theirs.match_id, _s.player_id == _theirs.player_id)
_END_SEAT = update(seats).where(*_their_seat).values(ended_at=_theirs.at)
_UNSEAT = delete(seats).where(_s.match_id == param("match"), _s.player_id == param("player"))

_terms = msgspec.json.Decoder(Terms).decode
_standing = msgspec.json.Decoder(Standing).decode
read_events = msgspec.json.Decoder(list[Event]).decode


def to_stored(row: Row) -> Stored:
    return Stored(
        id=row.id,
        app_id=row.app_id,
        terms=_terms(row.terms),
        version=row.version,
        at=row.at,
        standing=_standing(row.standing),
        state=bytes(row.state),
        events=read_events(row.events),
    )


def swap(tx: Tx, proposals: Sequence[tuple[Proposal, int | None]]) -> set[str]:
    """Moves each match on, with when it is next due. Gives those that were still as read."""
    added, swapped = [], []
    # In order of id, so that two gateways never wait on each other's locks.
    for proposal, due_at in sorted(proposals, key=lambda pair: pair[0].id):
        terms, standing, before = proposal.terms, proposal.standing, proposal.before
        head = {
            "id": proposal.id,
            "status": standing.status,
            "version": proposal.version,
            "to_act": sum(1 << seat for seat in standing.to_act),
            "due_at": due_at,
            "unattended": proposal.unattended,
            # Kept through play, so that a latecomer is told that the match is full.
            "join_code": None if proposal.over else terms.join_code,
        }
        if before:
            swapped.append(
                head | {"was": before.version, "was_at": before.at, "was_state": before.state}
            )
        else:
            league = terms.ranking.league if terms.ranking else None
            fixed = {
                "app_id": proposal.app_id,
                "game": terms.game,
                "league": league,
                "tournament": terms.tournament.id if terms.tournament else None,
                "first_step": 1,
            }
            added.append(head | fixed | {"created_at": terms.created_at, "terms": to_json(terms)})
    return {row.id for row in (*tx.each(_SWAP, swapped), *tx.each(_ADD, added))}


def append(tx: Tx, proposal: Proposal) -> None:
    """Stores the version that a swap has moved to."""
    before, move = proposal.before, proposal.move
    tx.defer(
        _ADD_STEP,
        match_id=proposal.id,
        version=proposal.version,
        at=proposal.at,
        mover=move.seat if move else None,
        move=to_json(move) if move else None,
        standing=to_json(proposal.standing),
        events=to_json(proposal.events),
        state=proposal.state,
    )
    if before is None or before.standing.status == "waiting":
        _reseat(tx, before, proposal)
    if proposal.over:
        # A rematch or a void moves this on, so that players' streams hear of those too.
        for player in proposal.players:
            tx.defer(_END_SEAT, match_id=proposal.id, player_id=player, at=proposal.at)


def _reseat(tx: Tx, before: Stored | None, after: Proposal) -> None:
    for player in before.players if before else ():
        if player not in after.players:
            tx.run(_UNSEAT, match=after.id, player=player)
    for number, seat in enumerate(after.standing.seats):
        if seat.player and not seat.hidden and not (before and seat in before.standing.seats):
            tx.defer(
                _SEAT,
                player_id=seat.player,
                match_id=after.id,
                seat=number,
                joined=seat.status != "invited",
                version=after.version,
                ended_at=after.at if after.over else NEVER,
            )
