"""Hangman's bot. It guesses by how often letters are used, or by the words that fit the blanks."""

from collections import Counter
from itertools import groupby

from parlour_rules.bots import Level, Mind
from parlour_rules.engine import Seat
from parlour_rules.games.dictionary import dictionary
from parlour_rules.games.party.hangman import BLANK, Guess, Hangman, Letters, SetSecret, State
from parlour_rules.games.words.tiles import TILE_SETS
from parlour_rules.packs import Language, WordList

# How many words it weighs up when setting a secret.
CHOICES: dict[Level, int] = {"easy": 6, "medium": 1, "hard": 40}
# The share of its guesses for which it thinks of words that fit.
THOUGHT: dict[Level, float] = {"easy": 0.0, "medium": 0.6, "hard": 1.0}
# Players mostly set words that they use, so the whole list counts for less than its common part.
WHOLE_LIST_WEIGHT = 0.25
MOST_COUNTED = 2000


def play(game: Hangman, state: State, seat: Seat, mind: Mind) -> SetSecret | Guess:
    # A bag of tiles has each letter about as often as the language does.
    bag = TILE_SETS[game.options.language].bag
    if state.phase == "set":
        return SetSecret(secret(game, state, Counter(bag), mind))
    untried = game.untried(state)
    if mind.chance.fraction() < THOUGHT[mind.level] and (odds := letter_odds(game, state, mind)):
        return Guess(max(untried, key=lambda letter: odds.get(letter, 0)))
    tiles = [tile for tile in bag if tile in untried]
    return Guess(max((mind.chance.choice(tiles) for _ in range(2)), key=tiles.count))


def secret(game: Hangman, state: State, use: Counter[str], mind: Mind) -> str:
    def ease(word: str) -> int:
        return sum(use[letter] for letter in set(game.language.letters(word)))

    words = game.some_secrets(state, CHOICES[mind.level], mind.chance)
    return max(words, key=ease) if mind.level == "easy" else min(words, key=ease)


def letter_odds(game: Hangman, state: State, mind: Mind) -> dict[str, float]:
    """For each untried letter, a weight that grows with the share of fitting words that hold it."""
    known = dictionary(state.words, game.pack)
    lists = [(known.common, 1.0)] + [(known.words, WHOLE_LIST_WEIGHT)] * (mind.level == "hard")
    untried = game.untried(state)
    shapes = [tuple(run) for gap, run in groupby(state.pattern, " ".__eq__) if not gap]
    odds: dict[str, float] = {}
    for words, weight in lists:
        for shape in shapes:
            if BLANK not in shape or mind.out_of_time():
                continue
            fits = fitting(shape, untried, words, game.language)
            for letter in untried:
                if holders := sum(letter in letters for letters in fits):
                    odds[letter] = odds.get(letter, 0) + weight * holders / len(fits)
    return odds


def fitting(
    shape: Letters, untried: list[str], words: WordList, language: Language
) -> list[list[str]]:
    """The letters of the words that fit one word of the pattern; if there are many, a spread."""
    blank = f"(?:{'|'.join(untried)})"
    found = words.matching("".join(blank if sign == BLANK else sign for sign in shape))
    spread = map(language.letters, found[:: 1 + len(found) // MOST_COUNTED])
    # Two blanks can match g and b, which together are one letter.
    return [letters for letters in spread if len(letters) == len(shape)]


BOT = play
