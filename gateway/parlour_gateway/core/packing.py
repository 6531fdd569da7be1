"""Packs rows of `steps` into a bundle, losing nothing and knowing nothing of any game.

A bundle is xz around a MessagePack map of each column's values. Like values lie together, and
so shrink better.
"""

import lzma
from collections.abc import Sequence
from typing import Any

import msgspec

from parlour_common.database import Row
from parlour_gateway.core.tables import steps

Columns = dict[str, list[Any]]

# A column that `steps` gains is packed too, and `unpack` must then give older bundles its default.
STEP_COLUMNS = [column.name for column in steps.c if column is not steps.c.match_id]
# A bundle closes at this size, so that none takes long to read, pack or unpack.
BUNDLE_BYTES = 512 * 1024

# The window spans a whole bundle, so even a large state is stored as what it changes.
_FILTERS = [{"id": lzma.FILTER_LZMA2, "preset": 2, "dict_size": 2 * BUNDLE_BYTES}]


def columns_of(rows: Sequence[Row]) -> Columns:
    return dict(zip(rows[0]._fields, map(list, zip(*rows, strict=True)), strict=True))


def pack(columns: Columns) -> bytes:
    return lzma.compress(msgspec.msgpack.encode(columns), check=lzma.CHECK_CRC32, filters=_FILTERS)


def unpack(packed: bytes) -> tuple[Columns, int]:
    """The columns, and their size. Damage raises what it does in any other stored value."""
    try:
        plain = lzma.decompress(packed, lzma.FORMAT_XZ)
    except lzma.LZMAError as error:
        raise msgspec.DecodeError(f"A compacted part is damaged: {error}.") from None
    return msgspec.msgpack.decode(plain, type=Columns), len(plain)
