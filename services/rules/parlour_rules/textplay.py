"""Seeded random play through screens, for the conformance suite, the benchmark and proofreading."""

from collections import deque
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import msgspec

from parlour_common.languages import Language
from parlour_rules.engine import Event, Move, Seat
from parlour_rules.engine.position import Step
from parlour_rules.engine.values import shown_to
from parlour_rules.wording import Menu, TextWords
from parlour_rules.wording.narrator import Narrator
from parlour_rules.wording.scene import PlatformEvent, Scene, Sitter, read_event
from parlour_rules.wording.screens import MORE, Screen, Screens

NAMES = ("Ama", "Kofi", "Zawadi", "Moussa", "Wanjiru", "Tunde", "Aminata", "Baraka")

_MOST_MENUS = 5_000


class TextTable:
    """A match, with what each seat has yet to read."""

    def __init__(self, first: Step, names: Sequence[str] = NAMES) -> None:
        self.position = first.position
        seats = self.position.game.seats
        self._sitters = [Sitter(name) for name in names[:seats]]
        self._unread = {seat: self.seen(first, seat) for seat in range(seats)}

    def seen(self, step: Step, seat: Seat | None) -> list[Event | PlatformEvent]:
        """The step's events, read back from JSON as a caller's would be."""
        game = self.position.game
        events = map(msgspec.json.encode, shown_to(seat, step.events))
        return [read_event(type(game), event, game.seats) for event in events]

    def advance(self, mover: Seat | None, step: Step) -> None:
        self.position = step.position
        for seat, unread in self._unread.items():
            self._unread[seat] = ([] if seat == mover else unread) + self.seen(step, seat)

    def scene(self, seat: Seat | None) -> Scene:
        rules, events = type(self.position.game), () if seat is None else self._unread[seat]
        return Scene(rules=rules, sitters=self._sitters, you=seat, events=events).at(self.position)

    def screens(
        self, seat: Seat | None, language: Language, limit: int | None, most_choices: int | None
    ) -> Screens:
        refused = partial(self.position.objection, seat)
        return Screens(self.scene(seat), language, limit, most_choices, refused)

    def route(self, seat: Seat, language: Language, move: Move) -> tuple[list[str], str]:
        """The keys that lead to a move, and any words that must then be written."""
        scene = self.scene(seat)
        words = Narrator(scene, language).text_words
        typed = words.notation(scene.view, move)
        for keys, menu in menus(words, scene):
            for key, choice in menu.keyed().items():
                if choice.then == move:
                    return [*keys, key], ""
            if menu.write and menu.write(typed) == move:
                return keys, typed
        raise LookupError(f"No choices lead to {move}.")


def menus(words: TextWords[Any, Any], scene: Scene) -> Iterator[tuple[list[str], Menu]]:
    """Each menu and the keys that lead to it, nearest first."""
    waiting: deque[tuple[list[str], Any]] = deque(
        [([], lambda: words.menu(scene.view, scene.legal))]
    )
    for _ in range(_MOST_MENUS):
        if not waiting:
            return
        keys, build = waiting.popleft()
        yield keys, (menu := build())
        waiting += [
            ([*keys, key], choice.then)
            for key, choice in menu.keyed().items()
            if not isinstance(choice.then, Move)
        ]


def dialogue(
    screens: Screens, keys: Sequence[str], typed: str
) -> tuple[list[tuple[Screen, str]], Move]:
    """Each screen with the reply of a player who pages on to each key, and the move it made."""
    said: list[tuple[Screen, str]] = []
    shown: Screen | Move = screens.show()
    for reply in [*keys, typed] if typed else keys:
        while True:
            assert isinstance(shown, Screen)
            offered = dict(shown.choices)
            text = MORE if MORE in offered and reply not in offered else reply
            if text not in offered and text is not typed:
                raise LookupError(f"No page offers {reply}: {shown.text}")
            said.append((shown, text))
            shown = screens.answer(shown.cursor, text)
            if text != MORE:
                break
    if not isinstance(shown, Move):
        raise LookupError(f"{keys} {typed} made no move: {shown.text}")
    return said, shown


def all_pages(screens: Screens) -> list[Screen]:
    """The first menu, page by page."""
    shown = [screens.show()]
    while MORE in dict(shown[-1].choices):
        following = screens.answer(shown[-1].cursor, MORE)
        assert isinstance(following, Screen)
        # Refresh has the key of More, and leads back to the start.
        if following in shown:
            break
        shown.append(following)
    return shown
