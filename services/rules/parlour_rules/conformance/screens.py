"""Checks that a text game can be played on the smallest screens, by choices or by typing."""

import re
from collections.abc import Iterator
from itertools import cycle, product

from parlour_common.languages import ENGLISH, gsm
from parlour_rules.conformance.failure import expect
from parlour_rules.conformance.subject import LONGEST_MATCH, Subject, encode, result_of
from parlour_rules.conformance.words import check_plain
from parlour_rules.engine import Chance, Move
from parlour_rules.selfplay import random_move, seed_for
from parlour_rules.textplay import TextTable, all_pages, dialogue, menus
from parlour_rules.wording.narrator import Narrator
from parlour_rules.wording.scene import Scene
from parlour_rules.wording.screens import LONGEST_CURSOR, Screen

# The limit, and the most choices.
Shape = tuple[int, int | None]
SHAPES: tuple[Shape, ...] = ((140, None), (160, None), (160, 3))

_ODD_INPUTS = ["?", "{name}", "999", "z9", "a1", "a1 h8", "-1", "²", "٣", "9" * 500, "é\x00", "00"]


def check_screen(screen: Screen, shape: Shape, scene: Scene) -> None:
    text, (limit, most_choices) = screen.text, shape
    expect(len(text) <= limit, f"This screen is over {limit} characters", text)
    expect(len(screen.choices) <= (most_choices or 999), "This has too many choices", screen)
    expect(len(screen.cursor) <= LONGEST_CURSOR, "This menu is too many steps deep", text)
    keys = [key for key, _ in screen.choices]
    expect(len(set(keys)) == len(keys), "Two choices share a key", screen.choices)
    shown = all(label and label in text for _, label in screen.choices)
    expect(shown, "A choice's label is not on its screen", screen)
    if strange := set(text) - gsm.BASIC:
        quoted = encode([scene.view, scene.events]).decode()
        strange -= {*quoted, *quoted.upper(), *quoted.lower()} - set("[]{}\\")
    expect(not strange, "The GSM alphabet lacks these", strange, text)


def play_by_choices(
    game: Subject, settings: Iterator[tuple[str, Shape]], seats: int | None = None, seed: int = 0
) -> None:
    """A whole match. Each move takes the next of `settings`: a language, and a screen's shape."""
    table = TextTable(game.start(seats, game.shorter, seed))
    chance = Chance(seed_for(f"choices {seed}"))
    for _ in range(LONGEST_MATCH):
        if table.position.result:
            break
        code, shape = next(settings)
        seat = chance.choice(table.position.to_act)
        wanted, language = random_move(table.position, seat, chance), game.language(code)
        screens = table.screens(seat, language, *shape)
        said, move = dialogue(screens, *table.route(seat, language, wanted))
        expect(move == wanted, "The choices for one move made another", wanted, move)
        for screen, _reply in said:
            check_screen(screen, shape, table.scene(seat))
        table.advance(seat, table.position.play(seat, encode(move)))
    result_of(table.position)
    for reader in (0, None):
        code, shape = next(settings)
        pages = all_pages(table.screens(reader, game.language(code), *shape))
        for screen in pages:
            check_screen(screen, shape, table.scene(reader))
        expect(not pages[-1].choices, "The last screen still has choices", pages[-1])


def a_match_is_played_to_its_end_by_choices(game: Subject) -> None:
    play_by_choices(game, cycle(product(game.codes, SHAPES)))


def _moves_by_keys(narrator: Narrator) -> dict[tuple[str, ...], Move]:
    tree: dict[tuple[str, ...], Move] = {}
    for keys, menu in menus(narrator.text_words, narrator.scene):
        keyed = menu.keyed()
        expect(len(keyed) == len(menu.choices) > 0, "A menu needs choices, each with its own key")
        numbered = all(re.fullmatch("[1-9][0-9]*", key) for key in keyed)
        expect(numbered, "Keys are digits with no 0 in front", list(keyed))
        tree |= {(*keys, key): one.then for key, one in keyed.items() if isinstance(one.then, Move)}
    return tree


def choices_reach_every_legal_move_and_no_other(game: Subject) -> None:
    codes = cycle(game.codes)
    for table in game.tables(6):
        seat = table.position.to_act[0]
        scene, legal = table.scene(seat), table.position.legal(seat)
        if legal is None:
            continue
        tree = _moves_by_keys(Narrator(scene, ENGLISH))
        tight = _moves_by_keys(Narrator(scene, game.language(next(codes)), 8, True))
        expect(tree == tight, "Keys must not change with the language or the room", tree, tight)
        astray = set(map(encode, tree.values())) ^ set(map(encode, legal))
        expect(not astray, "The menu and `legal_moves` differ by", *sorted(astray)[:5])


def a_typed_move_is_understood_in_any_case_and_spacing(game: Subject) -> None:
    codes, chance = cycle(game.codes), Chance(seed_for("typing"))
    for table in game.tables(6):
        seat, language = table.position.to_act[0], game.language(next(codes))
        scene, move = table.scene(seat), random_move(table.position, seat, chance)
        words = Narrator(scene, language).text_words
        if table.route(seat, language, move)[1] or words.menu(scene.view, scene.legal).write:
            continue
        typed, screens = words.notation(scene.view, move), table.screens(seat, language, 160, None)
        complaint = "Typing a move's `notation` does not play it"
        expect(screens.answer("", f"  {typed} ") == move, complaint, typed, move)
        spelt = [words.notation(scene.view, one).lower() for one in scene.legal if one != move]
        if typed.lower() not in spelt:
            expect(screens.answer("", typed.swapcase()) == move, complaint, typed.swapcase(), move)


def any_input_gives_a_legal_move_or_a_screen_that_fits(game: Subject) -> None:
    settings = cycle(product(game.codes, SHAPES))
    for table in game.tables(2):
        seat = table.position.to_act[0]
        for text, (code, shape) in zip(_ODD_INPUTS, settings, strict=False):
            answer = table.screens(seat, game.language(code), *shape).answer("", text)
            if isinstance(answer, Screen):
                check_screen(answer, shape, table.scene(seat))
            else:
                table.position.play(seat, encode(answer))


def everyone_at_the_table_has_screens_that_fit(game: Subject) -> None:
    settings = cycle(product(game.codes, SHAPES))
    for table in game.tables(3):
        for seat in (*range(table.position.game.seats)[:3], None):
            code, shape = next(settings)
            for screen in all_pages(table.screens(seat, game.language(code), *shape)):
                check_screen(screen, shape, table.scene(seat))
                check_plain(screen.text)


def a_number_is_played_only_if_the_screen_shows_it(game: Subject) -> None:
    for table in game.tables(2):
        screens = table.screens(table.position.to_act[0], ENGLISH, None, None)
        shown = {text for choice in screens.show().choices for text in choice}
        for text in {"7", "11", "12", "21", "43", "65", "138", "000"} - shown:
            stayed = isinstance(screens.answer("", text), Screen)
            expect(stayed, "This number played a move, though no choice has it", text)


CHECKS = (
    a_match_is_played_to_its_end_by_choices,
    choices_reach_every_legal_move_and_no_other,
    a_typed_move_is_understood_in_any_case_and_spacing,
    any_input_gives_a_legal_move_or_a_screen_that_fits,
    everyone_at_the_table_has_screens_that_fit,
    a_number_is_played_only_if_the_screen_shows_it,
)
