from parlour_gateway.access.admission import Lane
from parlour_gateway.access.callers import Caller
from parlour_gateway.access.scopes import Scope
from parlour_gateway.base.shapes import Page, Slug
from parlour_gateway.features.packs.packs import Pack, Packs
from parlour_gateway.features.packs.uploads import PackWithItems, Upload, UploadedPack, Uploads
from parlour_gateway.transports.http.routing import route


class PackRoutes:
    """Content packs"""

    def __init__(self, packs: Packs, uploads: Uploads) -> None:
        self._packs = packs
        self._uploads = uploads

    @route("PUT /v1/packs/{name}", Scope.CONFIGURE, most_bytes=5 * 1024 * 1024, lane=Lane.BULK)
    async def put_pack(
        self, caller: Caller, name: Slug, query: Upload, body: bytes
    ) -> UploadedPack:
        """Upload a quiz or a word list

        The body is the file as it was saved: a workbook, CSV, JSON or text. It replaces any pack of
        this name, for new matches only. A 422 lists up to 100 `faults`.
        """
        return await self._uploads.put(caller.author, name, query, body)

    @route("GET /v1/packs", Scope.READ)
    async def list_packs(self, caller: Caller) -> Page[Pack]:
        """The app's packs, on one page"""
        return Page(await self._packs.all(caller.app.id))

    @route("GET /v1/packs/{name}", Scope.CONFIGURE, lane=Lane.BULK)
    async def get_pack(self, caller: Caller, name: str) -> PackWithItems:
        """One of the app's packs, or a built-in one, with its items"""
        return await self._uploads.download(caller.app.id, name)
