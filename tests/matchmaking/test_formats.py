"""What holds of every format, for every size of field from 2 to 65."""

from collections import Counter
from itertools import combinations, groupby, pairwise

import pytest

from parlour.gateway.v1.messages_pb2 import GameEnded
from parlour.matchmaking.v1.tournaments_pb2 import Prize
from parlour_matchmaking.formats.seating import first_move_balance
from parlour_matchmaking.tournaments.reading import entry
from tests.matchmaking.events import Event, by_seed, in_a_transaction

SIZES = range(2, 66)
PRIZES = [Prize(rank=1, item="coins", quantity=101), Prize(rank=2, item="coins", quantity=50)]
FORMATS = {
    "knockout": {"format": "knockout", "best_of": 3, "third_place": True},
    "swiss": {"format": "swiss", "rounds": 5},
    "arena": {"format": "arena", "duration_s": 8},
}
TABLES = {
    "two": {},
    "four": {"seats": 4},
    "five, of at least four": {"seats": 5, "least": 4},
    "pairs": {"seats": 4, "teams": True},
    "solo": {"seats": 1},
}


def for_every_size(check, **terms):
    def run(tx):
        for count in SIZES:
            event = Event(tx, count, seed=count, **terms)
            try:
                check(event, count)
            except AssertionError as error:
                raise AssertionError(f"With {count} entrants: {error}") from error

    in_a_transaction(run)


def mishaps(event):
    """Reports that come in any order and twice, with voids, absences and withdrawals."""
    chance, earlier = event.chance, []
    for _ in range(500):
        if event.tournament.status != "running":
            return
        seated = [player for game in event.open.values() for player in game.player_ids]
        assert len(seated) == len(set(seated)), "Someone has two games at once"
        reports = chance.sample(earlier, min(2, len(earlier)))
        for game in chance.sample(list(event.open.values()), -(-len(event.open) * 3 // 4)):
            ranks = [None if chance.random() < 0.03 else one for one in event.at_random(game)]
            void = chance.random() < 0.05
            outcome = GameEnded.OUTCOME_VOID if void else GameEnded.OUTCOME_PLAYED
            reports.append(event.report(game, ranks, outcome))
        if seated and chance.random() < 0.2:
            event.leave(chance.choice(seated))
        earlier += reports
        event.send(reports)
    raise AssertionError("It did not end")


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("format", FORMATS)
def test_it_ends_after_its_last_game_with_everyone_ranked_and_prizes_paid_once(format, table):
    terms = FORMATS[format] | TABLES[table] | ({"best_of": 1} if table == "solo" else {})

    def check(event, count):
        mishaps(event)
        field, its = event.entrants, event.tournament
        if its.status == "scheduled":
            assert count < 4 and (its.terms.teams or its.terms.least == 4)
            return
        assert its.status == "finished" and not event.open
        assert not any(one.busy for one in field)
        ranks = sorted(one.rank for one in field)
        assert all(rank == ranks.index(rank) + 1 for rank in ranks)
        for _, tables in groupby(event.pairings, lambda one: one.round):
            sides = [side for one in tables for side in one.sides]
            assert len(sides) == len(set(sides)), "Someone is at two tables in a round"
        stayed = {"active": ["bye"]}
        came = sum(one.count("played", "forfeit", *stayed.get(one.status, [])) > 0 for one in field)
        assert event.paid.total() == (0, 101, 151)[min(2, came)] * (1 + its.terms.teams)

    for_every_size(check, **terms, prizes=PRIZES)


def test_in_a_knockout_byes_go_to_the_top_seeds_and_form_holds():
    def check(event, count):
        event.play(by_seed)
        byes = [one.sides[0] for one in event.pairings if not one.games]
        assert sorted(byes) == [
            one.id for one in event.entrants[: 2 ** (count - 1).bit_length() - count]
        ]
        assert len(event.asked) == count - 1 + (count > 3)
        assert [one.rank for one in event.entrants[:5]] == [1, 2, 3, 4, 5][:count]
        its = event.tournament
        assert [one.id for one in event.entrants if entry(its, one).status == "active"] == ["p01"]

    for_every_size(check, format="knockout", third_place=True)


@pytest.mark.parametrize("table", ["four", "five, of at least four", "solo"])
def test_a_knockout_of_tables_or_runs_leaves_one_winner(table):
    def check(event, count):
        solo = table == "solo"
        event.play((lambda game: [-int(game.player_ids[0][1:])]) if solo else by_seed)
        if event.tournament.status == "finished":
            assert [one.id for one in event.entrants if one.rank == 1] == ["p01"]

    for_every_size(check, format="knockout", **TABLES[table])


def can_avoid_repeats(players, met):
    """By brute force."""
    if len(players) < 2:
        return True
    first, *rest = players
    return any(
        can_avoid_repeats([one for one in rest if one != other], met)
        for other in rest
        if frozenset([first, other]) not in met
    )


def test_in_a_swiss_like_scores_meet_with_no_repeat_or_second_bye_and_first_moves_are_shared():
    def check(event, count):
        event.play(event.at_random)
        met, field = set(), event.entrants
        for round, tables in groupby(event.pairings, lambda one: one.round):
            pairs = [frozenset(one.sides) for one in tables if one.games]
            if met & set(pairs):
                assert not can_avoid_repeats([player for pair in pairs for player in pair], met)
            met |= set(pairs)
            before = {one.id: sum(line.points for line in one.card[: round - 1]) for one in field}
            gaps = [abs(before[one] - before[other]) for one, other in pairs]
            assert count < 24 or (max(gaps) <= 1.5 and sum(gaps) <= round + 1)
        byes = [one.count("bye") for one in field]
        assert max(byes) - min(byes) <= 1
        assert count < 24 or max(abs(first_move_balance(one)) for one in field) <= 3
        assert sum(one.points for one in field) == 5 * -(-count // 2)

    for_every_size(check, format="swiss", rounds=5)


@pytest.mark.parametrize(("count", "rounds"), [(5, 5), (6, 4), (6, 5), (8, 7), (9, 9), (10, 9)])
def test_a_small_swiss_looks_ahead_so_that_all_can_play_all(count, rounds):
    def run(tx):
        tables = Counter()
        for seed in range(12):
            event = Event(tx, count, seed, format="swiss", rounds=rounds)
            event.play(event.at_random)
            tables.update((seed, frozenset(one.sides)) for one in event.pairings)
        return tables

    assert set(in_a_transaction(run).values()) == {1}


def test_a_large_swiss_has_no_repeat_in_thirty_rounds():
    def run(tx):
        event = Event(tx, 131, format="swiss", rounds=30)
        event.play(by_seed)
        return Counter(frozenset(one.sides) for one in event.pairings)

    assert set(in_a_transaction(run).values()) == {1}


def test_leaving_and_rejoining_earns_no_bye():
    def run(tx):
        event = Event(tx, 7, format="swiss", rounds=6)
        while event.open:
            farmer_is_in = event.tournament.round % 2
            (event.leave if farmer_is_in else event.enter)("p07")
            event.send([event.report(game, by_seed(game)) for game in list(event.open.values())])
        return [one.count("bye") for one in event.entrants]

    byes = in_a_transaction(run)
    assert (byes[-1], max(byes), sum(byes)) == (1, 1, 3)


def test_an_arena_never_stalls_and_nobody_meets_twice_running_unless_two_are_there():
    def check(event, count):
        while event.tournament.status == "running":
            free = [one for one in event.entrants if not one.busy]
            lasts = {one.id: one.card[-1].opponents if one.card else () for one in free}
            idle = [
                (a, b) for a, b in combinations(lasts, 2) if a not in lasts[b] and b not in lasts[a]
            ]
            closing = event.now >= event.tournament.ends_at.ToMilliseconds()
            assert closing or (event.open and not idle)
            games = event.chance.sample(list(event.open.values()), -(-len(event.open) // 2))
            event.send([event.report(game, event.at_random(game)) for game in games])
        for one in event.entrants:
            assert count == 2 or all(a.opponents != b.opponents for a, b in pairwise(one.card))

    for_every_size(check, format="arena", duration_s=10)


def test_an_arena_doubles_after_two_straight_wins():
    def run(tx):
        event = Event(tx, 2, format="arena", duration_s=100)
        for her_rank in (1, 1, 1, 2, 1, 3, 1, 1, 2):
            (game,) = event.open.values()
            event.send(
                [event.report(game, [her_rank if one == "p01" else 2 for one in game.player_ids])]
            )
        return [one.points for one in event.entrants[0].working]

    assert in_a_transaction(run) == [2, 2, 4, 2, 2, 0, 2, 2, 2]


def test_a_champion_whose_only_opponent_withdrew_has_the_first_prize():
    def run(tx):
        event = Event(tx, 3, format="knockout", prizes=PRIZES, break_s=10)
        event.play(by_seed)
        event.leave("p02")
        event.send([])
        return event.paid

    assert +in_a_transaction(run) == {"p01": 101, "p02": 50}


def test_those_who_tie_split_the_prizes_of_their_places():
    def run(tx):
        third = Prize(rank=3, item="coins", quantity=25)
        event = Event(tx, 4, format="knockout", prizes=[*PRIZES, third])
        event.play(by_seed)
        return event.paid

    assert in_a_transaction(run) == {"p01": 101, "p02": 50, "p03": 13, "p04": 12}
