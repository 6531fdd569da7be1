"""Serves the files that ship with Parlour."""

import asyncio
import gzip
import re
from functools import lru_cache
from hashlib import sha256
from pathlib import Path

from flask import Response, request

from parlour_gateway.base.problems import not_found

# A file as it is, gzipped, and its ETag.
Packed = tuple[bytes, bytes, str]

_CODE = (".js", ".css")
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}
_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'self'"
)
# Only a comment that has its lines to itself, so that nothing in a string is taken for one.
_COMMENT = re.compile(rb"^ *(?://.*|/\*(?:[^*]|\*(?!/))*\*/)$", re.MULTILINE)


def shipped(name: str) -> Path:
    """A folder from the top of the repository, which a wheel carries inside this package."""
    here = Path(__file__).parent
    packed = here / "shipped" / name
    return packed if packed.is_dir() else here.parents[3] / name


class Folder:
    """With `lean`, scripts and styles are sent without comments. Their lines keep their numbers."""

    def __init__(self, root: Path, lean: bool = False) -> None:
        self._lean = lean
        self._paths = {
            path.relative_to(root).as_posix(): path
            for path in root.rglob("*")
            if path.suffix in _TYPES
        }

    async def serve(self, name: str, policy: str = _POLICY) -> Response:
        path = self._paths.get(name)
        if path is None:
            raise not_found("file")
        lean = self._lean and path.suffix in _CODE
        return file_response(path.suffix, await asyncio.to_thread(_load, path, lean), policy)


def file_response(suffix: str, content: Packed, policy: str = _POLICY) -> Response:
    plain, packed, tag = content
    zipped = request.accept_encodings["gzip"] > 0
    response = Response(packed if zipped else plain, content_type=_TYPES[suffix])
    if zipped:
        response.content_encoding = "gzip"
    response.headers["Vary"] = "Accept-Encoding"
    response.headers["Cache-Control"] = "no-cache"
    # These bind a page, and would be a tenth of a first visit if every module had them.
    if suffix not in _CODE:
        response.headers["Content-Security-Policy"] = policy
        response.headers["Referrer-Policy"] = "no-referrer"
    response.set_etag(tag, weak=True)
    response.make_conditional(request)
    # The server adds its own.
    del response.headers["Date"]
    return response


def pack(content: bytes) -> Packed:
    return content, gzip.compress(content, mtime=0), sha256(content).hexdigest()[:20]


def _load(path: Path, lean: bool) -> Packed:
    # Keyed by the time of the last change, so that an edit in a checkout shows on reloading.
    return _pack(path, lean, path.stat().st_mtime_ns)


@lru_cache(maxsize=1024)
def _pack(path: Path, lean: bool, changed_at: int) -> Packed:
    content = path.read_bytes()
    if lean:
        content = _COMMENT.sub(lambda found: b"\n" * found[0].count(b"\n"), content)
    return pack(content)
