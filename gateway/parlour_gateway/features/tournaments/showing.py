"""Puts names to what matchmaking says of a tournament."""

from collections.abc import Mapping, Sequence
from datetime import datetime

import msgspec
from google.protobuf.timestamp_pb2 import Timestamp
from msgspec import Raw
from sqlalchemy import select

from parlour.matchmaking.v1 import tournaments_pb2 as pb
from parlour_common.database import Database, among
from parlour_common.times import from_timestamp
from parlour_gateway.access.callers import Caller
from parlour_gateway.access.players import Person, Players, person
from parlour_gateway.core.clocks.clock import Clock
from parlour_gateway.core.rules.outcomes import number
from parlour_gateway.core.tables import matches
from parlour_gateway.features.tournaments.shapes import (
    Entrant,
    Pairing,
    Prize,
    RoundScore,
    Tournament,
)

_MADE = select(matches.c.id).where(among(matches.c.id, "ids"))


def _time(stamp: Timestamp) -> datetime | None:
    return from_timestamp(stamp) if stamp.seconds else None


class Showing:
    def __init__(self, database: Database, players: Players) -> None:
        self._database = database
        self._players = players

    async def tournament(self, caller: Caller, its: pb.Tournament) -> Tournament:
        terms = its.terms
        yours = await self.entrants(caller, [its.entry]) if its.HasField("entry") else [None]
        return Tournament(
            id=its.id,
            name=terms.name,
            format=terms.format,
            game=terms.game,
            status=its.status,
            seats=terms.seats,
            pairs=terms.teams,
            options=Raw(terms.options_json or "{}"),
            clock=msgspec.json.decode(terms.clock_json, type=Clock),
            league=terms.league or None,
            starts_at=_time(terms.starts_at),
            entry=terms.entry,
            entrants=its.entrants,
            max_entrants=terms.max_entrants,
            show_up_s=terms.show_up_s,
            break_s=terms.break_s,
            best_of=terms.best_of if terms.format == "knockout" else None,
            third_place=terms.third_place,
            round=its.round,
            rounds=terms.rounds or None,
            duration_s=terms.duration_s or None,
            prizes=[Prize(one.rank, one.item, one.quantity) for one in terms.prizes],
            repeat=terms.repeat or None,
            timezone=terms.timezone,
            metadata=Raw(terms.metadata_json or "{}"),
            created_at=from_timestamp(its.created_at),
            started_at=_time(its.started_at),
            next_round_at=_time(its.next_round_at),
            ends_at=_time(its.ends_at),
            finished_at=_time(its.finished_at),
            cancel_reason=its.cancel_reason or None,
            next_id=its.next_id or None,
            you=yours[0],
        )

    async def entrants(self, caller: Caller, rows: Sequence[pb.Entrant]) -> list[Entrant]:
        people = await self._people(caller, [id for row in rows for id in row.player_ids])
        return [
            Entrant(
                rank=row.rank,
                player=people[row.player_ids[0]],
                partner=people[row.player_ids[1]] if len(row.player_ids) > 1 else None,
                seed=row.seed,
                points=number(row.points),
                tiebreaks=dict(sorted(row.tiebreaks.items())),
                status=row.status,
                rounds=list(map(_round, row.rounds)),
            )
            for row in rows
        ]

    async def pairings(self, caller: Caller, rows: Sequence[pb.Pairing]) -> list[Pairing]:
        people = await self._people(caller, [id for row in rows for id in row.player_ids])
        # A match is asked for a moment before it is made, and one that is called off may never be.
        asked = [row.match_ids[-1] for row in rows if row.match_ids]
        unmade = set(asked) - {id for (id,) in await self._database.all(_MADE, ids=asked)}
        return [
            _pairing(row, people, [id for id in row.match_ids if id not in unmade]) for row in rows
        ]

    async def _people(self, caller: Caller, ids: list[str]) -> dict[str, Person]:
        known = await self._players.of_app(caller.app.id, ids)
        return {
            id: person(known[id], caller.is_app) if id in known else Person(id, id) for id in ids
        }


def _round(one: pb.RoundScore) -> RoundScore:
    score = number(one.score) if one.HasField("score") else None
    tiebreaks = dict(sorted(one.tiebreaks.items()))
    return RoundScore(
        one.round, one.outcome, [*one.opponent_ids], number(one.points), tiebreaks, score
    )


def _pairing(row: pb.Pairing, people: Mapping[str, Person], match_ids: list[str]) -> Pairing:
    return Pairing(
        round=row.round,
        table=row.table,
        players=[*row.player_ids],
        names=[people[id].name for id in row.player_ids],
        points=list(map(number, row.points)),
        match_ids=match_ids,
        status="finished" if not row.open else "playing" if match_ids else "pending",
        bye=row.bye,
        advancing=[*row.advancing_ids],
        third_place=row.third_place,
    )
