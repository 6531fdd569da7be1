"""Whole tournaments, on matchmaking's real tables, with this standing for the gateway."""

import random
import tempfile
from collections import Counter
from unittest.mock import patch

from parlour.gateway.v1.messages_pb2 import GameEnded
from parlour.matchmaking.v1 import tournaments_pb2 as pb
from parlour.matchmaking.v1.messages_pb2 import GamesPaired
from parlour_cli import databases
from parlour_common.database.migrating import migrate
from parlour_common.ids import new_id
from parlour_common.settings import read_settings
from parlour_matchmaking.tournaments import books, calendar, entries, results
from parlour_matchmaking.tournaments.director import Director
from parlour_matchmaking.tournaments.rounds import can_start
from tests.support.running import run_async


def in_a_transaction(work):
    async def run():
        with tempfile.TemporaryDirectory() as folder:
            settings = read_settings({"PARLOUR_DATA": folder})
            migrate(settings, "matchmaking", databases.migrations_of("matchmaking"))
            async with databases.opened(settings, "matchmaking") as database:
                return await database.write(work)

    return run_async(run())


class Event:
    """Players are named by their seeds, from `p01`."""

    def __init__(self, tx, count, seed=0, seats=2, **terms):
        self.tx, self.chance, self.now = tx, random.Random(seed), 10**12
        self.director, self.id = Director(None, self), new_id("tournament")
        # Games by match id, and the prizes sent for each player.
        self.asked, self.open, self.paid = {}, {}, Counter()
        usual = {"game": "any", "entry": "open", "max_entrants": 4096, "best_of": 1}
        terms = pb.TournamentTerms(seats=seats, **usual | {"least": min(2, seats)} | terms)
        calendar.create(
            tx, pb.CreateTournamentRequest(app_id="app", tournament_id=self.id, terms=terms)
        )
        self.change(lambda its: [self._enter(its, f"p{n:02}") for n in range(1, count + 1)])
        self.change(lambda its: can_start(its) and self.director.rounds.start(its))

    def put(self, tx, receiver, message):
        if isinstance(message, GamesPaired):
            new = {one.match_id: one for one in message.games if one.match_id not in self.asked}
            new.pop("", None)
            self.asked |= new
            self.open |= new
        else:
            self.paid.update({one.player_id: one.prizes["coins"] for one in message.entrants})

    def change(self, work):
        with patch.object(books, "now_ms", lambda: self.now):
            return self.director.change(self.tx, "app", self.id, work)

    def _enter(self, its, player):
        return entries.enter(its, pb.EnterTournamentRequest(player_id=player))

    def enter(self, player):
        self.change(lambda its: self._enter(its, player))

    def leave(self, player):
        self.change(lambda its: entries.leave(its, player))

    def report(self, game, ranks, outcome=GameEnded.OUTCOME_PLAYED):
        """`ranks` go by seat. None is absent, and a solo run's is its score."""
        self.open.pop(game.match_id, None)
        where = {"round": game.round, "table": game.table, "match_id": game.match_id}
        report = GameEnded(**where, outcome=outcome, ended_at_ms=self.now)
        for player, rank in zip(game.player_ids, ranks, strict=False):
            if rank is not None:
                solo = len(game.player_ids) == 1
                report.placings.add(player_id=player, rank=1 if solo else rank, score=rank)
        return report

    def send(self, reports):
        def work(its):
            results.record(its, self.director.dispatch, reports)
            self.director.rounds.direct(its)

        self.now += 1000
        self.change(work)

    def play(self, decide):
        """Each open game ends as `decide` says, until there are none."""
        while self.open:
            self.send([self.report(game, decide(game)) for game in list(self.open.values())])

    def at_random(self, game):
        """With ties, but in a partnership game with partners level."""
        teams = len(game.player_ids) == 4 and self.tournament.terms.teams
        ranks = [self.chance.randint(1, 3) for _ in game.player_ids]
        return ranks[:2] * 2 if teams else ranks

    @property
    def tournament(self):
        return books.found(self.tx.one(books.GET, app="app", id=self.id))

    @property
    def entrants(self):
        return books.Books(self.tx, "app", self.id).everyone()

    @property
    def pairings(self):
        read = (books.read_pairing(row.body) for row in self.tx.all(books.PAIRINGS, id=self.id))
        return sorted(read, key=lambda one: (one.round, one.table))


def by_seed(game):
    """The better seed wins."""
    return [1 + sorted(game.player_ids).index(one) for one in game.player_ids]
