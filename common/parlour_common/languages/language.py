"""One language's messages. `extracting.py` finds them by these methods' names."""

from functools import cached_property
from gettext import NullTranslations

from parlour_common.languages import gsm


def later(message: str) -> str:
    """Marks a message that is kept in a table, and given to `say` when it is needed."""
    return message


class Language:
    """Fields are put in after translation, so a name or a pack's text is never altered."""

    def __init__(self, code: str, messages: NullTranslations, folded: bool = False) -> None:
        self.code = code
        self._messages = messages
        self._folded = folded

    @cached_property
    def for_gsm(self) -> "Language":
        """The same, spelt as far as it can be in the basic alphabet of SMS and USSD."""
        return Language(self.code, self._messages, folded=True)

    def say(self, message: str, /, **fields: object) -> str:
        return self._fill(self._messages.gettext(message), fields)

    def term(self, context: str, message: str, /, **fields: object) -> str:
        """For English that means different things in different places, such as "Draw"."""
        return self._fill(self._messages.pgettext(context, message), fields)

    def count(self, n: int, one: str, many: str, /, **fields: object) -> str:
        """The form that suits `n`, which is also the field `{n}`."""
        return self._fill(self._messages.ngettext(one, many, abs(n)), {"n": n, **fields})

    def plain(self, text: str) -> str:
        """Text that has no fields, and so may hold a brace: a game's name, or its summary."""
        return self._messages.gettext(text)

    def unfilled(self, context: str | None, message: str) -> str:
        """With its fields still in it, for a browser to fill."""
        return self._messages.pgettext(context, message) if context else self.plain(message)

    def unfilled_count(self, n: int, one: str, many: str) -> str:
        return self._messages.ngettext(one, many, n)

    def _fill(self, message: str, fields: dict[str, object]) -> str:
        return (gsm.fold(message) if self._folded else message).format_map(fields)


ENGLISH = Language("en", NullTranslations())
