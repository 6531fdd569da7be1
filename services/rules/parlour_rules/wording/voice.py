"""Speaks to one seat, in one language. Messages are extracted by these methods' names."""

from collections.abc import Iterable, Sequence

from parlour_common.languages import Language
from parlour_rules.engine import Seat

_TIGHT_QUOTE = 24


class Voice:
    """Give each method whole sentences: other languages change the verb with who did it."""

    def __init__(
        self, language: Language, names: Sequence[str], you: Seat | None, tight: bool = False
    ) -> None:
        self.say = language.say
        self.term = language.term
        self.count = language.count
        self.names = names
        # None for a spectator.
        self.you = you
        # Set when a screen would not fit otherwise. Say the same in less room, if you can.
        self.tight = tight

    def did(self, seat: Seat | None, yours: str, theirs: str, /, **fields: object) -> str:
        """`yours` if the seat is the reader's, or else `theirs`, with the field `{name}`."""
        assert seat is not None
        return self.say(yours if seat == self.you else theirs, name=self.names[seat], **fields)

    def did_count(
        self,
        seat: Seat | None,
        n: int,
        yours: tuple[str, str],
        theirs: tuple[str, str],
        /,
        **fields: object,
    ) -> str:
        """As `did`, with a singular and a plural of each, and the field `{n}`."""
        assert seat is not None
        one, many = yours if seat == self.you else theirs
        return self.count(n, one, many, name=self.names[seat], **fields)

    def who(self, seat: Seat) -> str:
        """A seat's label on a board or in a list. It is never the subject of a sentence."""
        return self.say("You") if seat == self.you else self.names[seat]

    def listed(self, items: Iterable[object]) -> str:
        """As in "a1, b2 and c3"."""
        *most, last = map(str, items)
        return self.say("{most} and {last}", most=", ".join(most), last=last) if most else last

    def by_seat(self, values: Iterable[object]) -> str:
        """As in "You 12, Ama 9". A seat whose value is None is left out."""
        return ", ".join(
            f"{self.who(seat)} {value}" for seat, value in enumerate(values) if value is not None
        )

    def quote(self, text: str) -> str:
        """A pack's or a player's text that play does not depend on, so that it may be shortened."""
        text = " ".join(text.split())
        return clipped(text, _TIGHT_QUOTE) if self.tight else text


def clipped(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 2].rstrip() + ".."
