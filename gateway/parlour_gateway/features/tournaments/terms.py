"""Checks a new tournament's terms against its game, so that every match of it can be made."""

from math import ceil

import msgspec
from msgspec import structs

from parlour.matchmaking.v1 import tournaments_pb2 as pb
from parlour_common.rpc import Refused
from parlour_common.times import now_ms, to_ms, to_timestamp
from parlour_gateway.base.problems import invalid
from parlour_gateway.base.shapes import check_time_zone, metadata_text, to_json
from parlour_gateway.core.clocks.clock import Clock
from parlour_gateway.core.rules.catalogue import Catalogue
from parlour_gateway.features.accounts.names import fault_in
from parlour_gateway.features.leagues.leagues import check_entry
from parlour_gateway.features.lobby.planning import Plan, Planner
from parlour_gateway.features.lobby.shapes import Wish
from parlour_gateway.features.store.store import Store
from parlour_gateway.features.tournaments.shapes import NewTournament

_FORMAT_OF = {
    "best_of": "knockout",
    "third_place": "knockout",
    "rounds": "swiss",
    "duration_s": "arena",
}
_AS_GIVEN = (
    *("name", "format", "game", "league", "entry", "max_entrants", "break_s"),
    *("third_place", "rounds", "duration_s", "repeat", "timezone"),
)
# A start that is further back is a slip, such as the wrong year.
_LATE_MS = 10 * 60_000


class TermsChecker:
    def __init__(self, catalogue: Catalogue, planner: Planner, store: Store) -> None:
        self._catalogue = catalogue
        self._planner = planner
        self._store = store

    async def settle(self, app_id: str, new: NewTournament) -> pb.TournamentTerms:
        _check_alone(new)
        for number, prize in enumerate(new.prizes):
            await self._store.check_known(app_id, prize.item, f"prizes[{number}].item")
        plan = await self._plan(app_id, new)
        game, teams = plan.game, plan.seats in plan.game.teams_at
        if new.third_place and not (teams or plan.seats == 2):
            raise invalid("third_place", "This is for games of two sides.")
        if (new.best_of or 1) > 1 and plan.seats == 1:
            raise invalid("best_of", "A solo round is one run each.")
        clock = plan.clock or Clock(per_move_s=game.ranked_move_s)
        return pb.TournamentTerms(
            **{name: getattr(new, name) for name in _AS_GIVEN},
            seats=plan.seats,
            teams=teams,
            least=2 if teams else await self._least(plan),
            low_score_wins=game.low_score_wins,
            options_json=to_json(plan.options),
            clock_json=to_json(clock),
            starts_at=to_timestamp(to_ms(new.starts_at)) if new.starts_at else None,
            show_up_s=new.show_up_s or ceil(clock.full_ms / 1000),
            best_of=new.best_of or 1,
            prizes=[pb.Prize(**structs.asdict(prize)) for prize in new.prizes],
            metadata_json=metadata_text(new.metadata),
        )

    async def _plan(self, app_id: str, new: NewTournament) -> Plan:
        """With its options filled in as ranked play has them, so that nobody can buy a win."""
        game = await self._catalogue.get(new.game)
        wish = Wish(game=new.game, league=new.league, options=new.options, clock=new.clock)
        plan = await self._planner.settle(app_id, game, wish, new.seats)
        if plan.league:
            check_entry(plan.league, by_app=True)
            if plan.league.daily:
                raise invalid("league", "A daily league has its own puzzle.")
        plan = structs.replace(plan, official=True)
        dealt = await self._planner.deal(plan)
        options = {name: value for name, value in plan.options.items() if name != "setup"}
        try:
            dealt = await self._planner.deal(
                structs.replace(plan, options=options), as_ranked=game.ranked
            )
        except Refused as refusal:
            # With this many seats the game is never ranked, and has no such options.
            if refusal.field != "seats":
                raise
        filled = msgspec.json.decode(dealt.terms.options_json)
        return structs.replace(plan, options=filled | plan.options)

    async def _least(self, plan: Plan) -> int:
        """How short a table can be. Bots make up the numbers where the game needs more."""
        game, least = plan.game, plan.seats
        while least > 2 and (least > game.min_seats or game.bots):
            shorter = structs.replace(plan, league=None, seats=max(least - 1, game.min_seats))
            try:
                await self._planner.deal(shorter)
            except Refused:
                break
            least -= 1
        return least


def _check_alone(new: NewTournament) -> None:
    if fault := fault_in(new.name):
        raise invalid("name", fault)
    for name, format in _FORMAT_OF.items():
        if getattr(new, name) and new.format != format:
            raise invalid(name, f"This goes with the format `{format}`.")
    if new.format == "arena" and not new.duration_s:
        raise invalid("duration_s", "Say how long the arena lasts.")
    if new.clock and new.clock.on_timeout != "forfeit":
        raise invalid("clock.on_timeout", "A tournament forfeits on time.")
    if new.repeat and not new.starts_at:
        raise invalid("repeat", "Give starts_at too.")
    if new.starts_at and not (
        new.starts_at.year < 2900 and to_ms(new.starts_at) > now_ms() - _LATE_MS
    ):
        raise invalid("starts_at", "Expected a time to come.")
    check_time_zone(new.timezone)
