"""Checks that a game takes what it lists, refuses the rest cleanly, and keeps to its types."""

import json
from itertools import islice

from parlour_rules.catalogue import referee
from parlour_rules.conformance.failure import expect, noting
from parlour_rules.conformance.mutations import mutations
from parlour_rules.conformance.subject import (
    Subject,
    encode,
    outcome,
    refused_though_listed,
    spread,
)
from parlour_rules.engine import Chance, Private
from parlour_rules.engine.errors import Invalid, Refusal
from parlour_rules.engine.reading import members, tag_of
from parlour_rules.selfplay import random_move, random_play, seed_for
from parlour_rules.testing import plain

_GATEWAY_EVENTS = {
    "joined",
    "unseated",
    "started",
    "draw_offered",
    "draw_accepted",
    "draw_declined",
    "bot_moved",
    "rematch",
    "rematch_ended",
    "finished",
    "cancelled",
    "voided",
}


def every_listed_move_is_accepted_as_listed(game: Subject) -> None:
    for position in game.positions():
        expect(position.to_act, "Nobody is to act in an open match")
        for seat in position.to_act:
            moves = listed = position.legal(seat)
            if moves is None:
                moves = position.game.candidates(position.state, seat, Chance(seed_for(0)))
            else:
                expect(len(set(map(encode, moves))) == len(moves), "A move is listed twice", moves)
            expect(moves, f"Seat {seat} is to act, but has no move", position.state)
            try:
                for move in (listed or ())[:3]:
                    played = position.play(seat, encode(move)).move
                    expect(played == move, "`canonical` changed a listed move", move, played)
                for move in spread(list(moves), 40):
                    position.play(seat, encode(move))
            except Refusal as refusal:
                raise refused_though_listed(refusal) from None


def a_mutated_move_is_refused_cleanly_unless_it_is_listed(game: Subject) -> None:
    chance = Chance(seed_for("mutate"))
    refused = 0
    for position in game.positions(each=6):
        before = referee.save(position)
        seat = position.to_act[0]
        listed = position.legal(seat)
        move = plain(random_move(position, seat, chance))
        for mutant in [*mutations(move), *game.stray_moves()]:
            with noting(f"The move was {mutant}."):
                if outcome(position, seat, mutant):
                    refused += 1
                elif listed is not None:
                    played = position.play(seat, json.dumps(mutant)).move
                    expect(played in listed, "`apply` took a move that `legal_moves` does not list")
        for other in set(range(position.game.seats)) - set(position.to_act):
            reason, _ = outcome(position, other, move) or ("", "")
            expect(reason == "not_your_turn", "A move out of turn was not refused as that")
        reason, _ = outcome(position, seat, move | {"extra": 1}) or ("", "")
        expect(reason == "invalid", "A move with an unknown field was not refused as invalid")
        expect(referee.save(position) == before, "`apply` changed the state that it was given")
    expect(refused, "No move was ever refused")


def options_views_moves_and_events_fit_their_schemas(game: Subject) -> None:
    for first, steps in game.matches:
        game.check_fits("options", first.position.game.options)
        for seat, step in [(None, first), *spread(steps, 150), *steps[-1:]]:
            if seat is not None:
                game.check_fits("move", step.move)
            for viewer in (None, *range(step.position.game.seats)):
                game.check_fits("view", step.position.view(viewer))
            for event in step.events:
                for part in (event.event, event.others) if isinstance(event, Private) else (event,):
                    if part is not None:
                        game.check_fits("event", part)


def names_and_descriptions_suit_the_platform(game: Subject) -> None:
    facts, types = game.facts, game.rules.types
    events = members(types.event)
    taken = _GATEWAY_EVENTS & set(map(tag_of, events))
    expect(not taken, "The platform has events of these names", taken)
    for event in events:
        added = {"version", "sentence"} & set(event.__struct_encode_fields__)
        expect(not added, "The platform adds these fields to every event", added)
    moves = set(map(tag_of, members(types.move)))
    expect(set(facts.items) <= moves, "Each of `items` must be a move's type", facts.items)
    fair = not facts.items or facts.ranked_options.get("store") is False
    expect(fair, 'A game with items needs `ranked_options={"store": False}`')
    for name, option in game.schemas["options"]["properties"].items():
        described = name == "setup" or "description" in json.dumps(option)
        expect(described, "This option has no description", name)
    if facts.ranked:
        with noting("A ranked match must start with the default seats and options."):
            referee.start(game.id, None, "{}", seed_for(0), ranked=True)


def mutated_options_and_setups_are_refused_or_playable(game: Subject) -> None:
    first, steps = game.matches[0]
    rules = first.position.game
    fields = rules.types.setup.__struct_encode_fields__
    tried = list(mutations(plain(rules.options)))
    # A setup uses the view's names, so a real view is the nearest thing to a real setup.
    for _, step in spread(steps, 2)[:2]:
        view = {name: one for name, one in plain(step.position.view(0)).items() if name in fields}
        for setup in [view, *({name: one} for name, one in view.items())]:
            tried += [{"setup": one} for one in (setup, *mutations(setup))]
    refused = 0
    for options in [*spread(tried, 250), {"setup": {"unknown": 1}}]:
        with noting(f"The options were {options}."):
            try:
                start = game.start(rules.seats, options)
            except Invalid as refusal:
                check_blame(refusal)
                refused += 1
                continue
            for _, step in islice(random_play(start.position, Chance(seed_for(0))), 6):
                encode(referee.load(referee.save(step.position)).view(0))
    expect(refused, "No setup was refused, not even one with an unknown field")


def check_blame(refusal: Invalid) -> None:
    named = refusal.field.startswith(("options", "seats"))
    expect(named, "A refused start must blame `options` or `seats`", refusal.field)


CHECKS = (
    every_listed_move_is_accepted_as_listed,
    a_mutated_move_is_refused_cleanly_unless_it_is_listed,
    options_views_moves_and_events_fit_their_schemas,
    names_and_descriptions_suit_the_platform,
    mutated_options_and_setups_are_refused_or_playable,
)
