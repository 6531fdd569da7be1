"""What is asked of a package at each start. `parlour games check` asks much more, by playing it."""

from inspect import isabstract, isclass

import msgspec

from parlour_common.languages import ENGLISH
from parlour_common.validation import explain
from parlour_rules import wire
from parlour_rules.bots.choosing import bot_for
from parlour_rules.engine import Event, Facts, Game, Move, Types
from parlour_rules.engine.position import AnyGame
from parlour_rules.engine.reading import members
from parlour_rules.packages.package import GamePackage, Unfit
from parlour_rules.wording import Words
from parlour_rules.wording.narrator import how_to_play, words_for

_MOST_SEATS = 8
_LONGEST_MOVE_S = 86_400
_MOST_FILE_MB = 4


def vetted(game_id: str, rules: object, source: str) -> GamePackage:
    if not (isclass(rules) and issubclass(rules, Game)):
        raise Unfit("Its entry point must name a subclass of `Game`, as in `package.game:GAME`.")
    if "." not in rules.__module__:
        raise Unfit(f"Its module {rules.__module__} must be inside a package.")
    _check_complete(rules)
    _check_facts(game_id, rules)
    _check_types(rules)
    _check_companions(rules)
    # Every game is listed in one answer, so one that cannot be would take the rest with it.
    wire.game(rules)
    how_to_play(rules, ENGLISH)
    package = GamePackage(rules, source)
    for name, path in package.web_files.items():
        if path.stat().st_size > _MOST_FILE_MB * 2**20:
            raise Unfit(f"web/{name} is larger than {_MOST_FILE_MB} MB.")
    return package


def _check_complete(kind: type) -> None:
    if isabstract(kind):
        lacking = ", ".join(f"`{name}`" for name in sorted(vars(kind)["__abstractmethods__"]))
        raise Unfit(f"{kind.__name__} lacks {lacking}.")


def _check_facts(game_id: str, rules: type[AnyGame]) -> None:
    if not isinstance(facts := getattr(rules, "facts", None), Facts):
        raise Unfit(f"{rules.__name__} needs `facts = Facts(...)`.")
    try:
        facts = msgspec.convert(msgspec.to_builtins(facts), Facts)
    except msgspec.ValidationError as error:
        raise Unfit(f"In its facts, {explain(error)[1]}") from None
    seats = facts.seats
    if facts.id != game_id:
        raise Unfit(f"Its facts give the id {facts.id!r}, which must be the entry point's name.")
    if not (facts.name.strip() and facts.summary.strip()):
        raise Unfit("Its facts need a name and a summary.")
    if not 1 <= seats.min <= seats.default <= seats.max <= _MOST_SEATS:
        raise Unfit(f"Its seats must have 1 <= min <= default <= max <= {_MOST_SEATS}.")
    if set(facts.teams_at) - {4}:
        raise Unfit("Partnerships need four seats, so `teams_at` can only be (4,).")
    if facts.version < 1 or not 1 <= facts.ranked_move_s <= _LONGEST_MOVE_S:
        raise Unfit(f"`version` starts at 1, and `ranked_move_s` is 1 to {_LONGEST_MOVE_S}.")
    sides = [count for count in range(seats.min, seats.max + 1) if count not in facts.teams_at]
    if max(sides, default=2) > 2 and rules.leave is Game.leave:
        raise Unfit(f"{rules.__name__} lacks `leave`, which three or more sides need.")


def _check_types(rules: type[AnyGame]) -> None:
    if not isinstance(types := getattr(rules, "types", None), Types):
        raise Unfit(f"{rules.__name__} needs `types = Types(...)`.")
    for kinds, base in ((types.move, Move), (types.event, Event)):
        if not all(isclass(kind) and issubclass(kind, base) for kind in members(kinds)):
            raise Unfit(f"Each {base.__name__.lower()} must be a subclass of `{base.__name__}`.")
    msgspec.msgpack.Decoder(types.state)
    for option, needed in (("store", rules.facts.items), ("pack", rules.facts.pack)):
        if needed and option not in types.options.__struct_fields__:
            raise Unfit(f"Its facts call for an option `{option}`, which it lacks.")


def _check_companions(rules: type[AnyGame]) -> None:
    words = words_for(rules)
    if not (isclass(words) and issubclass(words, Words)):
        raise Unfit("`WORDS` must be a subclass of `Words` or `TextWords`.")
    _check_complete(words)
    if not callable(bot_for(rules.__module__)):
        raise Unfit("`BOT` must be a function of (game, state, seat, mind).")
