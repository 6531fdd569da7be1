"""Requests that are safe to repeat, and streams that carry on where they broke off."""

import copy
import json
import math
import random
import re
import secrets
import time
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from contextlib import closing
from itertools import count
from typing import Any, NamedTuple, Self
from urllib.parse import quote

import httpx

from parlour_client.api import SentEmote
from parlour_client.errors import Unreachable, refusal

Query = Mapping[str, str | float | bool | None]
OnEmote = Callable[[SentEmote], object]

_LONGEST_BACKOFF_S = 5
_JSON = re.compile(r"[/+]json\b")


class Event(NamedTuple):
    event: str
    id: str
    data: Any


class Transport:
    def __init__(
        self,
        url: str,
        credential: str | None = None,
        *,
        renew: Callable[[], str] | None = None,
        retries: int = 4,
        backoff_s: float = 0.25,
        timeout_s: float = 25,
        language: str | None = None,
        words: bool = False,
    ) -> None:
        """`credential` is a secret key, a public key or a player's token.

        `renew` gives a new token when the old one has expired. A request that gets no answer, a 429
        or a 5xx is repeated `retries` times, after waits that begin at `backoff_s` and double.
        With `words`, matches and events come with sentences, in `language` or else in English.
        """
        # A stream would take a bad address for a bad network, and try it for ever.
        if not re.match("https?://[^/]", url, re.IGNORECASE):
            raise ValueError(f"Expected a url such as https://games.example.com, not {url!r}.")
        asked = {"words": True} if words else None
        self._http = httpx.Client(base_url=url, timeout=timeout_s, params=asked)
        self._language = language
        self._credential = credential
        self._player: str | None = None
        self._reason: str | None = None
        self._renew = renew
        self._retries = retries
        self._backoff_s = backoff_s
        self._timeout_s = timeout_s

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._http.close()

    def acting_as(self, player_id: str) -> Self:
        """With the secret key, a client that is this player. It shares these connections."""
        other = copy.copy(self)
        other._player = player_id
        return other

    def speaking(self, language: str) -> Self:
        """A client that is answered in this language. It shares these connections."""
        other = copy.copy(self)
        other._language = language
        return other

    def because(self, reason: str) -> Self:
        """A client whose changes have this reason in the audit log. It shares these connections."""
        other = copy.copy(self)
        other._reason = reason
        return other

    def request(
        self,
        method: str,
        path: str,
        body: object = None,
        *,
        query: Query | None = None,
        idempotency_key: str | None = None,
        retries: float | None = None,
    ) -> Any:
        """Calls any route, and gives its JSON, or its text if it is not JSON.

        The body is sent as JSON, unless it is `bytes`.
        """
        retries = self._retries if retries is None else retries
        payload: dict[str, Any] = {"content" if isinstance(body, bytes) else "json": body}
        params = {name: value for name, value in (query or {}).items() if value is not None}
        timeout = self._timeout_s + float(params.get("wait", 0))
        # Every try carries the same key, so the server acts once however many arrive.
        key = idempotency_key or secrets.token_hex(16)
        once = {"Idempotency-Key": key} if method == "POST" else {}
        faults = 0
        for tries in count():
            sent = self._credential
            headers = self._headers(sent) | once
            try:
                response = self._http.request(
                    method, path, **payload, params=params or None, headers=headers, timeout=timeout
                )
            except httpx.TransportError as error:
                if tries >= retries:
                    raise Unreachable(f"{self._http.base_url} cannot be reached.") from error
                self._back_off(tries)
                continue
            if response.is_success:
                break
            # However patient the caller, a 500 is a fault that waiting is unlikely to mend.
            faults += response.status_code == 500
            self._recover(response, sent, tries, 0 if faults > self._retries else retries)
        is_json = response.content and _JSON.search(response.headers.get("Content-Type", ""))
        return response.json() if is_json else response.text

    def stream(
        self, path: str, last_id: str | None = None, *, on_emote: OnEmote | None = None
    ) -> Generator[Event, None, None]:
        """A stream's events. It reconnects until the server refuses it or has no more to send."""
        params = {"emotes": True} if on_emote else None
        # Outside the reconnecting, which would take the callback's own network errors for a break.
        with closing(self._resuming(path, last_id, params)) as events:
            for event in events:
                if on_emote and event.event == "emote":
                    on_emote(event.data)
                else:
                    yield event

    def lines(self, path: str) -> Generator[Any, None, None]:
        """A download's JSON lines, as they arrive. It is tried again only until it has begun."""
        begun = False
        for tries in count():
            sent = self._credential
            try:
                with self._http.stream("GET", path, headers=self._headers(sent)) as response:
                    if response.is_success:
                        for line in _pieces(response.iter_bytes(), b"\n"):
                            begun = True
                            yield json.loads(line)
                        return
                    response.read()
            except httpx.TransportError as error:
                if begun or tries >= self._retries:
                    raise Unreachable(f"{self._http.base_url} cannot be reached.") from error
                self._back_off(tries)
            else:
                self._recover(response, sent, tries, self._retries)

    def _resuming(
        self, path: str, last_id: str | None, params: Query | None
    ) -> Generator[Event, None, None]:
        tries = 0
        while True:
            sent = self._credential
            headers = self._headers(sent) | ({} if last_id is None else {"Last-Event-ID": last_id})
            try:
                with self._http.stream("GET", path, params=params, headers=headers) as response:
                    if response.status_code == 204:
                        return
                    if response.is_success:
                        tries = 0
                        for event in _events(response.iter_bytes()):
                            last_id = event.id
                            yield event
                        self._back_off(tries)
                    else:
                        response.read()
                        self._recover(response, sent, tries, math.inf)
            except httpx.TransportError:
                self._back_off(tries)
            tries += 1

    def _headers(self, credential: str | None) -> dict[str, str]:
        headers = {"Authorization": f"Bearer {credential}"} if credential else {}
        if self._language:
            headers["Accept-Language"] = self._language
        if self._reason:
            headers["Parlour-Reason"] = quote(self._reason)
        return headers | ({"Parlour-Player": self._player} if self._player else {})

    def _recover(
        self, response: httpx.Response, sent: str | None, tries: int, retries: float
    ) -> None:
        """Gets ready for another try after a refusal, or raises it. `sent` is its credential."""
        error = refusal(response)
        # A new token is worth one try beyond the last.
        if error.code == "token_expired" and self._renew and tries <= retries:
            # Another thread may have renewed it while this request was out.
            if self._credential == sent:
                try:
                    self._credential = self._renew()
                except Unreachable:
                    if tries >= retries:
                        raise
                    self._back_off(tries)
                    return
            if self._credential == sent:
                raise error
        elif tries < retries and (error.status == 429 or error.status >= 500):
            asked = response.headers.get("Retry-After", "")
            self._back_off(tries, int(asked) if asked.isdecimal() else 0)
        else:
            raise error

    def _back_off(self, tries: int, asked_s: float = 0) -> None:
        longest = min(self._backoff_s * 2 ** min(tries, 20), _LONGEST_BACKOFF_S)
        # Jitter keeps a restarted server from hearing from everybody at once.
        time.sleep(asked_s or longest * random.uniform(0.5, 1))


def _pieces(chunks: Iterable[bytes], separator: bytes) -> Iterator[str]:
    """Whole ones only. Split as bytes: as text, a name with U+2028 in it would end a line."""
    pending = b""
    for chunk in chunks:
        *pieces, pending = (pending + chunk).split(separator)
        yield from (piece.decode() for piece in pieces)


def _events(chunks: Iterable[bytes]) -> Iterator[Event]:
    for block in _pieces(chunks, b"\n\n"):
        fields = dict(line.partition(": ")[::2] for line in block.split("\n"))
        if "data" in fields:
            yield Event(fields["event"], fields["id"], json.loads(fields["data"]))
