"""Has the rules service read an uploaded file, and gives a pack back whole."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Raw, Struct, structs

from parlour.rules.v1 import rules_pb2 as pb
from parlour_common.errors import Unavailable
from parlour_gateway.access.audit import Author
from parlour_gateway.base.problems import invalid, not_found
from parlour_gateway.core.rules.client import RulesClient
from parlour_gateway.features.packs.packs import Pack, Packs, facts_of

Detail = Annotated[str, Meta(max_length=1000)]
RawList = Annotated[Raw, Meta(extra_json_schema={"type": "array", "items": {}})]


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
    charset: Annotated[
        Detail, Meta(description="Such as `windows-1252` or `macintosh`. Left out: detected.")
    ] = ""
    columns: Annotated[
        Detail,
        Meta(description="Each column's heading, or number: `question:Frage,correct_answer:3`."),
    ] = ""
    dry_run: Annotated[bool, Meta(description="Gives the same answer, and stores nothing.")] = False


class SkippedRows(Struct):
    """Rows that no game can use. `rows` numbers the first 100.

    `reason` is `true_or_false`, `several_answers`, `too_few_options`, `too_many_options`,
    `not_multiple_choice` or `not_a_word`.
    """

    reason: str
    detail: str
    count: int
    rows: list[int]


class RowFault(Struct):
    row: int
    column: str
    detail: str


class UploadedPack(Pack, kw_only=True):
    """The pack, and how its file was read.

    `skipped` counts the rows in `skips`. `charset` is null for a workbook, which has `sheets`.
    `sample` has up to five items, from the first to the last.
    """

    skipped: int = 0
    skips: list[SkippedRows]
    layout: str
    charset: str | None
    sheets: list[str]
    sample: RawList
    dry_run: bool


class _Items(Struct):
    items: Raw


class PackWithItems(Pack, kw_only=True):
    """Saved as a file, this can be uploaded again, or passed to `parlour verify --pack`."""

    items: RawList


async def keep(
    packs: Packs,
    author: Author,
    name: str,
    read: pb.ReadPackResponse,
    ranked_only: bool | None,
    dry_run: bool,
) -> UploadedPack:
    pack = await packs.draft(author.app_id, name, read.pack, ranked_only)
    if not dry_run:
        await packs.put(author, pack, read.content)
    return UploadedPack(
        **structs.asdict(pack),
        skipped=read.skipped,
        skips=[SkippedRows(one.reason, one.detail, one.count, [*one.rows]) for one in read.skips],
        layout=read.layout,
        charset=read.charset or None,
        sheets=[*read.sheets],
        sample=Raw(read.sample_json or "[]"),
        dry_run=dry_run,
    )


class Uploads:
    def __init__(self, packs: Packs, rules: RulesClient) -> None:
        self._packs = packs
        self._rules = rules

    async def put(self, author: Author, name: str, query: Upload, body: bytes) -> UploadedPack:
        read = await self._rules.read_pack(
            pb.ReadPackRequest(
                file=body,
                kind=query.kind,
                language=query.language,
                licence=query.licence,
                source=query.source,
                encoding=query.encoding,
                charset=query.charset,
                columns=query.columns,
                list_faults=True,
            )
        )
        if read.HasField("refusal"):
            faults = [RowFault(one.row, one.column, one.detail) for one in read.faults]
            raise invalid(read.refusal.field, read.refusal.detail, faults=faults)
        if not read.layout and (query.charset or query.columns):
            raise Unavailable("rules: this replica is too old to take charset or columns")
        return await keep(self._packs, author, name, read, query.ranked_only, query.dry_run)

    async def download(self, app_id: str, name: str) -> PackWithItems:
        if pack := await self._packs.named(app_id, name):
            content = await self._packs.content(pack.hash)
        else:
            reply = await self._rules.list_packs(name)
            found = [one for one in reply.packs if one.name == name]
            if not found:
                raise not_found("pack")
            pack, content = Pack(*facts_of(found[0]), name, built_in=True), reply.content
        items = msgspec.json.decode(content, type=_Items).items
        return PackWithItems(**structs.asdict(pack), items=items)
