"""What a game declares, so that no other service ever has to name it."""

from typing import Any, Literal

from msgspec import Struct


class Seats(Struct, frozen=True):
    min: int
    max: int
    default: int


class Pacing(Struct, frozen=True):
    """How far a ranked run's `Game.played_ms` may be from real time."""

    ahead_ms: int
    behind_ms: int


class TimePenalty(Struct, frozen=True):
    """A leaderboard takes one point off for each full `every_s` a run lasted, down to `floor`."""

    every_s: int
    floor: int


class Facts(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    family: Literal["board", "cards", "dice", "puzzle", "word", "party", "aim"]
    summary: str
    # Markdown for players; it may be indented like a docstring.
    rules: str
    # Raise this when a change would alter a stored match, and branch on `Game.version`.
    version: int = 1
    seats: Seats = Seats(2, 2, 2)
    # The seat counts at which seats 0+2 play 1+3.
    teams_at: tuple[int, ...] = ()
    # Unless set, every seat is shown the spectator's view, which is built only once.
    private_views: bool = False

    ranked: bool = True
    # The seat counts that are only practice, and reach no leaderboard.
    unranked_at: tuple[int, ...] = ()
    # Options that ranked play must use, such as `{"store": False}`.
    ranked_options: dict[str, Any] = {}
    # The built-in league's time for a move.
    ranked_move_s: int = 60
    low_score_wins: bool = False
    # If given, only a run that ends for one of these reasons puts its score on a leaderboard.
    listed_reasons: tuple[str, ...] = ()
    time_penalty: TimePenalty | None = None
    pacing: Pacing | None = None
    # A player whose ranked moves average less than this is reported. Leave it out if one move can
    # be obvious, or sent ahead.
    quickest_move_ms: int = 0
    # A whole game is about five moves a seat, so an early resignation is no sign of a thrown one.
    brief: bool = False

    # Move types that each spend the store item of the same name. Needs an option `store`.
    items: tuple[str, ...] = ()
    # The kind of content pack that the game reads. Needs an option `pack`.
    pack: Literal["questions", "categories", "words"] | None = None
    # Whether a bot may take a seat, and whether a player may ask what a bot would do.
    bots: bool = True
    hints: bool = True


class Types(Struct, frozen=True, kw_only=True):
    """The msgspec types of a game. They check its input and become its published schemas."""

    options: Any
    setup: Any
    state: Any
    # `move` and `event` are each one class, or a union of them.
    move: Any
    view: Any
    event: Any

    def __post_init__(self) -> None:
        if self.setup is None:
            raise TypeError(
                "Every game needs a `setup` type. Give `Types` an `Input` class that describes "
                "a starting position, even one with no fields."
            )
