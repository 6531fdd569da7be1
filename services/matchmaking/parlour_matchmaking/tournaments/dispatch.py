"""What the gateway is told of a tournament."""

from collections.abc import Mapping, Sequence

from parlour.matchmaking.v1 import messages_pb2 as pb
from parlour_common.database import Tx
from parlour_common.messaging.outbox import Outbox
from parlour_common.slicing import slices
from parlour_matchmaking.formats.ties import Pairing
from parlour_matchmaking.tournaments.books import Books, by_seat

# The largest round takes half of the outbox's window, so that tickets' messages pass it.
_GAMES_A_MESSAGE = 32
_PLAYERS_A_MESSAGE = 100


class Dispatch:
    def __init__(self, outbox: Outbox) -> None:
        self._outbox = outbox

    def games(self, books: Books, pairings: Sequence[Pairing], closing: bool = False) -> None:
        """Asks for each table's newest game. If the tournament is cancelled, it calls them off."""
        books.some(side for one in pairings for side in one.sides)
        games = [
            pb.TournamentGame(
                match_id=one.games[-1].match_id if one.games else "",
                round=one.round,
                table=one.table,
                player_ids=by_seat(books.some(one.games[-1].sides if one.games else one.sides)),
            )
            for one in pairings
        ]
        for some in slices(games, _GAMES_A_MESSAGE):
            message = pb.GamesPaired(tournament=books.tournament, games=some, closing=closing)
            self._outbox.put(books.tx, "gateway", message)

    def status(self, books: Books, prizes: Mapping[str, Mapping[str, int]] = {}) -> None:
        told = [
            pb.EntrantNews(player_id=player, rank=one.rank, prizes=prizes.get(one.id))
            for one in sorted(books.everyone(), key=lambda one: one.rank)
            for player in one.players
        ]
        for part, some in enumerate(slices(told, _PLAYERS_A_MESSAGE) or [[]]):
            message = pb.TournamentChanged(
                tournament=books.tournament, entrants=some, first=not part
            )
            self._outbox.put(books.tx, "gateway", message)

    def audit(self, tx: Tx, audit_json: str) -> None:
        if audit_json:
            self._outbox.put(tx, "gateway", pb.ChangeAudited(audit_json=audit_json))
