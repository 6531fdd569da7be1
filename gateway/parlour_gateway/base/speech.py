"""How a caller is spoken to: in which language, and whether with words and emotes."""

import asyncio

from msgspec import Struct

from parlour_common.languages import Language, Languages, later
from parlour_gateway.base.problems import Problem

# The refusals that a player can meet, by `reason` or else by `code`. A game's own are the rules'.
_FOR_PLAYERS = {
    "not_your_turn": later("It is not your turn."),
    "match_over": later("The match is over."),
    "not_started": later("Play starts once every seat is taken."),
    "stale_version": later("Play has moved on, so that was not played."),
    "too_fast": later("That was too fast. Try again."),
    "already_left": later("You have already left this match."),
    "already_started": later("Play has already begun."),
    "match_full": later("Every seat in this match is taken."),
    "unknown_code": later("No match has this code. Check it, and try again."),
    "not_invited": later("You are not invited to this match."),
    "not_seated": later("You have no seat in this match."),
    "no_spectators": later("This match is not open to spectators."),
    "not_over": later("The match is not over yet."),
    "draw_not_allowed": later("A draw needs an opponent who is a person."),
    "no_draw_offer": later("There is no offer of a draw for you to answer."),
    "already_offered": later("You can offer a draw again after the next move."),
    "no_hint": later("There is no hint to give here."),
    "no_hints": later("This game has no hints."),
    "ranked_match_running": later("There are no hints while you play a ranked match of this game."),
    "no_screen": later("This game cannot be played in text."),
    "already_searching": later("You are already looking for a match."),
    "already_matched": later("An opponent has already been found."),
    "guests_unranked": later("Sign in to play ranked matches."),
    "no_guests": later("Sign in to play."),
    "insufficient_items": later("You do not have enough for that."),
    "not_for_sale": later("That is not for sale."),
    "open_matches": later("You have too many matches under way. Finish one first."),
    "invitations": later("You have sent too many invitations. Wait for an answer."),
    "blocked": later("You have blocked this player."),
    "not_friends": later("You can only do that with a friend."),
    "too_many_friends": later("There is no room for another friend."),
    "already_played": later("You have had today's go. Come back tomorrow."),
    "seed_withheld": later("Others are still playing this puzzle."),
    "league_closed": later("This league is closed."),
    "league_invited": later("This league is by invitation."),
    "tournament_invited": later("This tournament is by invitation."),
    "tournament_over": later("The tournament is over."),
    "tournament_full": later("The tournament is full."),
    "entries_closed": later("It is too late to enter."),
    "already_entered": later("One of you already has another partner."),
    "name_locked": later("Your name cannot be changed."),
    "rate_limited": later("Too many tries. Wait a little, then try again."),
    "paused": later("Play is paused for now. Try again soon."),
    "game_unavailable": later("Play is paused for now. Try again soon."),
    "unavailable": later("Something is not answering. Try again in a moment."),
    "token_expired": later("Your session has ended. Sign in again."),
    "banned": later("You are banned from playing here."),
}


class Speech(Struct, frozen=True):
    languages: Languages | None = None
    # The code of one that is at hand.
    language: str = "en"
    words: bool = False
    emotes: bool = False

    @property
    def for_players(self) -> bool:
        """Otherwise refusals keep the sentences that are written for programmers."""
        return self.words or self.language != "en"

    async def refusal(self, code: str, reason: str = "") -> str | None:
        """None unless a player can meet this refusal, and their words for it are wanted."""
        # A game's reason may happen to be one of the gateway's.
        own = code != "illegal_move" or reason == "too_fast"
        message = _FOR_PLAYERS.get(reason) or _FOR_PLAYERS.get(code)
        if not (message and own and self.for_players and self.languages):
            return None
        return await self.say(message)

    async def say(self, message: str, **fields: object) -> str:
        if self.languages is None:
            return message.format_map(fields)
        return (await _loaded(self.languages, self.language)).say(message, **fields)

    async def reword(self, problem: Problem) -> Problem:
        problem.detail = (
            await self.refusal(problem.code, problem.extra.get("reason", "")) or problem.detail
        )
        return problem


PLAIN = Speech()


async def _loaded(languages: Languages, code: str) -> Language:
    if languages.is_loaded(code):
        return languages.get(code)
    return await asyncio.to_thread(languages.get, code)
