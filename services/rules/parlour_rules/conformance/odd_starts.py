"""Whatever options and setup a game is sent, it refuses them cleanly or plays a sound match."""

import json
from collections.abc import Callable
from functools import cache
from itertools import islice
from typing import Any

from parlour_rules.bots import Mind
from parlour_rules.bots.choosing import choose
from parlour_rules.catalogue import referee
from parlour_rules.conformance.failure import expect, noting
from parlour_rules.conformance.inputs import check_blame
from parlour_rules.conformance.samples import Sampler, damaged, strings_in
from parlour_rules.conformance.subject import Options, Subject, encode
from parlour_rules.engine import Chance
from parlour_rules.engine.errors import Invalid
from parlour_rules.engine.position import Position
from parlour_rules.selfplay import leave, random_play, seed_for
from parlour_rules.testing import plain

Source = Callable[[Subject, int, Chance], Any]

_STARTS = 60
_MOVES = 4


def odd_starts_from_the_schema_are_refused_or_sound(game: Subject) -> None:
    _try_starts(game, _from_schema)


def odd_starts_from_a_real_match_are_refused_or_sound(game: Subject) -> None:
    _try_starts(game, _from_a_real_match)


CHECKS = (
    odd_starts_from_the_schema_are_refused_or_sound,
    odd_starts_from_a_real_match_are_refused_or_sound,
)


@cache
def _real_positions(game: Subject, seats: int) -> list[Position]:
    first = game.start(seats, seed=game.id).position
    steps = islice(random_play(first, Chance(seed_for(game.id))), 30)
    return [first, *(step.position for _, step in steps)][::3]


@cache
def _vocabulary(game: Subject) -> list[str]:
    """The squares, cards and words that a real match shows."""
    positions = _real_positions(game, game.facts.seats.max)
    shown = [(one.view(seat), one.legal(seat)) for one in positions for seat in one.game.playing]
    return sorted(set(strings_in(plain(shown))))


def _sampled(game: Subject, seats: int, chance: Chance, field: str = "") -> Any:
    root = game.schemas["options"]
    sampler = Sampler(root, _vocabulary(game), seats, chance)
    return sampler.sample(root["properties"][field] if field else root)


def _setup_like(position: Position) -> Options:
    """A setup takes the view's names, so the seats' views together come close to a good one."""
    fields = position.game.types.setup.__struct_encode_fields__
    views = [plain(position.view(seat)) for seat in position.game.playing]
    setup = {name: value for name, value in views[0].items() if name in fields}
    if isinstance(hands := setup.get("hands"), list) and len(hands) >= len(views):
        setup["hands"] = [view["hands"][seat] for seat, view in enumerate(views)]
    return setup


def _from_schema(game: Subject, seats: int, chance: Chance) -> Any:
    options = _sampled(game, seats, chance)
    if chance.below(2):
        options["setup"] = _sampled(game, seats, chance, "setup")
    return options


def _from_a_real_match(game: Subject, seats: int, chance: Chance) -> Any:
    position = chance.choice(_real_positions(game, seats))
    setup = {name: value for name, value in _setup_like(position).items() if chance.below(5)}
    options = plain(position.game.options)
    match chance.below(4):
        case 0:
            return damaged(options | {"setup": setup}, chance)
        case 1:
            return _sampled(game, seats, chance) | {"setup": setup}
        case 2:
            return {"setup": setup | _sampled(game, seats, chance, "setup")}
    return {"setup": damaged(setup, chance)}


def _check_sound(game: Subject, position: Position) -> None:
    rules, result = position.game, position.result
    again = referee.load(referee.save(position))
    expect(again.status == position.status, "`status` changed when the state was stored")
    for viewer in (None, *position.to_act):
        game.check_fits("view", again.view(viewer))
    if result is None:
        seated = position.to_act and set(position.to_act) <= set(rules.playing)
        expect(seated, "Those to act must be seats that are playing", position.to_act)
    else:
        whole = len(result.ranks) == len(result.scores) == rules.seats and min(result.ranks) == 1
        expect(whole, "A result needs a rank, from 1, and a score for each seat", result)


def _play_briefly(game: Subject, position: Position, chance: Chance) -> None:
    """A bot's move and some random ones, after which the seats leave one by one."""
    _check_sound(game, position)
    if position.to_act and game.facts.hints:
        seat = position.to_act[0]
        move = choose(position, seat, Mind("easy", chance, think_s=0))
        position = position.play(seat, encode(move)).position
    for _, step in islice(random_play(position, chance), _MOVES):
        position = step.position
    _check_sound(game, position)
    while position.result is None:
        position = leave(position, chance.choice(position.game.playing), "timeout").position
    _check_sound(game, position)


def _is_played(game: Subject, source: Source, number: int) -> bool:
    chance, allowed = Chance(seed_for(f"{game.id} {number}")), game.facts.seats
    seats = chance.between(allowed.min, allowed.max)
    options = json.dumps(source(game, seats, chance))
    with noting(f"Start {number}, with {seats} seats: {options}"):
        try:
            first = referee.start(game.id, seats, options, seed_for(number))
        except Invalid as refusal:
            check_blame(refusal)
            brief = refusal.detail.endswith(".") and len(refusal.detail) < 1000
            expect(brief, "A refusal must be a short, whole sentence", refusal.detail)
            return False
        _play_briefly(game, first.position, chance)
    return True


def _try_starts(game: Subject, source: Source) -> None:
    played = [_is_played(game, source, number) for number in range(_STARTS)]
    expect(any(played), f"All {_STARTS} starts were refused")
