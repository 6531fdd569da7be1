"""Takes in how a tournament's games have ended. Reports come twice, late and out of order."""

from collections.abc import Sequence

from parlour.gateway.v1.messages_pb2 import GameEnded
from parlour_common.ids import new_id
from parlour_matchmaking.formats.model import Entrant
from parlour_matchmaking.formats.ties import Game, Pairing, next_game, write_cards
from parlour_matchmaking.tournaments.books import Books
from parlour_matchmaking.tournaments.dispatch import Dispatch
from parlour_matchmaking.tournaments.rounds import is_closing

_PAUSED_ASK_MS = 2_000


def record(books: Books, dispatch: Dispatch, reports: Sequence[GameEnded]) -> None:
    pairings = books.pairings({(one.round, one.table) for one in reports})
    books.some(side for pairing in pairings.values() for side in pairing.sides)
    for report in reports:
        pairing = pairings.get((report.round, report.table))
        games = [one for one in pairing.games if one.match_id == report.match_id] if pairing else []
        if not (pairing and games):
            continue
        if report.outcome == GameEnded.OUTCOME_POSTPONED:
            books.put([pairing], _PAUSED_ASK_MS)
        elif _can_change(books, pairing, games[0], report):
            _apply(books, dispatch, pairing, games[0], report)
    if not books.any_open():
        books.hurry()
    elif not is_closing(books):
        # Ranking a large field takes a while, so its results gather first.
        books.hurry(books.tournament.entrants // 2)


def _can_change(books: Books, pairing: Pairing, game: Game, report: GameEnded) -> bool:
    if books.over or game.state != "played":
        return game.state == "open"
    # The next round of a knock-out is never paired again.
    built_on = books.terms.format == "knockout" and pairing.round < books.tournament.round
    return report.outcome == GameEnded.OUTCOME_VOID and not built_on


def _apply(
    books: Books, dispatch: Dispatch, pairing: Pairing, game: Game, report: GameEnded
) -> None:
    sides, was_open = books.some(pairing.sides), pairing.open
    ends_at = books.tournament.ends_at.ToMilliseconds() or report.ended_at_ms
    game.not_made = report.not_made
    if report.outcome == GameEnded.OUTCOME_PLAYED and report.ended_at_ms <= ends_at:
        _note_result(game, report, books.some(game.sides))
    else:
        game.state = "void"
    if not pairing.open:
        if seats := next_game(books.rules, pairing, sides):
            pairing.games.append(Game(new_id("match"), seats))
            dispatch.games(books, [pairing])
        else:
            write_cards(books.rules, pairing, sides)
    # After a late void, they may be busy at a later table.
    for one in sides if pairing.open != was_open else ():
        one.busy, one.free_since = pairing.open, books.now
        if pairing.open:
            one.card = [line for line in one.card if line.round != pairing.round]
    books.put([pairing])


def _note_result(game: Game, report: GameEnded, sides: Sequence[Entrant]) -> None:
    placings = {one.player_id: one for one in report.placings}
    game.state = "played"
    for one in sides:
        if all(player in placings for player in one.players):
            game.ranks[one.id] = (placing := placings[one.id]).rank
            if len(sides) == 1 and placing.HasField("score"):
                game.score = placing.score
        elif one.status in ("active", "paused"):
            one.status = "withdrawn"
