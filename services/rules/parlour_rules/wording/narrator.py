"""Tells a scene, in the game's own words and the platform's."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from itertools import groupby
from typing import Any

from parlour_common.languages import Language
from parlour_rules.engine import Event, Result
from parlour_rules.engine.position import AnyGame
from parlour_rules.wording import platform
from parlour_rules.wording.names import seat_names
from parlour_rules.wording.scene import PlatformEvent, Scene
from parlour_rules.wording.words import TextWords, Words

LONGEST_NAME = 64

# A screen's last line says as much as these would.
_NOT_NEWS = ("joined", "unseated", "started", "finished", "cancelled", "voided")
_MOST_NEWS = 40


@cache
def words_for(rules: type[AnyGame]) -> type[Words[Any, Any]]:
    """`WORDS` in the module `<game's module>_words`, if there is one."""
    module = f"{rules.__module__}_words"
    found: type[Words[Any, Any]] = import_module(module).WORDS if find_spec(module) else Words
    return found


def has_screen(rules: type[AnyGame]) -> bool:
    return issubclass(words_for(rules), TextWords)


def how_to_play(rules: type[AnyGame], language: Language) -> str:
    paragraphs = "\n\n".join(map(language.say, words_for(rules).how_to_play))
    return paragraphs or language.plain(rules.facts.summary)


class Narrator:
    def __init__(
        self, scene: Scene, language: Language, longest: int = LONGEST_NAME, tight: bool = False
    ) -> None:
        self.scene = scene
        names = seat_names(language, scene.sitters, longest)
        self.words = words_for(scene.rules)(language, names, scene.you, tight, scene.options)

    @property
    def text_words(self) -> TextWords[Any, Any]:
        assert isinstance(self.words, TextWords), "only for a game that has a screen"
        return self.words

    def sentences(self) -> list[str]:
        """One for each of the scene's events."""
        told = []
        # A seat that was given up has another name now, or none.
        vacated = set()
        for event in reversed(self.scene.events):
            if isinstance(event, PlatformEvent) and event.seat is not None:
                sitter = self.scene.sitters[event.seat]
                if event.type == "unseated" or not (sitter.name or sitter.bot):
                    vacated.add(event.seat)
                if event.type == "joined" and event.seat in vacated:
                    event = PlatformEvent("joined")
            told.append(self._sentence(event))
        return told[::-1]

    def news(self) -> list[str]:
        """The events as a screen tells them."""
        words, told = self.text_words, []
        events = filter(self._is_news, self.scene.events)
        for own, run in groupby(events, lambda event: isinstance(event, Event)):
            if own:
                told += words.news([event for event in run if isinstance(event, Event)])
            else:
                told += map(self._sentence, run)
        return told[-_MOST_NEWS:]

    def status(self) -> str:
        """What is asked of the reader, or whom they are waiting for, or how it ended."""
        words, scene = self.words, self.scene
        if (seat := scene.draw_offered_by) is not None and not scene.over:
            offer = words.did(seat, "You offered a draw.", "{name} offered a draw.")
            return f"{offer} {self.prompt()}"
        return self.prompt()

    def prompt(self) -> str:
        words, scene = self.words, self.scene
        if result := self.result():
            return result
        if scene.view is None:
            return words.say("Waiting for players.")
        if scene.your_turn:
            return words.prompt(scene.view, scene.legal)
        names = words.listed(words.names[seat] for seat in scene.to_act)
        if scene.you in scene.left:
            return words.say("You are out of this match. Waiting for {names}.", names=names)
        return words.say("Waiting for {names}.", names=names)

    def result(self) -> str | None:
        scene = self.scene
        if scene.result and scene.cancel_reason == "voided":
            return f"{self._outcome(scene.result)} {self._sentence(PlatformEvent('voided'))}"
        if scene.cancel_reason:
            return platform.cancelled(self.words, scene.cancel_reason)
        return self._outcome(scene.result) if scene.result else None

    def refusal(self, reason: str) -> str | None:
        if self.scene.view is not None and (told := self.words.refusal(reason, self.scene.view)):
            return told
        return self.words.say(platform.REFUSALS[reason]) if reason in platform.REFUSALS else None

    def _outcome(self, result: Result) -> str:
        why = self.words.ending(result) or platform.ending(self.words, result, self.scene.left)
        return platform.outcome(self.words, result, why)

    def _sentence(self, event: Event | PlatformEvent) -> str:
        words = self.words
        if isinstance(event, Event):
            told = words.sentence(event)
        else:
            told = self._outcome(event.result) if event.result else platform.sentence(words, event)
        if told:
            return told
        if event.seat is None:
            return words.say("Play went on.")
        return words.did(event.seat, "You played.", "{name} played.")

    def _is_news(self, event: Event | PlatformEvent) -> bool:
        words = self.text_words
        if isinstance(event, PlatformEvent):
            # The result says who left last.
            final = self.scene.result and self.scene.result.reason == event.reason
            ended_it = final and event.type == "leave" and event.seat in self.scene.left[-1:]
            return event.type not in _NOT_NEWS and not ended_it
        return not (words.tight and event.seat == words.you and isinstance(event, words.echoes))
