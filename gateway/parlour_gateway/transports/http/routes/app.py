from msgspec import Struct, structs

from parlour_gateway.access.apps import App, Apps
from parlour_gateway.access.callers import Caller
from parlour_gateway.access.scopes import Scope
from parlour_gateway.base.shapes import Page, Request
from parlour_gateway.features.audit.reading import AuditFilter, AuditLog, AuditRow
from parlour_gateway.features.overview.overviews import Overview, Overviews
from parlour_gateway.transports.http.routing import route


class AppSettings(Struct):
    id: str
    name: str
    public_key: str
    guests: bool
    guests_ranked: bool
    players_may_rename: bool


class AppChange(Request):
    guests: bool | None = None
    guests_ranked: bool | None = None
    players_may_rename: bool | None = None


def _shown(app: App) -> AppSettings:
    return AppSettings(app.id, app.name, app.public_key, **app.switches)


class AppRoutes:
    """App"""

    def __init__(self, apps: Apps, overviews: Overviews, audit: AuditLog) -> None:
        self._overviews = overviews
        self._audit = audit
        self._apps = apps

    @route("GET /v1/app", Scope.READ)
    async def get_app(self, caller: Caller) -> AppSettings:
        """The app's settings"""
        return _shown(caller.app)

    @route("PATCH /v1/app", Scope.CONFIGURE)
    async def update_app(self, caller: Caller, body: AppChange) -> AppSettings:
        """Change the app's settings

        Turning `guests` off stops guests signing in. Tokens already issued last until they expire.
        """
        return _shown(await self._apps.set(caller.author, structs.asdict(body)))

    @route("GET /v1/app/overview", Scope.READ)
    async def get_overview(self, caller: Caller) -> Overview:
        """How the app has done in each of the last 30 days"""
        return await self._overviews.of(caller.app.id)

    @route("GET /v1/audit", Scope.READ)
    async def list_audit(self, caller: Caller, query: AuditFilter) -> Page[AuditRow]:
        """What keys, staff and the command line have changed, newest first"""
        return await self._audit.page(caller.app.id, query)
