"""Keeps invitations from being a way to pester: they obey blocks, and are limited."""

from collections import Counter
from collections.abc import Sequence

from msgspec import structs
from sqlalchemy import Text, delete, select, tuple_

from parlour_common.database import Database, Tx, given, insert_given, param
from parlour_common.database.pruning import Pruner
from parlour_common.settings import Settings
from parlour_common.times import HOUR_MS, now_ms
from parlour_gateway.base.problems import rate_limited
from parlour_gateway.core.match import Proposal, Seat
from parlour_gateway.core.writer import Outdated
from parlour_gateway.features.friends import pairs
from parlour_gateway.features.lobby.tables import invitations

_i = invitations.c
PRUNER = Pruner(invitations, _i.at, HOUR_MS)
_ADD = insert_given(invitations)
_taken = given(match_id=Text, invitee_id=Text).c
_ACCEPT = delete(invitations).where(
    tuple_(_i.match_id, _i.invitee_id).in_(select(_taken.match_id, _taken.invitee_id))
)
_RECENT = select(_i.invitee_id).where(_i.player_id == param("player"), _i.at > param("since"))
_ERASE = [
    delete(invitations).where(column == param("player")) for column in (_i.player_id, _i.invitee_id)
]


def invited(seats: Sequence[Seat]) -> list[str]:
    return [seat.player for seat in seats if seat.player and seat.status == "invited"]


class Invitations:
    def __init__(self, settings: Settings, database: Database) -> None:
        self._settings = settings
        self._database = database

    async def vet(self, sender: str, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
        """The seats, with invitations hidden from those who have blocked their sender."""
        if not (guests := invited(seats)):
            return seats

        def read(tx: Tx) -> set[str]:
            if pairs.blocked_by(tx, sender, guests):
                raise pairs.you_blocked()
            if self._settings.rate_limits == "on":
                self._check_room(tx, sender, guests)
            return pairs.blockers_of(tx, sender, guests)

        blockers = await self._database.read(read)
        return tuple(structs.replace(seat, hidden=seat.player in blockers) for seat in seats)

    def _check_room(self, tx: Tx, sender: str, guests: list[str]) -> None:
        recent = tx.all(_RECENT, player=sender, since=now_ms() - HOUR_MS)
        sent = Counter([*(row.invitee_id for row in recent), *guests])
        each, in_all = self._settings.invitations, self._settings.all_invitations
        if sent.total() > in_all or any(sent[guest] > each for guest in guests):
            detail = (
                f"In an hour, a player can send {each} invitations that are not accepted to one "
                f"player, and {in_all} in all."
            )
            raise rate_limited("invitations", detail, 600)


def track(tx: Tx, proposals: Sequence[Proposal]) -> None:
    """It comes after the players are held, so a block is either seen here or finds the match."""
    for match in proposals:
        seats, sender = match.standing.seats, match.terms.creator
        if match.before is None and sender and invited(seats):
            shown = invited([seat for seat in seats if not seat.hidden])
            if pairs.blockers_of(tx, sender, shown):
                raise Outdated
            for guest in invited(seats):
                tx.defer(_ADD, match_id=match.id, invitee_id=guest, player_id=sender, at=match.at)
        elif match.before and match.before.standing.status == "waiting":
            for was, seat in zip(match.before.standing.seats, seats, strict=True):
                if was.status == "invited" and seat.status == "joined":
                    tx.defer(_ACCEPT, match_id=match.id, invitee_id=seat.player)


def erase(tx: Tx, player_id: str) -> None:
    for statement in _ERASE:
        tx.run(statement, player=player_id)
