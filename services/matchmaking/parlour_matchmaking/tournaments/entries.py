"""Who is in a tournament: entering, leaving, finding partners, and being barred."""

from statistics import fmean

from sqlalchemy import select, union

from parlour.gateway.v1.messages_pb2 import PlayerChanged
from parlour.matchmaking.v1 import tournaments_pb2 as pb
from parlour_common.database import Tx, param
from parlour_matchmaking import players
from parlour_matchmaking.formats.model import Entrant
from parlour_matchmaking.tables import entrants, tournaments
from parlour_matchmaking.tournaments.books import Books, refusal

_e, _t = entrants.c, tournaments.c
ENTERED = union(
    *(
        select(_e.tournament_id).where(one == param("player"))
        for one in (_e.player_id, _e.partner_id)
    )
)
_THEIRS = (
    select(_t.id, _t.status).where(_t.id.in_(ENTERED), _t.app_id == param("app")).order_by(_t.id)
)


def enter(books: Books, request: pb.EnterTournamentRequest) -> tuple[Entrant, bool]:
    """The entry, and whether this has changed anything."""
    terms, partner_id = books.terms, request.partner_id or None
    if books.over:
        raise refusal("tournament_over", "This tournament is over.")
    entrant = books.entry_of(request.player_id)
    if entrant and entrant.status != "waiting":
        if partner_id and partner_id not in entrant.players:
            raise refusal("already_entered", "This player has another partner. Withdraw first.")
        return entrant, _rejoin(books, entrant)
    if not (entrant or request.by_app or terms.entry == "open"):
        raise refusal("not_invited", "Only the app can enter players in this tournament.")
    _check_not_late(books)
    partner = books.entry_of(partner_id) if partner_id else None
    if partner and partner.status != "waiting":
        raise refusal("already_entered", "The partner has already entered with someone else.")
    was = entrant and (entrant.status, entrant.wants)
    entrant = entrant or books.add(request.player_id)
    if terms.teams:
        entrant.status, entrant.wants = "waiting", partner_id
    if partner_id and (request.by_app or (partner and partner.wants == entrant.id)):
        _join(books, entrant, partner or books.add(partner_id))
    if books.tournament.entrants > terms.max_entrants and terms.teams:
        # Two who will take any partner need only one place.
        team_up(books)
        entrant = books.entry_of(request.player_id) or entrant
    if books.tournament.entrants > terms.max_entrants:
        raise refusal("tournament_full", f"It has its {terms.max_entrants} entrants.")
    if books.tournament.status == "running":
        rate(books, [entrant])
    return entrant, was != (entrant.status, entrant.wants)


def _check_not_late(books: Books) -> None:
    tournament, terms = books.tournament, books.terms
    late = {"knockout": True, "swiss": tournament.round > terms.rounds // 2, "arena": False}
    if tournament.status == "running" and late[terms.format]:
        raise refusal("entries_closed", "It is too late to enter this tournament.")


def _rejoin(books: Books, entrant: Entrant) -> bool:
    if entrant.status == "active":
        return False
    if books.terms.format == "knockout" or entrant.status == "disqualified":
        raise refusal("entries_closed", "There is no way back into this tournament.")
    entrant.status, entrant.free_since = "active", books.now
    return True


def _join(books: Books, entrant: Entrant, partner: Entrant) -> None:
    books.remove(partner)
    entrant.status, entrant.partner, entrant.wants = "active", partner.id, None


def leave(books: Books, player_id: str) -> bool:
    """False if they had not entered, or had left already."""
    if books.over:
        raise refusal("tournament_over", "This tournament is over.")
    entrant = books.entry_of(player_id)
    if entrant is None or _strike_off(books, entrant, player_id):
        return entrant is not None
    if entrant.status != "active":
        return False
    entrant.status = "paused" if books.terms.format == "arena" else "withdrawn"
    return True


def _strike_off(books: Books, entrant: Entrant, player_id: str) -> bool:
    """Removes one who has had no part in play yet. Their partner waits for another."""
    if books.tournament.status != "scheduled" and entrant.status != "waiting":
        return False
    books.remove(entrant)
    for other in entrant.players:
        if other != player_id:
            books.add(other).status = "waiting"
    return True


def bar(tx: Tx, change: PlayerChanged) -> None:
    """A banned or erased player's entries. Tournaments that are over keep their standings."""
    for row in tx.all(_THEIRS, app=change.app_id, player=change.player_id):
        if change.erased or row.status in ("scheduled", "running"):
            books = Books(tx, change.app_id, row.id)
            entrant = books.entry_of(change.player_id)
            if entrant and not _strike_off(books, entrant, change.player_id):
                entrant.rating = 0
                entrant.status = entrant.status if books.over else "disqualified"
                books.hurry()
            books.save()


def rate(books: Books, field: list[Entrant]) -> None:
    """An unrated tournament borrows the built-in league's ratings."""
    ids = [player for one in field for player in one.players]
    league = books.terms.league or books.terms.game
    known = players.ratings_of(books.tx, books.tournament.app_id, ids, league)
    for one in field:
        one.rating = round(fmean(known[player] for player in one.players))


def team_up(books: Books) -> None:
    """Pairs those who will take any partner, the strongest with the weakest."""
    alone = [one for one in books.everyone() if one.status == "waiting" and one.wants is None]
    # The last to enter is the one left over.
    alone = sorted(alone[: len(alone) // 2 * 2], key=lambda one: one.rating)
    for one, other in zip(alone[: len(alone) // 2], reversed(alone), strict=False):
        one.rating = (one.rating + other.rating) // 2
        _join(books, one, other)
