"""Whatever options and setup a game is sent, it refuses them cleanly or plays a sound match."""

import json
from contextlib import contextmanager
from functools import cache
from itertools import islice

import jsonschema_rs
import msgspec
import pytest

from parlour_rules.bots import Mind
from parlour_rules.bots.choosing import choose
from parlour_rules.catalogue import referee
from parlour_rules.engine import Chance
from parlour_rules.engine.errors import Invalid
from parlour_rules.engine.schemas import schemas
from parlour_rules.selfplay import random_play, seed_for
from tests.support.samples import Sampler, damaged, strings_in
from tests.support.table import plain

STARTS = 60
MOVES = 4

pytestmark = pytest.mark.parametrize("game", referee.games)


@cache
def published(game):
    return plain(schemas(referee.games[game].types))


@cache
def view_validator(game):
    return jsonschema_rs.validator_for(published(game)["view"])


@cache
def real_positions(game, seats):
    first = referee.start(game, seats, "{}", seed_for(game)).position
    steps = islice(random_play(first, Chance(seed_for(game))), 30)
    return [first, *(step.position for _, step in steps)][::3]


@cache
def vocabulary(game):
    """The squares, cards and words that a real match shows."""
    positions = real_positions(game, referee.games[game].facts.seats.max)
    shown = [(one.view(seat), one.legal(seat)) for one in positions for seat in one.game.playing]
    return sorted(set(strings_in(plain(shown))))


def sampled_options(game, seats, chance, field=None):
    root = published(game)["options"]
    sampler = Sampler(root, vocabulary(game), seats, chance)
    return sampler.sample(root["properties"][field] if field else root)


def setup_like(position):
    """A setup takes the view's names, so the seats' views together come close to a good one."""
    fields = position.game.types.setup.__struct_encode_fields__
    views = [plain(position.view(seat)) for seat in position.game.playing]
    setup = {name: value for name, value in views[0].items() if name in fields}
    if "hands" in setup:
        setup["hands"] = [view["hands"][seat] for seat, view in enumerate(views)]
    return setup


def from_schema(game, seats, chance):
    options = sampled_options(game, seats, chance)
    if chance.below(2):
        options["setup"] = sampled_options(game, seats, chance, "setup")
    return options


def from_a_real_match(game, seats, chance):
    position = chance.choice(real_positions(game, seats))
    setup = {name: value for name, value in setup_like(position).items() if chance.below(5)}
    options = plain(position.game.options)
    match chance.below(4):
        case 0:
            return damaged(options | {"setup": setup}, chance)
        case 1:
            return sampled_options(game, seats, chance) | {"setup": setup}
        case 2:
            return {"setup": setup | sampled_options(game, seats, chance, "setup")}
    return {"setup": damaged(setup, chance)}


def check_sound(position):
    rules = position.game
    again = referee.load(referee.save(position))
    assert again.status == position.status
    for viewer in (None, *position.to_act):
        view_validator(rules.facts.id).validate(plain(again.view(viewer)))
    if position.result is None:
        assert position.to_act and set(position.to_act) <= set(rules.playing)
    else:
        assert len(position.result.ranks) == len(position.result.scores) == rules.seats
        assert min(position.result.ranks) == 1


def play_briefly(position, chance):
    """A bot's move and some random ones, after which the seats leave one by one."""
    check_sound(position)
    if position.to_act and position.game.facts.hints:
        seat = position.to_act[0]
        move = choose(position, seat, Mind("easy", chance, think_s=0))
        position = position.play(seat, msgspec.json.encode(move)).position
    for _, step in islice(random_play(position, chance), MOVES):
        position = step.position
    check_sound(position)
    while position.result is None:
        leave = {"type": "leave", "seat": chance.choice(position.game.playing), "reason": "timeout"}
        position = position.play(None, json.dumps(leave)).position
    check_sound(position)


@contextmanager
def noting(text):
    try:
        yield
    except BaseException as error:
        error.add_note(text[:2000])
        raise


def is_played(game, source, number):
    chance, allowed = Chance(seed_for(f"{game} {number}")), referee.games[game].facts.seats
    seats = chance.between(allowed.min, allowed.max)
    options = json.dumps(source(game, seats, chance))
    with noting(f"Start {number}, with {seats} seats: {options}"):
        try:
            first = referee.start(game, seats, options, seed_for(number))
        except Invalid as refusal:
            assert refusal.field.startswith(("options", "seats"))
            assert refusal.detail.endswith(".") and len(refusal.detail) < 1000, refusal.detail
            return False
        play_briefly(first.position, chance)
    return True


@pytest.mark.parametrize("source", [from_schema, from_a_real_match])
def test_an_odd_start_is_refused_or_sound(game, source):
    played = [is_played(game, source, number) for number in range(STARTS)]
    assert any(played)
