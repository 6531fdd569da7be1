"""Whoever sent a request."""

from msgspec import Struct

from parlour_common.database import Tx
from parlour_common.times import NEVER
from parlour_gateway.access.apps import App
from parlour_gateway.access.audit import SECRET_KEY, Actor, Author
from parlour_gateway.access.players import Player
from parlour_gateway.access.receipts import Receipt
from parlour_gateway.access.scopes import Scope
from parlour_gateway.access.token_keys import TokenKey
from parlour_gateway.base.problems import forbidden, invalid
from parlour_gateway.base.speech import PLAIN, Speech


class Caller(Struct, kw_only=True):
    app: App
    player: Player | None = None
    # Set when the credential is a key or a staff session, even while it acts as a player.
    secret_hash: str = ""
    # One of the operator's own services, which may do all that the secret key may.
    internal: bool = False
    # Whose that credential is, and what it allows. A token or the public key has neither.
    actor: Actor | None = None
    scopes: frozenset[Scope] = frozenset()
    # Of a player's token.
    generation: int = NEVER
    expires_at: int = NEVER
    token_key: TokenKey | None = None
    # For the audit log.
    reason: str | None = None
    address: str = ""
    receipt: Receipt | None = None
    speech: Speech = PLAIN

    @property
    def me(self) -> Player:
        assert self.player is not None, "only for routes that need a player"
        return self.player

    @property
    def player_id(self) -> str:
        return self.player.id if self.player else ""

    @property
    def trusted(self) -> bool:
        return self.internal or bool(self.secret_hash)

    @property
    def is_app(self) -> bool:
        """A key or a member of staff, acting as nobody."""
        return self.player is None and self.trusted

    @property
    def is_guest(self) -> bool:
        """Someone whom the app has not vouched for: a guest, or the holder of its public key."""
        return self.player.guest if self.player else not self.trusted

    @property
    def author(self) -> Author:
        actor = Actor("player", self.player.id) if self.player else self.actor
        assert actor is not None, "the public key changes nothing"
        return Author(self.app.id, actor, self.reason)

    @property
    def own_answers(self) -> list[str]:
        """What keeps a named key's or a member of staff's kept answers from everyone else's."""
        shared = self.internal or self.actor in (None, SECRET_KEY)
        return [] if shared or self.player else [self.author.actor.id or ""]

    @property
    def for_logs(self) -> dict[str, str]:
        """By id alone, since logs outlive an erasure."""
        actor = self.actor or (
            Actor("player", self.player.id) if self.player else Actor("key", "public")
        )
        return {"app": self.app.id, "actor": f"{actor.kind}:{actor.id}"}

    def meaning(self, player_id: str, field: str) -> str:
        """The id that was given in `field`, where `me` stands for the caller's own."""
        if player_id == "me" and self.is_app:
            raise invalid(field, "The secret key is nobody. Give a player's id.")
        return self.player_id if player_id == "me" else player_id

    def require(self, scope: Scope) -> None:
        if scope not in self.scopes:
            raise forbidden(f"This needs the scope `{scope}`.", reason="scope", scope=scope)

    def answer_is_about(self, player_id: str) -> None:
        """Erasing that player then removes the answer that is kept for a repeat."""
        if self.receipt:
            self.receipt.about = player_id

    def creates(self, anything: bool) -> None:
        """Says which status to keep, for a request that may find what it would have made."""
        if self.receipt:
            self.receipt.status = 201 if anything else 200

    def keep(self, tx: Tx, answer: object) -> None:
        """Stores the answer for a repeat of this request, in the transaction of its effect."""
        if self.receipt:
            self.receipt.keep(tx, answer)

    def keep_only(self, tx: Tx, answer: object) -> None:
        """The same, where a repeat is to get less than the first answer, which has a secret."""
        if self.receipt:
            self.receipt.abridged = True
        self.keep(tx, answer)
