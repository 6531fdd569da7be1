"""The boards, emblems and words of studios' games, which only the rules service has installed."""

import asyncio
from html import escape
from pathlib import PurePosixPath

import msgspec
from cachetools import TTLCache
from flask import Blueprint, Response, request

from parlour.rules.v1.rules_pb2 import Game
from parlour_common.languages import Languages
from parlour_gateway.base.answers import Answer
from parlour_gateway.base.problems import not_found
from parlour_gateway.base.turn_taking import TurnTaking
from parlour_gateway.core.core import Core
from parlour_gateway.transports.http.compression import compress
from parlour_gateway.transports.http.files import Packed, file_response, pack
from parlour_gateway.transports.http.responses import respond

# Anyone may ask for these, so the rules are asked for each at most once in so long.
_KEPT_S = 60
_CACHE_BYTES = 32 * 2**20
_GROUNDS = {
    "board": "#7d4e29",
    "cards": "#1d6149",
    "dice": "#d6402f",
    "puzzle": "#22304d",
    "word": "#2f76d0",
    "party": "#8b55c7",
    "aim": "#36a058",
}
_EMBLEM = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 60">
<rect width="60" height="60" fill="{ground}"/><circle cx="30" cy="30" r="19" fill="#fdf8ec"/>
<text x="30" y="38.5" font-family="sans-serif" font-size="24" font-weight="bold"
text-anchor="middle" fill="{ground}">{initial}</text></svg>"""


def studio_files(core: Core, languages: Languages) -> Blueprint:
    site = Blueprint("studios", __name__)
    files: TTLCache[tuple[str, str], Packed] = TTLCache(
        _CACHE_BYTES, _KEPT_S, getsizeof=lambda file: len(file[0]) + len(file[1])
    )
    words: TTLCache[tuple[str, str], str] = TTLCache(1024, _KEPT_S)
    turns = TurnTaking()

    # As deep as a built-in board, so that it reaches the kit by the same relative path.
    @site.get("/web/games/<id>/<path:name>")
    async def game_file(id: str, name: str) -> Response:
        game = await core.catalogue.find(id) or Game(name=id)
        if name not in game.web_files:
            return file_response(PurePosixPath(name).suffix, pack(_default(game, name).encode()))
        async with turns.of(id):
            if (file := files.get((id, name))) is None:
                content = await core.rules.web_file(id, name)
                file = files[id, name] = await asyncio.to_thread(pack, content)
        return file_response(PurePosixPath(name).suffix, file)

    @site.get("/web/words/games/<id>")
    async def game_words(id: str) -> Response:
        code = languages.choose(request.args.get("language", "")[:200].split(","))
        game, messages = await core.catalogue.find(id), "{}"
        if game and game.web_files:
            async with turns.of(id):
                if not (messages := words.get((id, code), "")):
                    messages = words[id, code] = await core.rules.web_words(id, code)
        body = {"language": code, "languages": languages.codes, "translated": True}
        content = msgspec.json.encode(body | {"messages": msgspec.Raw(messages)})
        return await compress(respond(Answer(200, content)))

    return site


def _default(game: Game, name: str) -> str:
    """What a game gets that has none of its own, or has been removed."""
    if name == "board.js":
        return "export default null;\n"
    if name == "emblem.svg":
        ground = _GROUNDS.get(game.family, "#2a211b")
        return _EMBLEM.format(ground=ground, initial=escape(game.name[0].upper()))
    raise not_found("file")
