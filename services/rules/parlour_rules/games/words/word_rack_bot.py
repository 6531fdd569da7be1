"""Word rack's hints: any common word, the best common word, or the best word of all."""

from parlour_rules.bots import Mind
from parlour_rules.engine import Seat
from parlour_rules.games.dictionary import dictionary
from parlour_rules.games.words.word_rack import State, Stop, Word, WordRack


def play(game: WordRack, state: State, seat: Seat, mind: Mind) -> Word | Stop:
    known = dictionary(state.words, game.pack)
    common = [] if mind.level == "hard" else list(game.playable(state, known.common))
    words = common or list(game.playable(state, known.words))
    if not words:
        return Stop()
    if mind.level == "easy":
        return Word(mind.chance.choice(words))
    return Word(max(words, key=lambda word: game.scored(state, word).points))


BOT = play
