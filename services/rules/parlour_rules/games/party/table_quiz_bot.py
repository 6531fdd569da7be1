"""Table quiz's bot. A share of the pack's answers stands in for general knowledge."""

from parlour_rules.bots import Level, Mind
from parlour_rules.engine import Seat
from parlour_rules.games.party.table_quiz import AnyMove, Choose, State, TableQuiz
from parlour_rules.games.quiz import Answer

# How often it knows the answer to an easy question, and to a hard one. Otherwise it guesses.
KNOWS: dict[Level, tuple[float, float]] = {
    "easy": (0.4, 0.1),
    "medium": (0.7, 0.35),
    "hard": (0.95, 0.7),
}


def play(game: TableQuiz, state: State, seat: Seat, mind: Mind) -> AnyMove:
    moves = list(game.legal_moves(state, seat))
    if state.phase == "choose" and mind.level != "easy":
        # With these odds, three points for a hard question is always the better bet.
        moves = [move for move in moves if isinstance(move, Choose) and move.points == 3]
    if (question := state.question) and state.points:
        right = game.pack.answers.get(question.text)
        easy, hard = KNOWS[mind.level]
        knows = mind.chance.fraction() < (hard if state.points >= 3 else easy)
        if knows and right in question.options:
            return Answer(question.options.index(right))
    return mind.chance.choice(moves)


BOT = play
