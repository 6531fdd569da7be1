"""Reads and checks PO files."""

from codecs import BOM_UTF8
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po

from parlour_common.errors import StartupError


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    """A message's one form, or its singular and plurals."""
    return (text,) if isinstance(text, str) else tuple(text or ("",))


def placeholders(*texts: str) -> set[str]:
    """Each `{field}` as it is written. Raises `ValueError` at a stray brace."""
    return {
        field + (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "")
        for text in texts
        for _, field, spec, conversion in Formatter().parse(text)
        if field is not None
    }


def is_translated(message: Message) -> bool:
    return all(forms(message.string)) and not message.fuzzy


def read_catalog(path: Path) -> Catalog:
    lines = path.read_bytes().removeprefix(BOM_UTF8).splitlines()
    try:
        return read_po(lines, path.stem.replace("-", "_"), abort_invalid=True)
    except PoFileError as error:
        raise ValueError(f"line {error.lineno + 1} is not in the PO format") from None
    except UnicodeDecodeError as error:
        raise ValueError(f"it is not in its header's charset, {error.encoding}") from None


def compiled(path: Path) -> bytes:
    """The file's finished translations, in the form that `gettext` reads."""
    try:
        catalog = read_catalog(path)
        for message in [message for message in catalog if message.id]:
            if is_translated(message):
                _check(message)
            else:
                catalog.delete(message.id, message.context)
        write_mo(written := BytesIO(), catalog)
        _check_plural_rule(written.getvalue())
    except (OSError, ValueError, LookupError, ArithmeticError) as error:
        cause = " ".join(str(error).split()).rstrip(".")
        raise StartupError(f"{path} will not do as a translation: {cause}.") from None
    return written.getvalue()


def _check(message: Message) -> None:
    english = forms(message.id)
    known = placeholders(*english) | ({"n"} if message.pluralizable else set())
    try:
        unknown = placeholders(*forms(message.string)) - known
    except ValueError:
        raise ValueError(f"line {message.lineno} has a stray brace") from None
    if unknown:
        raise ValueError(f"line {message.lineno} has {{{min(unknown)}}}, which its msgid lacks")


def _check_plural_rule(written: bytes) -> None:
    """A rule that cannot be worked out must fail now, not in a player's request."""
    messages = GNUTranslations(BytesIO(written))
    for n in range(200):
        messages.ngettext("one", "many", n)
