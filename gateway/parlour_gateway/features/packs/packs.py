"""Keeps the packs that apps upload."""

from msgspec import Struct
from msgspec.structs import astuple
from sqlalchemy import select

from parlour.rules.v1 import rules_pb2 as pb
from parlour_common.database import Database, Tx, insert, param
from parlour_common.errors import Unavailable
from parlour_common.ids import is_id
from parlour_common.times import now_ms
from parlour_gateway.access.audit import Author
from parlour_gateway.base.problems import invalid
from parlour_gateway.base.shapes import MOST_OPTIONS_BYTES, Object, object_text
from parlour_gateway.features.packs.tables import pack_contents, packs

_p, _c = packs.c, pack_contents.c
_facts = (_c.hash, _c.kind, _c.language, _c.licence, _c.source, _c.size)
_ALL = (
    select(*_facts, _p.name, _p.ranked_only)
    .join_from(packs, pack_contents, _p.hash == _c.hash)
    .where(_p.app_id == param("app"))
    .order_by(_p.name)
)
_NAMED = _ALL.where(_p.name == param("name"))
_FACTS = select(*_facts).where(_c.hash == param("hash"))
_CONTENT = select(_c.content).where(_c.hash == param("hash"))
_ADD_CONTENT = insert(pack_contents).on_conflict_do_nothing()
_put = insert(packs)
_PUT = _put.on_conflict_do_update(
    index_elements=list(packs.primary_key),
    set_={name: _put.excluded[name] for name in ("hash", "ranked_only", "updated_at")},
)


class PackFacts(Struct):
    hash: str
    kind: str
    language: str
    licence: str
    source: str
    count: int


class Pack(PackFacts):
    name: str
    ranked_only: bool = False
    built_in: bool = False

    def __post_init__(self) -> None:
        self.ranked_only = bool(self.ranked_only)


def facts_of(pack: pb.Pack) -> tuple[str, str, str, str, str, int]:
    return pack.hash, pack.kind, pack.language, pack.licence, pack.source, pack.count


class Packs:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def all(self, app_id: str) -> list[Pack]:
        return [Pack(*row) for row in await self._database.all(_ALL, app=app_id)]

    async def named(self, app_id: str, name: str) -> Pack | None:
        row = await self._database.one(_NAMED, app=app_id, name=name)
        return Pack(*row) if row else None

    async def facts(self, hash: str) -> PackFacts | None:
        row = await self._database.one(_FACTS, hash=hash)
        return PackFacts(*row) if row else None

    async def content(self, hash: str) -> bytes:
        if row := await self._database.one(_CONTENT, hash=hash):
            return bytes(row.content)
        raise Unavailable(f"rules: this replica lacks the built-in pack {hash}")

    async def terms(
        self, app_id: str, game: str, seats: int | None, options: Object, *, casual: bool
    ) -> pb.Terms:
        """For the rules service, with the options checked for size and their pack found."""
        return pb.Terms(
            game=game,
            seats=seats,
            options_json=object_text("options", options, MOST_OPTIONS_BYTES),
            pack_hash=await self._chosen(app_id, options, casual),
        )

    async def _chosen(self, app_id: str, options: Object, casual: bool) -> str:
        """The hash of the app's pack that `options` name. Empty leaves it to the rules service."""
        name = options.get("pack")
        if not isinstance(name, str) or not is_id(name):
            return ""
        pack = await self.named(app_id, name)
        if pack and pack.ranked_only and casual:
            raise invalid("options.pack", f"The pack {name!r} is only for ranked play.")
        return pack.hash if pack else ""

    async def draft(self, app_id: str, name: str, read: pb.Pack, ranked_only: bool | None) -> Pack:
        """The pack as it would stand under this name."""
        if ranked_only is None:
            # Mending a prize quiz's typo must not open it to casual play.
            before = await self.named(app_id, name)
            ranked_only = before is not None and before.ranked_only
        return Pack(*facts_of(read), name, ranked_only)

    async def put(self, author: Author, pack: Pack, content: bytes) -> None:
        facts = dict(zip((column.name for column in _facts), astuple(pack), strict=False))
        entry = {"name": pack.name, "hash": pack.hash, "ranked_only": pack.ranked_only}

        def put(tx: Tx) -> None:
            tx.run(_ADD_CONTENT, **facts, content=content)
            tx.run(_PUT, **entry, app_id=author.app_id, updated_at=now_ms())
            author.record(tx, "pack.put", pack.name, after=pack)

        await self._database.write(put)
