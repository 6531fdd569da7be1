"""The `parlour` command. Each command imports what it needs, so that none loads every service."""

import asyncio
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import msgspec
import typer
from typer import Argument, Option

from parlour_cli import games
from parlour_cli.process import complain
from parlour_common.errors import StartupError, Unavailable
from parlour_common.settings import Settings, read_settings


def _group(help: str) -> typer.Typer:
    return typer.Typer(
        help=help, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False
    )


app = _group("Parlour referees games for other people's apps.")
apps = _group("Create apps, and manage their keys.")
packs = _group("Import content packs.")
staff = _group("Say who may use the console.")
app.add_typer(apps, name="apps")
app.add_typer(staff, name="staff")
app.add_typer(packs, name="packs")
app.add_typer(studio := _group("Write and check a game of your own."), name="games")
for command in games.COMMANDS:
    studio.command()(command)

Data = Annotated[
    str | None, Option(metavar="DIR", help="The SQLite data folder.", show_default="data")
]
Host = Annotated[str, Option(help="The address to listen on.")]
Workers = Annotated[int, Option(min=1, max=32, help="Gateway processes, on the same ports.")]
AsJson = Annotated[bool, Option("--json", help="Print JSON.")]
AnApp = Annotated[str, Argument(help="Its id or name.")]
Overlap = Annotated[int, Option(min=0, max=10**8, help="Seconds for which older keys still work.")]
OnlyApp = Annotated[str, Option(help="Only this app, by id or name.")]
OnlyGame = Annotated[str, Option(help="Only this game.")]
Charset = Annotated[str, Option(help="The pack's, such as macintosh.", show_default="detected")]
Columns = Annotated[str, Option(help="The pack's headings, as in question:Frage,note:7.")]

_MOST_FILE_BYTES = 64 * 1024 * 1024


class Service(StrEnum):
    GATEWAY = "gateway"
    GATEWAY_WORKER = "gateway-worker"
    RULES = "rules"
    MATCHMAKING = "matchmaking"
    SCORING = "scoring"


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Role(StrEnum):
    VIEWER = "viewer"
    SUPPORT = "support"
    MODERATOR = "moderator"
    ADMIN = "admin"


def _settings(data: str | None = None) -> Settings:
    settings = read_settings()
    return msgspec.structs.replace(settings, data=data) if data else settings


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(_MOST_FILE_BYTES + 1)
    except OSError as error:
        raise StartupError(f"Cannot read {path}: {error.strerror}.") from None
    if len(content) > _MOST_FILE_BYTES:
        raise StartupError(f"{path} is larger than 64 MB.")
    return content


def _show(value: Any, as_json: bool) -> None:
    if as_json:
        print(msgspec.json.encode(value).decode())
        return
    rows = msgspec.to_builtins(value if isinstance(value, list) else [value])
    print("\n\n".join("\n".join(_line(key, one) for key, one in row.items()) for row in rows))


def _line(key: str, value: Any) -> str:
    """A list has a line for each entry."""
    entries = value if isinstance(value, list) else [value]
    texts = (msgspec.json.encode(one).decode() if isinstance(one, dict) else one for one in entries)
    return f"{key:12}" + f"\n{'':12}".join(map(str, texts))


@app.command()
def serve(
    host: Host = "127.0.0.1",
    port: Annotated[int, Option(min=0, max=65535, help="The HTTP port.")] = 8000,
    grpc_port: Annotated[
        int,
        Option(
            min=0, max=65534, help="For rules; then matchmaking and scoring; then matches. 0: any."
        ),
    ] = 50051,
    workers: Workers = 1,
    data: Data = None,
) -> None:
    """Run the whole platform on this machine."""
    from parlour_cli.serve import serve

    serve(_settings(data), host, port, grpc_port, workers)


@app.command()
def run(
    service: Service,
    host: Host = "127.0.0.1",
    port: Annotated[
        int | None, Option(min=0, max=65535, show_default="8000, 50051, 50052 or 50053")
    ] = None,
    metrics_port: Annotated[
        int, Option(min=0, max=65535, help="For /metrics, /healthz and /readyz. 0: any.")
    ] = 0,
    grpc_port: Annotated[
        int | None, Option(min=0, max=65535, help="For the gateway to serve MatchService. 0: any.")
    ] = None,
    workers: Workers = 1,
) -> None:
    """Run one service."""
    from parlour_cli.run import run

    run(_settings(), service.value, host, port, metrics_port, grpc_port, workers)


@app.command()
def play(
    game: Annotated[str, Argument(help="Such as oware, chess or whot.")],
    url: Annotated[str, Option(help="A running Parlour.")] = "http://127.0.0.1:8000",
    key: Annotated[str, Option(help="An app's public key.", show_default="the demo app's")] = "",
    language: Annotated[str, Option(help="Such as fr or sw.")] = "en",
    name: Annotated[str, Option(help="What others see.")] = "",
    seats: Annotated[int | None, Option(min=1, max=8, show_default="the game's")] = None,
    bot: Level = Level.MEDIUM,
    friends: Annotated[bool, Option("--friends", help="Leave the other seats open.")] = False,
    join: Annotated[str, Option(metavar="CODE", help="Take a seat in a friend's match.")] = "",
    limit: Annotated[int | None, Option(min=140, help="The most characters a screen.")] = None,
) -> None:
    """Play a game in this terminal."""
    from parlour_cli.play import Terminal

    terminal = Terminal(url, language, limit)
    terminal.sign_in(key, name)
    terminal.play(game, seats, None if friends else bot.value, join)


@app.command()
def migrate(data: Data = None) -> None:
    """Bring the databases up to date."""
    from parlour_cli import databases

    databases.migrate(_settings(data))
    print("The databases are up to date.")


@app.command()
def backup(folder: Annotated[Path, Argument(help="A new folder.")], data: Data = None) -> None:
    """Copy the SQLite data, even while it is served."""
    from parlour_cli.backup import back_up

    back_up(_settings(data), folder)
    print(f"Backed up. To restore: parlour serve --data {folder}")


@app.command()
def compact(
    older_than_days: Annotated[
        int, Option(min=0, max=99_999, help="Only those that have not changed for this long.")
    ] = 0,
    data: Data = None,
) -> None:
    """Shrink finished matches. Release 0.1.0 must never run on this data afterwards."""
    from parlour_cli import compacting

    print(asyncio.run(compacting.compact(_settings(data), older_than_days)))


@apps.command("create")
def create_app(name: str, data: Data = None, as_json: AsJson = False) -> None:
    """Create an app, and print its keys. The secret key cannot be shown again."""
    from parlour_cli import admin

    _show(asyncio.run(admin.create_app(_settings(data), name)), as_json)


@apps.command("list")
def list_apps(data: Data = None, as_json: AsJson = False) -> None:
    """List the apps."""
    from parlour_cli import admin

    _show(asyncio.run(admin.list_apps(_settings(data))), as_json)


@apps.command()
def rotate_key(
    app: AnApp, overlap_s: Overlap = 86_400, data: Data = None, as_json: AsJson = False
) -> None:
    """Issue a new secret key."""
    from parlour_cli import admin

    _show(asyncio.run(admin.rotate_key(_settings(data), app, overlap_s)), as_json)


@apps.command()
def rotate_token_key(
    app: AnApp, overlap_s: Overlap = 86_400, data: Data = None, as_json: AsJson = False
) -> None:
    """Sign players' tokens with a new key."""
    from parlour_cli import admin

    _show(asyncio.run(admin.rotate_token_key(_settings(data), app, overlap_s)), as_json)


def _set_paused(data: str | None, app: str, game: str, paused: bool) -> None:
    from parlour_cli import admin

    pauses = asyncio.run(admin.set_paused(_settings(data), app, game, paused))
    print("\n".join(f"Paused: {one}." for one in pauses) or "Nothing is paused.")


@app.command()
def pause(app: OnlyApp = "", game: OnlyGame = "", data: Data = None) -> None:
    """Freeze clocks and refuse new matches."""
    _set_paused(data, app, game, True)


@app.command()
def resume(app: OnlyApp = "", game: OnlyGame = "", data: Data = None) -> None:
    """End the pause that was given the same --app and --game."""
    _set_paused(data, app, game, False)


@app.command()
def verify(
    record: Annotated[Path, Argument(help="From GET /v1/matches/{id}/record.")],
    pack: Annotated[Path | None, Option(help="The uploaded pack that the match used.")] = None,
    charset: Charset = "",
    columns: Columns = "",
) -> None:
    """Replay a match's record offline, and check its commitment and result."""
    from parlour_rules.verify import Differs, verify

    try:
        read = verify(_read(record), _read(pack) if pack else None, charset, columns)
    except Differs as difference:
        raise StartupError(f"{record} does not verify. {difference}") from None
    result = msgspec.json.encode(read.result).decode()
    print(f"Verified: {len(read.moves)} moves of {read.game} give the result {result}.")


@app.command()
def verify_matches(app: OnlyApp = "", data: Data = None) -> None:
    """Replay every stored match, and list those that fail. It changes nothing."""
    from parlour_cli import admin

    checked, damaged = asyncio.run(admin.verify_matches(_settings(data), app, print))
    if damaged:
        raise StartupError(f"{damaged} of {checked} matches do not replay.")
    print(f"All {checked} matches replay.")


@staff.command("add")
def add_staff(
    email: str,
    app: Annotated[str, Option(help="The app, by id or name.")],
    role: Annotated[Role, Option()],
    url: Annotated[str, Option(help="Where they reach Parlour.")] = "http://127.0.0.1:8000",
    data: Data = None,
    as_json: AsJson = False,
) -> None:
    """Give someone a role, and print a link that sets their password. It works once."""
    from parlour_cli import staff

    _show(asyncio.run(staff.add(_settings(data), app, email, role.value, url)), as_json)


@staff.command("list")
def list_staff(app: OnlyApp = "", data: Data = None, as_json: AsJson = False) -> None:
    """List the staff."""
    from parlour_cli import staff

    _show(asyncio.run(staff.everyone(_settings(data), app)), as_json)


@staff.command("remove")
def remove_staff(email: str, app: OnlyApp = "", data: Data = None) -> None:
    """Take away someone's roles, and end their sessions."""
    from parlour_cli import staff

    print(f"Removed from {asyncio.run(staff.remove(_settings(data), app, email))} of the apps.")


@packs.command("import")
def import_pack(
    file: Annotated[Path, Argument(help="A workbook, CSV, JSON or text.")],
    app: Annotated[str, Option(help="The app, by id or name.")] = "demo",
    kind: Annotated[str, Option(help="questions, categories or words.")] = "questions",
    name: Annotated[str, Option(show_default="the file's name")] = "",
    language: Annotated[str, Option(show_default="en")] = "",
    licence: str = "",
    source: str = "",
    encoding: Annotated[str, Option(help="For Open Trivia DB: url3986 or base64.")] = "",
    charset: Charset = "",
    columns: Columns = "",
    ranked_only: Annotated[bool | None, Option(help="Keep it out of casual play.")] = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Read the file; store nothing.")] = False,
    data: Data = None,
    as_json: AsJson = False,
) -> None:
    """Add a pack to an app, or replace the one of this name."""
    from parlour.rules.v1.rules_pb2 import ReadPackRequest
    from parlour_cli import admin

    request = ReadPackRequest(
        file=_read(file),
        kind=kind,
        language=language,
        licence=licence,
        source=source,
        encoding=encoding,
        charset=charset,
        columns=columns,
    )
    importing = admin.import_pack(
        _settings(data), app, name or file.stem, request, ranked_only, dry_run
    )
    _show(msgspec.json.decode(msgspec.json.encode(asyncio.run(importing))), as_json)


@app.command()
def rebuild_scores(data: Data = None) -> None:
    """Work out every rating and leaderboard afresh from the finished matches."""
    from parlour_cli import admin

    print(f"Counted {asyncio.run(admin.rebuild_scores(_settings(data)))} results.")


@app.command()
def retry_messages(data: Data = None) -> None:
    """Send again the messages that were parked after failing."""
    from parlour_cli import admin

    print(f"Retrying {asyncio.run(admin.retry_parked(_settings(data)))} messages.")


def main() -> None:
    try:
        app(prog_name="parlour")
    except (StartupError, Unavailable) as error:
        complain(error)
        sys.exit(1)
