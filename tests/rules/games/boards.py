"""Drawing positions, writing moves briefly, and checking whole games on a board of squares."""

from math import inf

import msgspec

from parlour_rules.bots import Mind
from parlour_rules.bots.choosing import choose
from parlour_rules.catalogue import referee
from parlour_rules.engine import Chance, Result
from parlour_rules.selfplay import seed_for
from tests.support.table import Table, plain


def drawn(picture):
    """A `board` from rows of marks: x is seat 0, o is seat 1, and all else is empty.

    Rows end at a new line or a slash. The last one is rank 1, and each begins at file a.
    """
    rows = [row.split() for row in picture.strip().replace("/", "\n").splitlines()]
    return {
        f"{file}{len(rows) - index}": "xo".index(mark.lower())
        for index, row in enumerate(rows)
        for file, mark in zip("abcdefgh", row, strict=False)
        if mark in "xoXO"
    }


def set_up(game, picture, **given):
    """A table at a drawn position. Keywords are setup fields, or else options.

    Hands are empty unless given, and a capital letter is a king.
    """
    fields = referee.games[game].types.setup.__struct_fields__
    kings = list(drawn(picture.replace("x", ".").replace("o", ".")))
    known = {"board": drawn(picture), "hand": [0, 0], "kings": kings} | given
    setup = {name: value for name, value in known.items() if name in fields}
    options = {name: value for name, value in given.items() if name not in fields}
    return Table(game, setup=setup, **options)


def shows(table, **fields):
    """Checks some fields of the view."""
    view = table.view()
    assert {name: view[name] for name in fields} == fields, view


def move(text):
    """`b2` places, `b2-c3` moves and `xb2` removes."""
    if "-" in text:
        source, to = text.split("-")
        return {"type": "move", "from": source, "to": to}
    return {"type": "remove" if text[0] == "x" else "place", "at": text[-2:]}


def moves(text):
    return [move(one) for one in text.split()]


def play(table, text):
    for one in moves(text):
        table.play(one)
    return table


def reason(table, text):
    """The reason for which a move must be refused."""
    return table.refusal(move(text)).reason


def ending(table):
    """The reason, and the winning seat or None."""
    ranks = table.result["ranks"]
    return table.result["reason"], None if ranks == [1, 1] else ranks.index(1)


def counts(game, depth):
    """How many sequences there are of exactly 1, 2 ... `depth` moves."""
    start = Table(game).position
    rules, chance = start.game, Chance(seed_for(0))
    found = [0] * depth

    def explore(state, made):
        status = rules.status(state)
        if isinstance(status, Result):
            return
        (seat,) = status.seats
        legal = rules.legal_moves(state, seat)
        found[made] += len(legal)
        if made + 1 < depth:
            for one in legal:
                explore(rules.apply(state, seat, one, chance)[0], made + 1)

    explore(start.state, 0)
    return found


def walk(table):
    """Plays entry n of the legal list, round and round, as move n. Gives the length and ending."""
    number = 0
    while not table.result:
        legal = table.legal()
        assert legal == sorted(legal, key=lambda one: list(one.values()))
        table.play(legal[number % len(legal)])
        number += 1
    return number, *ending(table)


def bot_move(table, level="hard", seed=0):
    mind = Mind(level, Chance(seed_for(seed)), think_s=inf)
    return plain(choose(table.position, table.to_act[0], mind))


def follow_oracle(table, oracle, action_of, seed, forced=None):
    """Plays one random game on both, comparing moves, until either ends. Gives our position.

    `action_of` numbers a move as OpenSpiel does; `forced` is its action for a pass.
    """
    position, chance = table.position, Chance(seed_for(seed))
    while position.result is None and not oracle.is_terminal():
        if oracle.legal_actions() == [forced]:
            oracle.apply_action(forced)
        (seat,) = position.to_act
        legal = position.legal(seat)
        assert seat == oracle.current_player()
        assert sorted(map(action_of, legal)) == sorted(oracle.legal_actions())
        chosen = chance.choice(legal)
        oracle.apply_action(action_of(chosen))
        position = position.play(seat, msgspec.json.encode(chosen)).position
    return position


def returns(result):
    """A result as OpenSpiel gives it."""
    first, second = result.ranks
    return [second - first, first - second]
