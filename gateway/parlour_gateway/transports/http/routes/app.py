from msgspec import Struct, structs

from parlour_gateway.access.apps import SWITCHES, App, Apps
from parlour_gateway.access.callers import Caller
from parlour_gateway.access.scopes import Scope
from parlour_gateway.base.shapes import Request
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
    switches = (bool(getattr(app, name)) for name in SWITCHES)
    return AppSettings(app.id, app.name, app.public_key, *switches)


class AppRoutes:
    """App"""

    def __init__(self, apps: Apps) -> None:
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
        return _shown(await self._apps.set(caller.app.id, structs.asdict(body)))
