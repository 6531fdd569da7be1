"""Word rack: spell words from a rack of tiles, which refills until the bag is empty."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from parlour_rules.engine import (
    Chance,
    Event,
    Events,
    Facts,
    IllegalMove,
    Input,
    InvalidSetup,
    Move,
    Seat,
    Types,
)
from parlour_rules.games.content import PackName, unfit_pack
from parlour_rules.games.dictionary import (
    LanguageOption,
    OwnWords,
    built_in_list,
    dictionary,
    read_words,
)
from parlour_rules.games.solo import ONE_SEAT, Solo
from parlour_rules.games.words.tiles import TILE_SETS, Tiles, TileSet, less, words_in
from parlour_rules.packs import LANGUAGES, Language, WordList, WordPack

SHORTEST, LONGEST = 2, 8
WHOLE_RACK_BONUS = 25
MOST_SHUFFLES = 100

TypedTiles = Annotated[tuple[Annotated[str, Meta(max_length=4)], ...], Meta(max_length=200)]


class Options(Input, frozen=True):
    language: LanguageOption = "en"
    pack: PackName = None
    rack_size: Annotated[
        Literal[7, 8], Meta(description="The tiles in a full rack. Eight-letter words need 8.")
    ] = 7
    repeats: Annotated[bool, Meta(description="Whether a word may be played again.")] = True


class Setup(Input, frozen=True):
    rack: Annotated[
        TypedTiles | None, Meta(description="Any letters. If left out, it is drawn from the bag.")
    ] = None
    bag: Annotated[
        TypedTiles | None,
        Meta(description="All of it, in drawing order. If left out, the usual bag less the rack."),
    ] = None
    words: OwnWords = None


class State(Struct, frozen=True):
    rack: Tiles
    bag: Tiles
    words: tuple[str, ...] | None
    played: tuple[str, ...] = ()
    score: int = 0
    stuck: bool = False
    stopped: bool = False


class View(Struct, frozen=True):
    score: int
    rack: Tiles
    bag_left: int
    values: dict[str, int]
    played: tuple[str, ...]
    stuck: bool


class Word(Move, frozen=True, tag="word"):
    """Plays a word from the rack."""

    word: Annotated[str, Meta(max_length=100)]


class Stop(Move, frozen=True, tag="stop"):
    """Ends the run, keeping its score."""


class Spelt(Event, frozen=True, tag="word"):
    """A word scored `points`, of which `bonus` was for using the whole rack."""

    word: str
    tiles: Tiles
    multiplier: int
    bonus: int
    points: int


class Drawn(Event, frozen=True, tag="draw"):
    """These tiles joined the right of the rack."""

    tiles: Tiles


class Stopped(Event, frozen=True, tag="stop"):
    """The player ended the run."""


class WordRack(Solo[Options, State, Word | Stop]):
    facts = Facts(
        id="word-rack",
        name="Word rack",
        family="word",
        summary="Spell English or Yoruba words from a rack of tiles; long words score most.",
        rules="""
            You hold seven tiles from a bag of 60, and spell one word after another with them.
            The bag is shuffled at the start, so that the first rack holds a word, and nothing
            you play alters the order of its tiles. There are no blanks and no swaps.

            | worth | English tiles | Yoruba tiles |
            | --- | --- | --- |
            | 1 | e ×7, a i ×5, o r t ×4, l n s ×3, u ×2 | a ×7, i ×6, ẹ n o ọ ×4, e l r u ×3 |
            | 2 | c d g m ×2, b f h p w y | b k m t ×2, d j s w y |
            | 3 | j k q v x z | f g gb h p ṣ |

            - A word has 2 to 8 letters (`bad_length`), a tile for each (`not_in_rack`) and a
              place in the [word list](../packs.md#word-lists) (`not_a_word`). It is checked in
              that order, and a refusal costs nothing. With `repeats` off, it must also be new
              to the run (`repeated`).
            - Words are [folded](../packs.md#typed-text). In Yoruba, tones are ignored but
              underdots are not, and `gb` needs its own tile.
            - Add up the tiles, and multiply by two less than their number if there are four or
              more. Emptying the rack, however few tiles it held, adds 25. `quiz` makes
              8 × 2 = 16, and `retains` 7 × 5 + 25 = 60.
            - A word takes the leftmost tiles that spell it, and new ones are added on the right.
            - The run ends when you send `stop` (`stopped`) or have played every tile
              (`tiles_used`). When the rack holds no word that you may play, `stuck` is true, and
              all that is left is to stop.
            """,
        seats=ONE_SEAT,
        pack="words",
        bots=False,
        quickest_move_ms=400,
    )
    types = Types(
        options=Options,
        setup=Setup,
        state=State,
        move=Word | Stop,
        view=View,
        event=Spelt | Drawn | Stopped,
    )
    pack: WordPack

    @classmethod
    def default_pack(cls, options: Options) -> str:
        return built_in_list(options.language)

    @property
    def language(self) -> Language:
        return LANGUAGES[self.options.language]

    @property
    def tiles(self) -> TileSet:
        return TILE_SETS[self.options.language]

    def start(self, setup: Setup | None, chance: Chance) -> tuple[State, Events]:
        setup = setup or Setup()
        words = read_words(setup.words, self.pack, self.options.language)
        size = self.options.rack_size
        if words is None and all(len(self.language.letters(one)) > size for one in self.pack.words):
            raise unfit_pack(f"No word in this list can be spelt with {size} tiles.")
        rack = self.read_tiles(setup.rack or ())
        if len(rack) > size:
            raise InvalidSetup(f"The rack holds at most {size} tiles.")
        if setup.bag is not None:
            return self.opening(State(rack, self.read_tiles(setup.bag), words)), []
        for _ in range(1 + MOST_SHUFFLES):
            bag = tuple(chance.shuffled(less(self.tiles.bag, rack)))
            state = self.opening(State(rack, bag, words))
            if rack or not state.stuck:
                break
        return state, []

    def read_tiles(self, typed: Tiles) -> Tiles:
        tiles = tuple(map(self.language.fold, typed))
        for tile in tiles:
            if tile not in self.tiles.values:
                raise InvalidSetup(f"{tile!r} is not a letter of {self.language.name}.")
        return tiles

    def opening(self, state: State) -> State:
        # A setup's rack is played as it is given, even if it is short.
        return self.assessed(state if state.rack else self.refilled(state))

    def refilled(self, state: State) -> State:
        wanted = self.options.rack_size - len(state.rack)
        return replace(state, rack=state.rack + state.bag[:wanted], bag=state.bag[wanted:])

    def assessed(self, state: State) -> State:
        playable = self.playable(state, dictionary(state.words, self.pack).words)
        return replace(state, stuck=bool(state.rack) and not any(playable))

    def playable(self, state: State, words: WordList) -> Iterator[str]:
        spent = () if self.options.repeats else state.played
        return (word for word in words_in(state.rack, words, self.language) if word not in spent)

    def ending(self, state: State) -> str | None:
        if state.stopped:
            return "stopped"
        return None if state.rack else "tiles_used"

    def legal_moves(self, state: State, seat: Seat) -> None:
        return None

    def candidates(self, state: State, seat: Seat, chance: Chance) -> Sequence[Word | Stop]:
        playable = self.playable(state, dictionary(state.words, self.pack).words)
        return [Word(word) for word in islice(playable, 8)] or [Stop()]

    def apply(
        self, state: State, seat: Seat, move: Word | Stop, chance: Chance
    ) -> tuple[State, Events]:
        if isinstance(move, Stop):
            return replace(state, stopped=True), [Stopped(seat)]
        word = self.language.typed(move.word)
        self.check(state, word)
        spelt = self.scored(state, word)
        kept = less(state.rack, spelt.tiles)
        score = state.score + spelt.points
        after = self.refilled(replace(state, rack=kept, played=(*state.played, word), score=score))
        drawn = after.rack[len(kept) :]
        return self.assessed(after), [spelt, Drawn(seat, drawn)] if drawn else [spelt]

    def check(self, state: State, word: str) -> None:
        letters = self.language.letters(word)
        if not SHORTEST <= len(letters) <= LONGEST:
            raise IllegalMove("bad_length", f"A word has {SHORTEST} to {LONGEST} letters.")
        if missing := less(tuple(letters), state.rack):
            raise IllegalMove("not_in_rack", f"Your rack has no tile left for {missing[0]!r}.")
        if word not in dictionary(state.words, self.pack).words:
            raise IllegalMove("not_a_word", f"The word list does not have {word!r}.")
        if not self.options.repeats and word in state.played:
            raise IllegalMove("repeated", f"You have already played {word!r}.")

    def scored(self, state: State, word: str) -> Spelt:
        tiles = tuple(self.language.letters(word))
        multiplier = max(1, len(tiles) - 2)
        bonus = WHOLE_RACK_BONUS if len(tiles) == len(state.rack) else 0
        points = sum(self.tiles.values[tile] for tile in tiles) * multiplier + bonus
        return Spelt(0, word, tiles, multiplier, bonus, points)

    def view(self, state: State, seat: Seat | None) -> View:
        return View(
            state.score, state.rack, len(state.bag), self.tiles.values, state.played, state.stuck
        )

    def redeal(self, state: State, seat: Seat, chance: Chance) -> State:
        # A setup's bag can hold anything, so the tiles already seen rule none out.
        return replace(state, bag=tuple(chance.choice(self.tiles.bag) for _ in state.bag))


GAME = WordRack
