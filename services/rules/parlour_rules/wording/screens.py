"""Any game on a small screen: what happened, the board, what is asked, and the choices.

A key means the same on every page of a menu, whatever the screen's shape.
"""

import re
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple

from parlour_common.languages import Language
from parlour_rules.engine import Move
from parlour_rules.engine.errors import Invalid
from parlour_rules.wording import pages
from parlour_rules.wording.menus import Choice, Menu
from parlour_rules.wording.narrator import LONGEST_NAME, Narrator
from parlour_rules.wording.pages import Part, Shape
from parlour_rules.wording.scene import Scene
from parlour_rules.wording.typed import meant, number_in
from parlour_rules.wording.voice import clipped

LEAST_LIMIT, LEAST_CHOICES, LONGEST_CURSOR = 140, 2, 28
MORE, BACK = "0", "00"

_UNLIMITED = 10**9
# The longest name, and whether to be tight. Each is tried in turn, and the last is paged.
_SQUEEZES = ((LONGEST_NAME, False), (10, False), (8, True))
_LONGEST_TURNER = 16


class Screen(NamedTuple):
    text: str
    # Each key, with its label.
    choices: list[tuple[str, str]]
    cursor: str


class Place(NamedTuple):
    """The steps chosen so far, and the parts at which this page begins and the next does."""

    steps: tuple[int, ...] = ()
    start: int = 0
    following: int = 0

    @classmethod
    def of(cls, cursor: str) -> "Place":
        if not cursor:
            return cls()
        if len(cursor) > LONGEST_CURSOR or not re.fullmatch(r"[0-9]+(\.[0-9]+)+", cursor):
            raise Invalid("cursor", "cursor: Send one that a screen gave, or none.")
        start, following, *steps = map(int, cursor.split("."))
        return cls(tuple(steps), start, following)

    @property
    def cursor(self) -> str:
        return ".".join(map(str, (self.start, self.following, *self.steps)))


class _Layout(NamedTuple):
    news: list[Part]
    board: list[Part]
    prompt: list[Part]
    choices: list[Part]

    @property
    def parts(self) -> list[Part]:
        return [*self.news, *self.board, *self.prompt, *self.choices]


class Screens:
    """`refused` gives the reason for which the rules would refuse a move, if they would."""

    def __init__(
        self,
        scene: Scene,
        language: Language,
        limit: int | None,
        most_choices: int | None,
        refused: Callable[[Move], str | None],
    ) -> None:
        self._scene = scene
        self._language = language = language.for_gsm if limit else language
        self._shape = Shape(limit or _UNLIMITED, most_choices or _UNLIMITED)
        self._refused = refused
        self._more = _turner(MORE, language.say("More"))
        self._back = _turner(BACK, language.say("Back"))
        self._refresh = _turner(MORE, language.say("Refresh"))
        turners = (self._more, self._back, self._refresh)
        self._room = self._shape.limit - 1 - max(len(part.text) for part in turners)

    def show(self, cursor: str = "") -> Screen:
        place = Place.of(cursor)
        return self._page(place if self._menu(self._full, place.steps) else Place())

    def moved_on(self, text: str) -> Screen:
        """The answer to input that was meant for an earlier position."""
        notice = self._language.say("Play has moved on, so that was not played.")
        onward = meant(text, [(self._more.label, MORE), (self._refresh.label, MORE)])
        return self._page(Place(), "" if (onward or text.strip()) == MORE else notice)

    def answer(self, cursor: str, text: str) -> Screen | Move:
        """The legal move that the input makes, or else the screen that follows it."""
        place = Place.of(cursor)
        menu = self._menu(self._full, place.steps)
        if menu is None:
            return self.moved_on(text)
        text = self._turning(place, text)
        if text == MORE:
            return self._page(Place(place.steps, place.following))
        if text == BACK:
            return self._page(Place())
        if not text:
            return self._page(place)
        if self._scene.view is None and not self._scene.over:
            return self._page(place, self._language.say("Play starts once every seat is taken."))
        if not self._scene.your_turn:
            return self._refuse(place, "match_over" if self._scene.over else "not_your_turn")
        found = self._find(menu, text)
        if isinstance(found, Choice):
            if not isinstance(found.then, Move):
                return self._page(Place((*place.steps, menu.choices.index(found))))
            found = found.then
        if found is None:
            return self._refuse(place, "invalid")
        reason = None if found in self._scene.legal else self._refused(found)
        return self._refuse(place, reason) if reason else found

    def is_refresh(self, cursor: str, text: str) -> bool:
        waiting = not (self._scene.your_turn or self._scene.over)
        place = Place.of(cursor)
        return waiting and not place.following and self._turning(place, text) == MORE

    def _turning(self, place: Place, text: str) -> str:
        """The input, or the key of More, Back or Refresh if it names one that the page offers."""
        if place.following:
            offered = self._more
        elif not self._scene.your_turn:
            offered = self._refresh
        elif place.steps or place.start:
            offered = self._back
        else:
            return text.strip()
        return meant(text, [(offered.label, offered.key)]) or text.strip()

    @cached_property
    def _full(self) -> Narrator:
        return Narrator(self._scene, self._language)

    def _find(self, menu: Menu, text: str) -> Choice | Move | None:
        keyed = menu.keyed()
        if found := keyed.get(text):
            return found
        labels = [(choice.label, choice) for choice in menu.choices]
        if menu.write:
            # A label of one word may be the very word that is being played.
            return meant(text, [one for one in labels if " " in one[0]]) or menu.write(text)
        words, view, legal = self._full.text_words, self._scene.view, self._scene.legal
        if (number := number_in(text)) is not None:
            # A quiz's answer "-3" is not the key 3.
            if found := dict(labels).get(text) or keyed.get(str(number)) or meant(text, labels):
                return found
            # It may be a slip for a key, so it is read only to say why it cannot be played.
            move = words.read(view, text)
            return None if move in legal else move
        return (
            meant(text, labels)
            or meant(text, [(words.notation(view, move), move) for move in legal])
            or words.read(view, text)
        )

    def _menu(self, narrator: Narrator, steps: Sequence[int]) -> Menu | None:
        """None if there are no such steps."""
        scene = self._scene
        menu = narrator.text_words.menu(scene.view, scene.legal) if scene.your_turn else Menu(())
        for step in steps:
            if step >= len(menu.choices) or isinstance(then := menu.choices[step].then, Move):
                return None
            menu = then()
        return menu

    def _refuse(self, place: Place, reason: str) -> Screen:
        notice = self._full.refusal(reason) or self._language.say("That move is not allowed.")
        return self._page(Place(place.steps), notice, news=False)

    def _lay_out(self, narrator: Narrator, steps: Sequence[int]) -> _Layout:
        view, room = self._scene.view, self._room
        menu = self._menu(narrator, steps)
        assert menu is not None
        news = [] if steps else narrator.news()
        blocks = [] if view is None else narrator.text_words.board(view)
        return _Layout(
            [part for sentence in news for part in pages.prose(sentence, room, "news")],
            [part for block in blocks for part in pages.prose(block, room)],
            pages.prose(menu.prompt or narrator.prompt(), room),
            [pages.choice(key, choice.label, room) for key, choice in menu.keyed().items()],
        )

    def _page(self, place: Place, notice: str = "", news: bool = True) -> Screen:
        steps, shape = place.steps, self._shape
        head = [Part(clipped(notice, self._room))] if notice else []
        if self._scene.your_turn:
            foot = [self._back] if steps else []
        else:
            foot = [] if self._scene.over else [self._refresh]
        for longest, tight in _SQUEEZES[-1:] if place.start else _SQUEEZES:
            layout = self._lay_out(Narrator(self._scene, self._language, longest, tight), steps)
            whole = [*head, *layout.parts[0 if news else len(layout.news) :], *foot]
            if not place.start and pages.fits(whole, shape):
                return _screen(whole, Place(steps))

        parts = layout.parts
        board_at = len(layout.news)
        prompt_at = board_at + len(layout.board)
        # Whoever has chosen a step, or been refused, has just seen the board.
        first = prompt_at if steps or not news else 0
        start = place.start if first < place.start < len(parts) else first
        if start >= prompt_at + len(layout.prompt) and not head:
            again = [*layout.prompt, parts[start]]
            head = layout.prompt if len(pages.written(again)) <= self._room // 2 else []
        closing = [self._back] if self._scene.your_turn and start > board_at else foot
        if pages.fits(last := [*head, *parts[start:], *closing], shape):
            return _screen(last, Place(steps, start))

        taken = pages.fitting([self._more, *head, *parts[start:-1]], shape) - 1 - len(head)
        end = start + taken
        # The board and its choices go together if they can, after a page of news. But a page that
        # already shows a choice can be answered, so it is kept.
        unanswerable = not any(part.key for part in parts[start:end])
        if unanswerable and start < board_at < end and pages.fits(parts[board_at:] + foot, shape):
            end = board_at
        return _screen([*head, *parts[start:end], self._more], Place(steps, start, end))


def _turner(key: str, label: str) -> Part:
    return pages.choice(key, label, _LONGEST_TURNER)


def _screen(parts: Sequence[Part], place: Place) -> Screen:
    choices = [(part.key, part.label) for part in parts if part.key]
    return Screen(pages.written(parts), choices, place.cursor)
