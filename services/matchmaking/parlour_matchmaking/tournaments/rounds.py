"""Moves a tournament on: starts it, pairs its rounds, and ends it."""

from prometheus_client import Counter

from parlour_common.ids import new_id
from parlour_common.metrics import from_zero
from parlour_matchmaking import formats
from parlour_matchmaking.formats import race
from parlour_matchmaking.formats.model import Table, active
from parlour_matchmaking.formats.prizes import share_out
from parlour_matchmaking.formats.ties import Game, Pairing, write_cards
from parlour_matchmaking.tournaments import calendar, entries
from parlour_matchmaking.tournaments.books import Books
from parlour_matchmaking.tournaments.dispatch import Dispatch

REACHED = Counter("parlour_tournaments", "Tournaments that reached a status", ["format", "status"])
from_zero(REACHED, formats.NAMES, ["running", "finished", "cancelled"])
PAIRED = Counter("parlour_tournament_pairings", "Tables and byes given out", ["format"])
from_zero(PAIRED, formats.NAMES)


def can_start(books: Books) -> bool:
    """An arena can begin empty, since anyone may join later."""
    entries.rate(books, books.everyone())
    entries.team_up(books)
    least = 2 if books.terms.format == "knockout" and books.rules.solo else books.terms.least
    return books.terms.format == "arena" or len(active(books.everyone())) >= least


def is_closing(books: Books) -> bool:
    tournament = books.tournament
    return tournament.HasField("ends_at") and tournament.ends_at.ToMilliseconds() <= books.now


class Rounds:
    def __init__(self, dispatch: Dispatch) -> None:
        self._dispatch = dispatch

    def direct(self, books: Books) -> None:
        """Does whatever is due. It is safe at any time."""
        books.due_at = None
        if books.tournament.status == "scheduled":
            self._await_start(books)
        elif books.tournament.status == "running":
            entries.team_up(books)
            formats.rank(books.rules, books.everyone(), books.tournament.round)
            (self._run_arena if books.terms.format == "arena" else self._run_rounds)(books)

    def start(self, books: Books) -> None:
        """Call `can_start` first."""
        tournament, terms = books.tournament, books.terms
        calendar.schedule_next(books)
        for one in books.everyone():
            if one.status == "waiting" and terms.format == "knockout":
                books.remove(one)
        field = sorted(books.everyone(), key=lambda one: (one.status == "waiting", -one.rating))
        for seed, one in enumerate(field, 1):
            one.seed = seed
        halvings = max(1, (len(active(field)) - 1).bit_length())
        if terms.format == "knockout" and books.rules.sides <= 2:
            terms.rounds = halvings
        elif terms.format == "swiss":
            terms.rounds = terms.rounds or (1 if books.rules.solo else halvings)
        elif terms.format == "arena":
            tournament.ends_at.FromMilliseconds(books.now + terms.duration_s * 1000)
        tournament.started_at.FromMilliseconds(books.now)
        self._reach(books, "running")
        self.direct(books)

    def cancel(self, books: Books, reason: str) -> None:
        books.tournament.cancel_reason = reason
        self._reach(books, "cancelled")
        called_off = books.open_pairings()
        self._dispatch.games(books, called_off)
        for pairing in called_off:
            pairing.games[-1].state = "void"
        books.put(called_off)

    def _await_start(self, books: Books) -> None:
        if not books.terms.HasField("starts_at"):
            return
        if (starts_at := books.terms.starts_at.ToMilliseconds()) > books.now:
            books.due_at = starts_at
        elif can_start(books):
            self.start(books)
        else:
            calendar.schedule_next(books)
            self.cancel(books, "too_few_entrants")

    def _run_arena(self, books: Books) -> None:
        if not is_closing(books):
            if tables := _next_tables(books):
                self._seat(books, tables)
            books.due_at = books.tournament.ends_at.ToMilliseconds()
        elif unheard := books.open_pairings():
            # A game that ended in time counts, even if its result is still on its way.
            self._dispatch.games(books, unheard, closing=True)
            books.put(unheard)
        else:
            self._reach(books, "finished")

    def _run_rounds(self, books: Books) -> None:
        tournament, rules = books.tournament, books.rules
        while not books.any_open():
            if rules.solo and rules.format == "knockout":
                race.cut(rules, books.everyone(), tournament.round)
            formats.rank(rules, books.everyone(), tournament.round)
            if not tournament.HasField("next_round_at"):
                break_ms = books.terms.break_s * 1000 * (tournament.round > 0)
                tournament.next_round_at.FromMilliseconds(books.now + break_ms)
            tables = _next_tables(books)
            played = any(rules.solo or len(table.sides) > 1 for table in tables)
            if played and (at := tournament.next_round_at.ToMilliseconds()) > books.now:
                books.due_at = at
                return
            tournament.ClearField("next_round_at")
            if not tables:
                self._reach(books, "finished")
                return
            self._seat(books, tables)
        # A void may have opened a table again during the break.
        tournament.ClearField("next_round_at")
        formats.rank(rules, books.everyone(), tournament.round)

    def _seat(self, books: Books, tables: list[Table]) -> None:
        rules, made = books.rules, []
        for table in tables:
            ids = [one.id for one in table.sides]
            pairing = Pairing(table.round, table.number, ids, [], table.places, table.third_place)
            if rules.solo or len(ids) > 1:
                pairing.games.append(Game(new_id("match"), ids))
                for one in table.sides:
                    one.busy = True
            else:
                write_cards(rules, pairing, table.sides)
            made.append(pairing)
        books.tournament.round = max(books.tournament.round, *(one.round for one in made))
        books.put(made)
        self._dispatch.games(books, made)
        books.tx.after_commit.append(lambda: PAIRED.labels(rules.format).inc(len(made)))

    def _reach(self, books: Books, status: str) -> None:
        books.tournament.status = status
        if books.over:
            books.tournament.finished_at.FromMilliseconds(books.now)
            books.tournament.ClearField("next_round_at")
        prizes = books.terms.prizes if status == "finished" else []
        self._dispatch.status(books, share_out(prizes, books.everyone()))
        books.tx.after_commit.append(REACHED.labels(books.terms.format, status).inc)


def _next_tables(books: Books) -> list[Table]:
    rules = books.rules
    return formats.format_of(rules).pair(rules, books.everyone(), books.tournament.round + 1)
