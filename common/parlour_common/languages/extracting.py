"""Finds the messages in source files, and brings a PO file up to date with them."""

import ast
from collections.abc import Iterator
from copy import deepcopy
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import write_po

from parlour_common.languages.po_files import read_catalog
from parlour_common.languages.scripts import Found, messages_in_script
from parlour_common.languages.shelf import SHIPPED


def add_module(catalog: Catalog, path: Path) -> None:
    nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
    calls = [node for node in nodes if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        for context, message in _messages_in(call):
            place = f"{path.parent.name}/{path.name}"
            catalog.add(message, locations=[(place, 0)], context=context)


def add_script(catalog: Catalog, path: Path) -> None:
    for context, message in messages_in_script(path.read_text(encoding="utf-8")):
        catalog.add(message, locations=[(f"web/{path.name}", 0)], context=context)


def _messages_in(call: ast.Call) -> Iterator[Found]:
    """Babel's own extractor takes one message from a call, and `did` has two."""
    name = getattr(call.func, "attr", None) or getattr(call.func, "id", None)
    match name, [_literal(argument) for argument in call.args]:
        case "say" | "later", [str(message)]:
            yield None, message
        case "term", [str(context), str(message)]:
            yield context, message
        case "count", [_, str(one), str(many)]:
            yield None, (one, many)
        case ("did", [_, yours, theirs]) | ("did_count", [_, _, yours, theirs]):
            yield from ((None, message) for message in (yours, theirs) if message)


def _literal(node: ast.expr) -> str | tuple[str, str] | None:
    match node:
        case ast.Constant(str(text)):
            return text
        case ast.Tuple([ast.Constant(str(one)), ast.Constant(str(many))]):
            return one, many
    return None


def _blank(path: Path) -> Catalog:
    """A file that rewords a shipped language keeps its plural rule, which may not be Babel's."""
    catalog = Catalog(path.stem.replace("-", "_"))
    if (shipped := SHIPPED / path.name).exists():
        catalog.mime_headers = [("Plural-Forms", read_catalog(shipped).plural_forms)]
    return catalog


def update(path: Path, source: Catalog, project: str, header: str) -> None:
    """Makes the file if need be. Outside Parlour's own, what `source` has dropped stays as `#~`."""
    if path.exists():
        catalog = read_catalog(path)
    else:
        catalog = _blank(path)
        catalog.header_comment = header
    # Babel would share a new message between the two.
    catalog.update(deepcopy(source), no_fuzzy_matching=True, update_creation_date=False)
    catalog.project, catalog.fuzzy = project, False
    written, is_shipped = BytesIO(), path.resolve().parent == SHIPPED.resolve()
    write_po(written, catalog, width=100, ignore_obsolete=is_shipped, include_lineno=False)
    path.write_bytes(written.getvalue())
