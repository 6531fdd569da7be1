from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Raw, Struct, structs

from parlour.rules.v1 import rules_pb2 as pb
from parlour_gateway.access.callers import Caller
from parlour_gateway.games.rules import Rules
from parlour_gateway.packs.packs import Pack, Packs, facts_of
from parlour_gateway.problems import not_found
from parlour_gateway.routing import Who, route
from parlour_gateway.shapes import Page, Slug

Detail = Annotated[str, Meta(max_length=1000)]


class Upload(Struct):
    kind: Literal["questions", "categories", "words"]
    ranked_only: Annotated[
        bool | None, Meta(description="Left out: as it was, or false for a new pack.")
    ] = None
    language: Detail = ""
    licence: Detail = ""
    source: Detail = ""
    encoding: Annotated[
        Literal["", "url3986", "base64"], Meta(description="For an Open Trivia DB response.")
    ] = ""


class UploadedPack(Pack):
    """`skipped` counts rows passed over, such as words outside the alphabet."""

    skipped: int = 0


class _Items(Struct):
    items: Raw


class PackWithItems(Pack, kw_only=True):
    """Saved as a file, this can be uploaded again, or passed to `parlour verify --pack`."""

    items: Annotated[Raw, Meta(extra_json_schema={"type": "array"})]


class PackRoutes:
    """Content packs"""

    def __init__(self, packs: Packs, rules: Rules) -> None:
        self._packs = packs
        self._rules = rules

    @route("PUT /v1/packs/{name}", Who.SECRET, most_bytes=5 * 1024 * 1024)
    async def put_pack(
        self, caller: Caller, name: Slug, query: Upload, body: bytes
    ) -> UploadedPack:
        """Upload a pack as CSV or JSON

        The body is the file. It replaces any pack of this name, for new matches only.
        """
        read = await self._rules.read_pack(
            pb.ReadPackRequest(
                file=body,
                kind=query.kind,
                language=query.language,
                licence=query.licence,
                source=query.source,
                encoding=query.encoding,
            )
        )
        pack = await self._packs.put(
            caller.app.id, name, read.pack, read.content, query.ranked_only
        )
        return UploadedPack(**structs.asdict(pack), skipped=read.skipped)

    @route("GET /v1/packs", Who.SECRET)
    async def list_packs(self, caller: Caller) -> Page[Pack]:
        """The app's packs, on one page"""
        return Page(await self._packs.all(caller.app.id))

    @route("GET /v1/packs/{name}", Who.SECRET)
    async def get_pack(self, caller: Caller, name: str) -> PackWithItems:
        """One of the app's packs, or a built-in one, with its items"""
        if pack := await self._packs.named(caller.app.id, name):
            content = await self._packs.content(pack.hash)
        else:
            reply = await self._rules.list_packs(name)
            found = [one for one in reply.packs if one.name == name]
            if not found:
                raise not_found("pack")
            pack, content = Pack(*facts_of(found[0]), name, built_in=True), reply.content
        items = msgspec.json.decode(content, type=_Items).items
        return PackWithItems(**structs.asdict(pack), items=items)
