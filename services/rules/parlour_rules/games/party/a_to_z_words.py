"""A to Z in words."""

import re
from collections.abc import Sequence

from parlour_rules.engine import Event
from parlour_rules.games.party.a_to_z import (
    SHORTEST,
    Answer,
    Answered,
    AnyMove,
    Called,
    Done,
    Judged,
    Options,
    Start,
    TurnEnded,
    View,
    Vote,
    Voted,
)
from parlour_rules.games.party.party_words import ENDINGS, REFUSALS, bare
from parlour_rules.packs import LANGUAGES
from parlour_rules.wording import Choice, Menu, TextWords, later, squashed


class AToZWords(TextWords[View, AnyMove]):
    options: Options
    how_to_play = (
        later(
            "Everyone has an alphabet to clear. On your turn you get a category and 30 seconds. "
            "Name things in it, one at a time, each beginning with a letter that you still need. "
            "Answer in the language of the categories."
        ),
        later(
            "An answer on the game's list clears its letter at once. The other players vote on "
            "the rest, and an answer stands unless more than half of them reject it."
        ),
        later(
            "Each letter cleared is a point. The highest score wins after five rounds, or after "
            "the round in which someone clears a whole alphabet."
        ),
    )
    endings = ENDINGS | {"alphabet_complete": later("a whole alphabet was cleared")}
    refusals = REFUSALS | {
        "bad_length": later("An answer has at least two letters."),
        "letter_not_lit": later("Begin with one of the letters that are left."),
        "not_pending": later("Use only the first letters of the answers shown."),
    }

    def sentence(self, event: Event) -> str | None:
        match event:
            case Called(seat, _, category):
                return self.did(
                    seat,
                    "Your category: {category}.",
                    "{name}'s category: {category}.",
                    category=category,
                )
            case Answered():
                return self.answered(event)
            case Voted(seat):
                return self.did(seat, "You voted.", "{name} voted.")
            case Judged(seat, text, letter, True):
                return self.did(
                    seat,
                    'Your "{text}" was accepted, and clears {letter}.',
                    '{name}\'s "{text}" was accepted, and clears {letter}.',
                    text=self.quote(text),
                    letter=letter.upper(),
                )
            case Judged(seat, text):
                return self.did(
                    seat,
                    'Your "{text}" was voted down.',
                    '{name}\'s "{text}" was voted down.',
                    text=self.quote(text),
                )
            case TurnEnded(seat, score):
                return self.did_count(
                    seat,
                    score,
                    ("Your turn ended on {n} point.", "Your turn ended on {n} points."),
                    ("{name}'s turn ended on {n} point.", "{name}'s turn ended on {n} points."),
                )
        return None

    def answered(self, event: Answered) -> str:
        seat, text = event.seat, self.quote(event.text)
        if event.outcome == "cleared":
            return self.did(
                seat,
                'You cleared {letter} with "{text}".',
                '{name} cleared {letter} with "{text}".',
                letter=event.letter.upper(),
                text=text,
            )
        if event.outcome == "pending":
            return self.did(
                seat,
                'Your "{text}" goes to a vote.',
                '{name}\'s "{text}" goes to a vote.',
                text=text,
            )
        return self.did(
            seat, 'Your "{text}" is not listed.', '{name}\'s "{text}" is not listed.', text=text
        )

    def news(self, events: Sequence[Event]) -> list[str]:
        """The vote on the reader's answers, and the latest event. The board has the scores."""
        judged = [one for one in events if isinstance(one, Judged) and one.seat == self.you]
        told = []
        if stood := [one.letter.upper() for one in judged if one.cleared]:
            told.append(self.say("The vote gave you {letters}.", letters=self.listed(stood)))
        if fell := [one.letter.upper() for one in judged if not one.cleared]:
            told.append(self.say("The vote denied you {letters}.", letters=self.listed(fell)))
        latest = [one for one in events[-1:] if not isinstance(one, Called | Judged)]
        if self.tight:
            latest = [one for one in latest if one.seat == self.you]
        return told + super().news(latest)

    def prompt(self, view: View, legal: Sequence[AnyMove]) -> str:
        if view.phase == "answer":
            return self.say("Name one for each letter that is left.")
        if view.phase == "vote":
            return self.say("Vote: do these answers fit the category?")
        return self.count(
            self.options.seconds,
            "Ready? You will have {n} second to name things in a category.",
            "Ready? You will have {n} seconds to name things in a category.",
        )

    def board(self, view: View) -> list[str]:
        if view.phase is None:
            return []
        if view.phase == "ready":
            round = self.say("Round {n}/{total}.", n=view.round, total=self.options.rounds)
            return [f"{round} {self.by_seat(view.scores)}"]
        category = self.say("Category: {category}", category=view.category)
        if view.phase == "vote":
            answers = (text[0].upper() + text[1:] for _, text in sorted(view.pending.items()))
            return [category, ", ".join(answers)]
        # Run together, Yoruba's G and GB could not be told apart.
        gap = "" if self.tight and all(len(letter) == 1 for letter in view.lit) else " "
        return [category, self.say("Begins with: {letters}", letters=gap.join(view.lit).upper())]

    def menu(self, view: View, legal: Sequence[AnyMove]) -> Menu:
        if view.phase == "ready":
            return Menu([Choice(self.term("a to z", "Start"), Start())])
        if view.phase == "answer":
            return Menu(
                [Choice(self.say("End my turn"), Done())],
                self.say("Type an answer."),
                # Padded, a single letter is told that it is too short.
                lambda text: Answer(bare(text).ljust(SHORTEST)),
            )
        accept, reject = Vote(()), Vote(tuple(view.pending))
        if len(view.pending) == 1:
            yes, no = self.say("It fits"), self.say("It does not fit")
            return Menu(
                [Choice(yes, accept), Choice(no, reject)], self.say("Does this answer fit?")
            )
        return Menu(
            [Choice(self.say("Accept all"), accept), Choice(self.say("Reject all"), reject)],
            self.say("Type the first letters of any to reject."),
            lambda text: whole_vote(view, text) or vote(view, text),
        )

    def notation(self, view: View, move: AnyMove) -> str:
        match move:
            case Answer(text):
                return text
            case Vote(reject):
                return "reject" if reject == tuple(view.pending) else " ".join(reject) or "accept"
            case Done():
                return "done"
        return "start"

    def read(self, view: View, text: str) -> Vote | None:
        return whole_vote(view, text) if view.phase == "vote" else None


def whole_vote(view: View, text: str) -> Vote | None:
    return {"accept": Vote(()), "reject": Vote(tuple(view.pending))}.get(squashed(text))


def vote(view: View, text: str) -> Vote | None:
    """Rejects each answer that is typed out, or whose letter is."""
    # The view does not name the pack's language, but only Yoruba has letters beyond a to z.
    english = all(letter in LANGUAGES["en"].alphabet for letter in view.pending)
    language = LANGUAGES["en" if english else "yo"]
    letter_of = {bare(language.fold(answer)): letter for letter, answer in view.pending.items()}
    letters: list[str] = []
    for part in map(bare, language.fold(text).split(",")):
        for word in [part] if part in letter_of else re.split(r"[ .;/-]+", part):
            letters += [letter_of[word]] if word in letter_of else language.letters(word)
    return Vote(tuple(dict.fromkeys(letters))) if letters else None


WORDS = AToZWords
