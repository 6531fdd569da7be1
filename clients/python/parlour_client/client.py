import math
from collections.abc import Generator, Iterator, Mapping
from contextlib import closing
from typing import Any, Literal, Unpack, cast

from parlour_client import api
from parlour_client.calls import given, route
from parlour_client.friends import FriendCalls
from parlour_client.oversight import OversightCalls
from parlour_client.players import PlayerCalls
from parlour_client.tournaments import TournamentCalls
from parlour_client.transport import Event, OnEmote, Query

Move = Mapping[str, Any]

_FEED_WAIT_S = 30


class Parlour(FriendCalls, OversightCalls, PlayerCalls, TournamentCalls):
    """Has a method for what apps do most, and `request` for every other route."""

    def sign_in(
        self, external_id: str, name: str | None = None, *, guest_token: str | None = None
    ) -> api.Session:
        """Needs the secret key. Creates or finds a player, with a token for their frontend.

        With `guest_token`, that guest becomes the account, and needs no `name`.
        """
        body = given(external_id=external_id, name=name, guest_token=guest_token)
        return self._post(api.Session, "/v1/players", body)

    def sign_in_guest(self, device_id: str, name: str | None = None) -> api.Session:
        """Needs the public key. The same `device_id` is the same player."""
        return self._post(api.Session, "/v1/guests", {"device_id": device_id, "name": name})

    def me(self) -> api.Profile:
        return self._get(api.Profile, "/v1/me")

    def update_me(self, **changes: Unpack[api.ProfileChange]) -> api.Profile:
        return cast(api.Profile, self.request("PATCH", "/v1/me", changes))

    def games(self) -> list[api.GameSummary]:
        return self._get(api.GameSummaryPage, "/v1/games")["data"]

    def game(self, id: str) -> api.Game:
        return self._get(api.Game, route("games", id))

    def create_match(
        self, *, idempotency_key: str | None = None, **terms: Unpack[api.NewMatch]
    ) -> api.Match:
        return self._post(api.Match, "/v1/matches", terms, key=idempotency_key)

    def match(self, id: str, *, after: int | None = None, wait: int | None = None) -> api.Match:
        return self._get(api.Match, route("matches", id), {"after": after, "wait": wait})

    def matches(self, **filters: str | int | bool) -> Iterator[api.Match]:
        return self.every("/v1/matches", filters)

    def join(self, code: str) -> api.Match:
        return self._post(api.Match, "/v1/matches/join", {"code": code})

    def accept(self, id: str) -> api.Match:
        return self._post(api.Match, route("matches", id, "join"))

    def leave(self, id: str) -> api.Match:
        return self._post(api.Match, route("matches", id, "leave"))

    def move(self, match: api.Match, move: Move, *, wait: int | None = None) -> api.Match:
        """Plays a move in the position that `match` shows, and never in a later one.

        With `wait`, it waits up to that many seconds for the caller's next turn.
        """
        body = {"move": move, "version": match["version"]}
        return self._post(api.Match, route("matches", match["id"], "moves"), body, {"wait": wait})

    def screen(
        self, id: str, *, limit: int | None = None, most_choices: int | None = None
    ) -> api.Screen:
        """The match as text, with the choices that the player has."""
        shape = {"limit": limit, "most_choices": most_choices}
        return self._get(api.Screen, route("matches", id, "screen"), shape)

    def answer(
        self,
        id: str,
        cursor: str,
        input: str,
        *,
        limit: int | None = None,
        most_choices: int | None = None,
        wait: int | None = None,
    ) -> api.Screen:
        """Answers the screen that had this cursor, with a choice's key or a typed move."""
        body = {"input": input, "cursor": cursor, "limit": limit, "most_choices": most_choices}
        return self._post(api.Screen, route("matches", id, "screen"), body, {"wait": wait})

    def validate(self, id: str, move: Move) -> api.Verdict:
        return self._post(api.Verdict, route("matches", id, "validate"), {"move": move})

    def hint(self, id: str) -> api.Hint:
        return self._post(api.Hint, route("matches", id, "hint"))

    def resign(self, id: str) -> api.Match:
        return self._post(api.Match, route("matches", id, "resign"))

    def draw(self, id: str, action: Literal["offer", "accept", "decline"]) -> api.Match:
        return self._post(api.Match, route("matches", id, "draw"), {"action": action})

    def rematch(self, id: str) -> api.Match:
        return self._post(api.Match, route("matches", id, "rematch"))

    def record(self, id: str) -> api.MatchRecord:
        return self._get(api.MatchRecord, route("matches", id, "record"))

    def create_ticket(self, **terms: Unpack[api.NewTicket]) -> api.Ticket:
        return self._post(api.Ticket, "/v1/tickets", terms)

    def ticket(self, id: str, *, wait: int | None = None) -> api.Ticket:
        return self._get(api.Ticket, route("tickets", id), {"wait": wait})

    def cancel_ticket(self, id: str) -> api.Ticket:
        return cast(api.Ticket, self.request("DELETE", route("tickets", id)))

    def leaderboard(self, league: str, **query: str | int) -> api.Leaderboard:
        return self._get(api.Leaderboard, route("leaderboards", league), query)

    def stats(self, player_id: str = "me") -> list[api.Stats]:
        return self._get(api.StatsPage, route("players", player_id, "stats"))["data"]

    def store(self) -> list[api.StoreItem]:
        return self._get(api.StoreItemPage, "/v1/store")["data"]

    def inventory(self) -> api.Inventory:
        return self._get(api.Inventory, "/v1/me/inventory")

    def ledger(self) -> Iterator[api.LedgerEntry]:
        return self._rows("/v1/me/ledger")

    def put_item(self, item: str, **terms: Unpack[api.Price]) -> api.StoreItem:
        """Needs the secret key. Sets a price, or with a `name` adds an item of the app's own."""
        return self._put(api.StoreItem, route("store", item), terms)

    def buy(self, item: str, quantity: int = 1) -> api.Inventory:
        return self._post(api.Inventory, route("store", item, "buy"), {"quantity": quantity})

    def grant(
        self,
        player_id: str,
        item: str,
        quantity: int,
        *,
        note: str | None = None,
        reference: str | None = None,
        idempotency_key: str | None = None,
    ) -> api.Inventory:
        """Needs the secret key. Give a payment's id as `reference`, so it is credited once."""
        path = route("players", player_id, "grants")
        body = given(item=item, quantity=quantity, note=note, reference=reference)
        return self._post(api.Inventory, path, body, key=idempotency_key)

    def create_webhook(self, **terms: Unpack[api.NewWebhook]) -> api.WebhookWithSecret:
        return self._post(api.WebhookWithSecret, "/v1/webhooks", terms)

    def rotate_webhook_secret(
        self, webhook_id: str, **terms: Unpack[api.SecretRotation]
    ) -> api.RotatedSecret:
        """The old secret signs too, for `overlap_s`."""
        return self._post(api.RotatedSecret, route("webhooks", webhook_id, "rotate-secret"), terms)

    def put_pack(self, name: str, file: bytes, kind: str, **query: str | bool) -> api.UploadedPack:
        """Uploads a quiz or a word list as it was saved. `Invalid.problem` lists its `faults`."""
        path = route("packs", name)
        return cast(api.UploadedPack, self.request("PUT", path, file, query={"kind": kind} | query))

    def every(self, path: str, query: Query | None = None) -> Iterator[Any]:
        """Every row of a list, page after page."""
        return self._rows(path, query)

    def watch(
        self, id: str, after: int | None = None, *, on_emote: OnEmote | None = None
    ) -> Generator[api.Match, None, None]:
        """Each version of a match after `after`, with no gap or repeat, until it is over.

        If the server loses its newest versions, the next is the match as it stands, whose version
        is no higher. `on_emote` is called with each emote, while the next version is awaited.
        """
        last_id = None if after is None else str(after)
        path = route("matches", id, "stream")
        with closing(self.stream(path, last_id, on_emote=on_emote)) as events:
            for event in events:
                yield event.data
                if event.data["status"] in ("finished", "cancelled"):
                    return

    def news(
        self, last_id: str | None = None, *, on_emote: OnEmote | None = None
    ) -> Generator[Event, None, None]:
        """The player's `match`, `ticket` and `tournament.*` events, beginning with what is live.

        `tournament_news` gives a tournament's its type.
        """
        return self.stream("/v1/me/stream", last_id, on_emote=on_emote)

    def events(
        self, cursor: str | None = None, *, limit: int | None = None, wait: int | None = None
    ) -> api.FeedPage:
        """Needs the secret key. One page of the app's events, in order."""
        query = {"cursor": cursor, "limit": limit, "wait": wait}
        return self._get(api.FeedPage, "/v1/events", query)

    def feed(
        self, cursor: str | None = None, *, limit: int | None = None
    ) -> Generator[api.FeedPage, None, None]:
        """Needs the secret key. Each page of the app's events after `cursor`, as they happen.

        Store a page's `next` with what you did about it, even an empty one's, since a cursor lasts
        7 days.
        """
        while True:
            query = {"cursor": cursor, "limit": limit, "wait": _FEED_WAIT_S}
            page = self.request("GET", "/v1/events", query=query, retries=math.inf)
            cursor = page["next"]
            yield page
