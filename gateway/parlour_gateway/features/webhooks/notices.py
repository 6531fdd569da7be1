"""Turns `match.your_turn` into a push notification: who should get one, and what it says."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Text, delete, select, tuple_

from parlour_common.database import Tx, among, given, insert_given
from parlour_common.languages import Languages, later
from parlour_common.times import now_ms
from parlour_gateway.access.players import PRESENT, Players
from parlour_gateway.access.tables import players
from parlour_gateway.base.speech import Speech
from parlour_gateway.core.match import Proposal
from parlour_gateway.core.rules.catalogue import Catalogue
from parlour_gateway.core.rules.descriptions import Descriptions
from parlour_gateway.core.teller import ERASED
from parlour_gateway.features.events.kinds import AppEvent
from parlour_gateway.features.listening.presence import is_online
from parlour_gateway.features.webhooks.tables import notices

_AGAINST = later("It is your turn against {opponent} in {game}.")
_ALONE = later("It is your turn in {game}.")
_BOT = later("a bot")

_n = notices.c
_AWAY = PRESENT.where(among(players.c.id, "ids"), ~is_online(players.c.id)).order_by(players.c.id)
_ADD = insert_given(notices).on_conflict_do_nothing().returning(_n.player_id, _n.match_id)
_done = given(player_id=Text, match_id=Text).c
_CLEAR = delete(notices).where(
    tuple_(_n.player_id, _n.match_id).in_(select(_done.player_id, _done.match_id))
)
_CLEAR_ALL = delete(notices).where(among(_n.player_id, "ids"))


def for_the_away(tx: Tx, proposals: Sequence[Proposal], turns: Sequence[AppEvent]) -> set[str]:
    """The ids of `turns` whose player is away, and has not been told since their last move."""
    tx.each(_CLEAR, [row for match in proposals for row in _answered(match)])
    ids = [turn.data["player_id"] for turn in turns]
    away = {row.id for row in tx.all(_AWAY, ids=ids, now=now_ms())} if ids else set()
    due = {
        (turn.data["player_id"], turn.data["match_id"]): turn.id
        for turn in turns
        if turn.data["player_id"] in away
    }
    rows = [{"player_id": player, "match_id": match} for player, match in sorted(due)]
    return {due[row] for row in tx.each(_ADD, rows)}


def _answered(match: Proposal) -> list[dict[str, Any]]:
    move = match.move
    mover = move and move.by == "player" and match.standing.seats[move.seat or 0].player
    done = match.players if match.over else [mover] if mover else []
    return [{"player_id": player, "match_id": match.id} for player in done]


def returned(tx: Tx, player_ids: list[str]) -> None:
    tx.run(_CLEAR_ALL, ids=player_ids)


def erase(tx: Tx, player_id: str) -> None:
    returned(tx, [player_id])


class Wording:
    """Names are added as a notice is sent, so that none is stored."""

    def __init__(
        self,
        players: Players,
        catalogue: Catalogue,
        descriptions: Descriptions,
        languages: Languages,
    ) -> None:
        self._players = players
        self._catalogue = catalogue
        self._descriptions = descriptions
        self._languages = languages

    async def add_to(self, turn: dict[str, Any]) -> None:
        ids = [seat["player_id"] for seat in turn["seats"]]
        known = await self._players.many([id for id in ids if id])
        language = self._languages.choose([known[turn["player_id"]].language or ""])
        say = Speech(self._languages, language).say
        names = [
            await say(_BOT if id is None else ERASED)
            if id is None or known[id].erased
            else known[id].name
            for id in ids
            if id != turn["player_id"]
        ]
        game = await self._catalogue.find(turn["game"])
        title = (await self._descriptions.of(game, language)).name if game else turn["game"]
        # Release 0.1.0 stored none.
        turn.setdefault("deadline", None)
        turn["opponent_name"], turn["language"] = ", ".join(names) or None, language
        turn["sentence"] = await say(
            _AGAINST if len(names) == 1 else _ALONE, opponent=turn["opponent_name"], game=title
        )
