"""Planted bugs that only one theme can catch, each with the words of the check that must."""

from typing import NamedTuple


class Bug(NamedTuple):
    theme: str
    caught_by: str
    # The function, and what in it is replaced with what.
    place: str
    old: str
    new: str

    @property
    def change(self):
        return self.place, self.old, self.new


_FEATURES = "parlour_gateway.features"
_TOURNAMENTS = "parlour_matchmaking.tournaments"

THEMED = {
    "parting-one-way": Bug(
        "people",
        "Half a friendship|across a block",
        f"{_FEATURES}.friends.pairs:part",
        "in _PART:",
        "in _PART[:1]:",
    ),
    "block-leaves-invitations": Bug(
        "people",
        "who had blocked its sender",
        f"{_FEATURES}.lobby.seating:Seating.end_invitations",
        'if row.status == "waiting":',
        "if False:",
    ),
    "reference-for-each-player": Bug(
        "people",
        "The reference .* is booked",
        f"{_FEATURES}.store.references:once",
        "_hash(reference)",
        "_hash([reference, player_id])",
    ),
    "erasure-misses-a-table": Bug(
        "people",
        "still in gateway's blocks",
        f"{_FEATURES}.friends.pairs:erase",
        "in _ERASE:",
        "in _ERASE[:2]:",
    ),
    "guest-stays-a-guest": Bug(
        "people",
        "an account that is not theirs",
        f"{_FEATURES}.accounts.sign_ins:SignIns._adopt",
        "identity=identity, ",
        "",
    ),
    "sign-out-ends-nothing": Bug(
        "people",
        "works after a sign-out",
        f"{_FEATURES}.accounts.accounts:Accounts.sign_out",
        "player.generation + 1",
        "0",
    ),
    "lost-result-never-asked-for": Bug(
        "tournaments",
        "did not come to rest",
        f"{_TOURNAMENTS}.director:Director._ask_again",
        "if one.open]",
        "if False]",
    ),
    "round-ends-with-games-open": Bug(
        "tournaments",
        "finished before its last game",
        f"{_TOURNAMENTS}.rounds:Rounds._run_rounds",
        "while not books.any_open():",
        "while not books.any_open() or tournament.round == rules.rounds:",
    ),
    "next-game-under-another-id": Bug(
        "tournaments",
        "the pairings have the matches",
        f"{_TOURNAMENTS}.results:_apply",
        "dispatch.games(books, [pairing])",
        "dispatch.games(books, [pairing]); pairing.games[-1].match_id = new_id('match')",
    ),
    "late-void-ignored": Bug(
        "tournaments",
        "is counted as",
        f"{_TOURNAMENTS}.results:_can_change",
        "and not built_on",
        "and False",
    ),
    "void-leaves-its-points": Bug(
        "tournaments",
        "has .* for Pairing",
        "parlour_matchmaking.formats.ties:Game.points",
        'self.state != "played" or ',
        "",
    ),
    "prize-paid-at-each-telling": Bug(
        "tournaments",
        "were paid as",
        f"{_FEATURES}.tournaments.outcomes:_tell_and_pay",
        "references.once(tx, its.app_id, winner.player_id, reference, None, pay)",
        "pay(), True",
    ),
    "news-at-each-asking": Bug(
        "tournaments",
        "or have no cause",
        f"{_FEATURES}.tournaments.news:News.paired",
        "{game.match_id}",
        "{now_ms()}",
    ),
    "second-daily-run": Bug(
        "dailies",
        "runs of",
        "parlour_gateway.core.seeds:enrol",
        "not in enrolled:",
        "is None:",
    ),
    "seed-released-under-a-run": Bug(
        "dailies",
        "shown early",
        "parlour_gateway.core.seeds:Seeds.withholds",
        "await self._released.one(shared.id)",
        "shared.closes_at < now_ms()",
    ),
    "void-unaudited": Bug(
        "staff",
        "match.void.* has 0 audit rows",
        f"{_FEATURES}.moderation.voidings:Voidings._void",
        ", also=record",
        "",
    ),
    "refusal-audited": Bug(
        "people",
        "store.debit.* audit rows",
        f"{_FEATURES}.store.ledgers:Ledgers._transfer",
        "    return await self._database.write(transfer)",
        "    if kind == 'debit':\n"
        "        row = partial(caller.author.record, action='store.debit', target=player_id)\n"
        "        await self._database.write(row)\n"
        "    return await self._database.write(transfer)",
    ),
    "voiding-dropped-on-failure": Bug(
        "staff",
        "was to be voided, and stands",
        f"{_FEATURES}.moderation.voidings:Voidings.resume",
        "row.reached, inf",
        "'', inf",
    ),
    "days-counted-twice": Bug(
        "staff",
        "The daily counts",
        f"{_FEATURES}.overview.counts:catch_up",
        "for row in rows)):",
        "for row in rows)) or True:",
    ),
    "erased-ticket-unexpected": Bug(
        "ticket-erased-as-cancelled",
        "not 404",
        f"{_FEATURES}.tickets.tickets:Tickets.cancel",
        'raise not_found("ticket") from None',
        "raise",
    ),
    "new-offer-kept-as-found": Bug(
        "offer-ends-as-accepted",
        "not 201",
        f"{_FEATURES}.lobby.creating:MatchCreator.rematch",
        "caller.creates(True)",
        "pass",
    ),
    "ended-game-unannounced": Bug(
        "game-ends-unannounced",
        "webhooks are missing",
        f"{_FEATURES}.tournaments.fixtures:Fixtures._attend_all",
        "_is_made(one)",
        "one is None",
    ),
}
