"""In every card and tile game: no card is lost, no hidden one is named, and shuffles are even."""

import json
import re
from collections import Counter
from functools import cache
from itertools import chain, islice

import pytest

from parlour_rules.catalogue import referee
from parlour_rules.engine import Chance
from parlour_rules.games.cards import dominoes_tiles, whot_cards
from parlour_rules.games.cards.solitaire_layout import on_foundations
from parlour_rules.games.playing_cards import DECK
from parlour_rules.games.tricks import belote
from parlour_rules.selfplay import random_play, seed_for
from tests.support.table import plain, seen_by

DECKS = {"dominoes": dominoes_tiles.SET, "whot": whot_cards.DECK, "belote": belote.DECK}
OPTIONS = {"dominoes": {"target": 100}, "cassino": {"target": 21}}
TABLES = [
    *((game, seats) for game in ("dominoes", "whot", "cassino", "cribbage") for seats in (2, 3, 4)),
    *((game, 4) for game in ("call-break", "spades", "belote")),
    ("solitaire", 1),
]
NAME = re.compile(r'"([A2-9TJQK][CDHS]|\w+-\d+)"')

every_table = pytest.mark.parametrize(("game", "seats"), TABLES)


def whereabouts(game, state):
    """The cards that each seat alone has seen, those that nobody has, and those in plain sight."""
    match game:
        case "dominoes":
            return state.hands, state.boneyard, [dominoes_tiles.tile_of(*t) for t in state.line]
        case "whot":
            return state.hands, state.market, state.pile
        case "cassino":
            return state.hands, state.deck, [*state.table, *chain(*state.captured)]
        case "cribbage":
            own = [hand + given for hand, given in zip(state.hands, state.discards, strict=True)]
            if state.turn is None:
                return own, [*state.extra, state.starter], []
            return own, state.extra, [state.starter, *chain(*state.played)]
        case "solitaire":
            shown = [*chain(*state.layout.up), *on_foundations(state.layout.foundations)]
            known, unknown = (state.stock, ()) if state.recycled else ((), state.stock)
            return [()], [*chain(*state.down), *unknown], [*shown, *state.waste, *known]
    return state.deal.hands, (), list(chain(*state.deal.played))


@cache
def played(game, seats, with_leaver):
    """The first steps of a few random matches."""
    steps = []
    for seed in range(3):
        chance = Chance(seed_for(f"play {seed}"))
        match = [referee.start(game, seats, json.dumps(OPTIONS.get(game, {})), seed_for(seed))]
        match += [step for _, step in islice(random_play(match[0].position, chance), 5 * seed)]
        if with_leaver:
            leave = {"type": "leave", "seat": seed, "reason": "timeout"}
            match.append(match[-1].position.play(None, json.dumps(leave)))
        steps += match + [step for _, step in islice(random_play(match[-1].position, chance), 80)]
    return steps


def steps_with_leavers(game, seats):
    return played(game, seats, False) + (played(game, seats, True) if seats > 2 else [])


@every_table
def test_every_card_is_always_in_exactly_one_place(game, seats):
    deck = Counter(DECKS.get(game, DECK).cards)
    for step in steps_with_leavers(game, seats):
        own, unseen, shown = whereabouts(game, step.position.state)
        found = Counter(chain(*own, unseen, shown))
        assert found <= deck
        # Cribbage uses only part of its deck, and a leaver's dominoes are set aside.
        if game == "cribbage":
            assert found.total() == 4 * seats + 5
        elif game == "dominoes" and step.position.game.left:
            assert found.total() > 14
        else:
            assert found == deck


@every_table
def test_no_view_legal_list_or_event_names_a_hidden_card(game, seats):
    for step in steps_with_leavers(game, seats):
        position = step.position
        own, unseen, _ = whereabouts(game, position.state)
        for viewer in (None, *range(seats)):
            others = [cards for seat, cards in enumerate(own) if seat != viewer]
            hidden = set(chain(unseen, *others)) - {whot_cards.WHOT}
            # What came before a new deal, or before the crib was shown, names cards since seen.
            events = seen_by(viewer, step.events)
            marks = [at for at, event in enumerate(events) if event["type"] == "round"]
            events = [event for event in events[max(marks, default=0) :] if "show" not in event]
            view = plain(position.view(viewer)) | {"last_show": None}
            legal = [] if viewer is None else plain(position.legal(viewer))
            named = set(NAME.findall(json.dumps([view, legal, events])))
            assert not named & hidden
            assert viewer is None or game == "cribbage" or set(own[viewer]) <= named


@every_table
def test_what_a_bot_is_given_does_not_depend_on_what_is_hidden(game, seats):
    for number, step in enumerate(steps_with_leavers(game, seats)[::5]):
        rules, state = step.position.game, step.position.state
        for seat in step.position.to_act:
            other = rules.redeal(state, seat, Chance(seed_for("another world")))
            given = [rules.redeal(one, seat, Chance(seed_for(number))) for one in (state, other)]
            assert given[0] == given[1]
            own, unseen, shown = whereabouts(game, given[0])
            assert Counter(chain(*own, unseen, shown)) <= Counter(DECKS.get(game, DECK).cards)


def assert_even(tally, deck):
    """Pearson's statistic is within five standard deviations of what an even shuffle gives."""
    expected = {card: tally.total() * n / len(deck) for card, n in Counter(deck).items()}
    statistic = sum((tally[card] - mean) ** 2 / mean for card, mean in expected.items())
    freedom = len(expected) - 1
    assert statistic < freedom + 5 * (2 * freedom) ** 0.5


@pytest.mark.parametrize("game", dict(TABLES))
def test_every_card_is_as_likely_to_be_dealt_to_any_place(game):
    rules = referee.start(game, None, "{}", seed_for(0)).position.game
    chance = Chance(seed_for(game))
    tallies = [Counter() for _ in range(rules.seats + 2)]
    for _ in range(1000):
        own, unseen, shown = whereabouts(game, rules.start(None, chance)[0])
        for tally, cards in zip(tallies, [*own, unseen[-1:], shown], strict=True):
            tally.update(cards)
    for tally in filter(None, tallies):
        assert_even(tally, DECKS.get(game, DECK).cards)
