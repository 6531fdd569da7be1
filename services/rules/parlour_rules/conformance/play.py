"""Checks that matches end soundly, replay exactly, and survive leavers and bots."""

from itertools import islice, permutations

from parlour_rules.bots import LEVELS, Mind
from parlour_rules.bots.choosing import choose
from parlour_rules.catalogue import referee
from parlour_rules.conformance.failure import expect, noting
from parlour_rules.conformance.subject import (
    LONGEST_MATCH,
    Subject,
    encode,
    last_position,
    play_out,
    result_of,
    spread,
)
from parlour_rules.engine import Chance, Result
from parlour_rules.replay import replay
from parlour_rules.selfplay import leave, random_play, seed_for
from parlour_rules.testing import plain

_IMPURE = "Take all chance from `chance`, change no state in place, and hold tuples as tuples."


def random_play_ends_with_a_sound_result(game: Subject) -> None:
    for position in map(last_position, game.matches):
        rules, result = position.game, result_of(position)
        ranks = result.ranks
        whole = len(ranks) == len(result.scores) == rules.seats
        expect(whole, "A result needs a rank and a score for each seat", result)
        sides = ranks[:2] if rules.teams else ranks
        counted = all(rank == 1 + sum(other < rank for other in sides) for rank in sides)
        expect(counted, "A rank must be 1 plus the number of better sides", result)
        expect(not rules.teams or ranks[:2] == ranks[2:], "Partners must share a rank", result)


def ranks_follow_scores_in_the_direction_that_the_game_declares(game: Subject) -> None:
    low_wins = game.facts.low_score_wins
    sign = -1 if low_wins else 1

    def decided_by_score(result: Result) -> bool:
        """Checks that no worse score ranks higher. A draw may leave unequal scores level."""
        seats = zip(result.scores, result.ranks, strict=True)
        scored = [(sign * score, rank) for score, rank in seats if score is not None]
        leads = [theirs - own for (a, own), (b, theirs) in permutations(scored, 2) if a > b]
        complaint = f"`low_score_wins` is {low_wins}, but a worse score ranks higher"
        expect(all(lead >= 0 for lead in leads), complaint, result)
        return any(leads)

    def another(number: int) -> Result:
        first = game.start(game.facts.seats.max, seed=f"more {number}")
        return result_of(last_position(play_out(first, f"play more {number}")))

    results = [result_of(last_position(match)) for match in game.matches]
    decided = [decided_by_score(result) for result in results]
    scored = [result for result in results if set(result.scores) != {None}]
    expect(scored or not low_wins, "`low_score_wins` is set, but nobody has a score")
    # Only a solo run, or a match without scores, has nothing to compare. Level scores prove
    # nothing, and random play gives little else in some games, so those are played again.
    if any(len(result.scores) > 1 for result in scored):
        more = (decided_by_score(another(number)) for number in range(200))
        expect(any(decided) or any(more), "No match ranked a better score above a worse one")


def state_survives_encoding_and_replay_is_exact(game: Subject) -> None:
    for number, (terms, (first, steps)) in enumerate(zip(game.variants, game.matches, strict=True)):
        with noting(_IMPURE):
            start, position = game.start(*terms, number), first.position
            states = start.position.state, position.state
            expect(states[0] == states[1], "The same seed gave two starts", *states)
            for seat, step in steps:
                again = referee.load(referee.save(position)).play(seat, encode(step.move))
                position = again.position
                states = position.state, step.position.state
                expect(states[0] == states[1], "The same move gave two states", *states)
                events = again.events, step.events
                expect(events[0] == events[1], "The same move gave different events", *events)
            *_, last = replay(start, [(seat, encode(step.move)) for seat, step in steps])
            expect(
                referee.save(last.position) == referee.save(position), "A replay ended otherwise"
            )


def a_position_can_be_shown_without_its_pack(game: Subject) -> None:
    for position in game.positions(each=4):
        bare = referee.load(referee.save(position), with_pack=False)
        expect(bare.status == position.status, "`status` must depend on the state alone")
        for seat in range(position.game.seats):
            expect(bare.view(seat) == position.view(seat), "`view` must depend on the state alone")
            same = bare.legal(seat) == position.legal(seat)
            expect(same, "`legal_moves` must depend on the state alone")


def seats_can_leave_at_any_time_and_rank_last(game: Subject) -> None:
    chance = Chance(seed_for("leave"))
    for position in spread(list(game.positions(each=3)), 8):
        rules = position.game
        left = []
        while position.result is None:
            left.append(chance.choice(position.game.playing))
            position = leave(position, left[-1]).position
            expect(not set(left) & set(position.to_act), "A seat that has left is to act")
            plays_on = LONGEST_MATCH if chance.below(2) else 10
            for _, step in islice(random_play(position, chance), plays_on):
                position = step.position
                expect(not set(left) & set(position.to_act), "A seat that has left is to act")
        result = position.result
        last = 1 if game.forfeit_draws(position, left[0]) else 2 if rules.teams else rules.seats
        expect(result.ranks[left[0]] == last, f"Seat {left[0]} left first, so ranks {last}", result)
        expect(len(result.scores) == rules.seats, "`scores` must give one for each seat", result)
        expect(plain(position.view(None)).get("turn") is None, "A finished view has a `turn`")


def bots_play_legal_moves_even_with_no_time_to_think(game: Subject) -> None:
    facts = game.facts
    if not facts.bots:
        expect(facts.seats.max == 1 or not facts.hints, "Only a solo game has hints without bots")
    if not (facts.bots or facts.hints):
        return
    for number, position in enumerate(spread(list(game.positions(each=4)), 9)):
        seat = position.to_act[-1]
        for think_s in (0.0, 0.03):
            mind = Mind(LEVELS[number % 3], Chance(seed_for(number)), think_s)
            move = choose(position, seat, mind)
            with noting(f"The bot chose {move}."):
                expect(not position.play(seat, encode(move)).item, "A bot spent a store item")


CHECKS = (
    random_play_ends_with_a_sound_result,
    ranks_follow_scores_in_the_direction_that_the_game_declares,
    state_survives_encoding_and_replay_is_exact,
    a_position_can_be_shown_without_its_pack,
    seats_can_leave_at_any_time_and_rank_last,
    bots_play_legal_moves_even_with_no_time_to_think,
)
