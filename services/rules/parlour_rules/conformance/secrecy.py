"""Checks that nothing a seat is given depends on what it has not seen."""

from itertools import islice

from parlour_rules.conformance.failure import expect
from parlour_rules.conformance.mutations import mutations
from parlour_rules.conformance.subject import Subject, encode, outcome
from parlour_rules.engine import Chance
from parlour_rules.engine.position import Position
from parlour_rules.selfplay import random_move, seed_for
from parlour_rules.testing import plain


def redealing_changes_nothing_that_a_seat_can_learn(game: Subject) -> None:
    chance = Chance(seed_for("redeal"))
    changed = False
    for position in game.positions(each=6):
        for seat in position.game.playing:
            state = position.game.redeal(position.state, seat, chance)
            changed |= state != position.state
            other = Position(position.game, state, seed_for("other"), 0, position.pack_hash)
            leaks = f"leaks what `redeal` hides from seat {seat}"
            expect(other.status == position.status, f"`status` {leaks}")
            for viewer, whose in ((seat, "The seat's"), (None, "A spectator's")):
                views = encode(position.view(viewer)), encode(other.view(viewer))
                expect(views[0] == views[1], f"{whose} view {leaks}", *views)
            expect(other.legal(seat) == position.legal(seat), f"`legal_moves` {leaks}")
            if seat in position.to_act:
                # Moves taken from the other world name cards and answers that only it holds.
                tried = [plain(random_move(world, seat, chance)) for world in (position, other)]
                for move in [*tried, *game.stray_moves(), *islice(mutations(tried[0]), 12)]:
                    answers = outcome(position, seat, move), outcome(other, seat, move)
                    expect(answers[0] == answers[1], f"A refusal {leaks}", move, *answers)
    expect(changed == game.redeals, "`redeal` never changed a state")


def a_game_that_does_not_redeal_holds_no_secret(game: Subject) -> None:
    starts = [game.start(seed=seed).position for seed in range(12)]
    views = {encode(position.view(0)) for position in starts}
    states = {encode(position.state) for position in starts}
    secret = game.facts.private_views or len(states) > len(views)
    expect(game.redeals or not secret, "The state holds a secret, so the game needs `redeal`")


CHECKS = (
    redealing_changes_nothing_that_a_seat_can_learn,
    a_game_that_does_not_redeal_holds_no_secret,
)
