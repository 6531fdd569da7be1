"""A deal played to its end by rule of thumb, quickly enough for a bot to try hundreds."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from parlour_rules.engine import Seat
from parlour_rules.games.tricks.deal import SEATS, winning
from parlour_rules.games.tricks.duties import allowed
from parlour_rules.games.tricks.trick_game import TrickGame, TrickState


class Playout:
    """`nil` holds the seats that want no tricks; `points` is what cards are worth, if anything."""

    def __init__(
        self,
        game: TrickGame[Any, Any, Any],
        state: TrickState,
        nil: Collection[Seat] = (),
        points: Mapping[str, int] | None = None,
    ) -> None:
        deal = state.deal
        self.game = game
        self.teams = game.teams
        self.ranking = game.ranking(state)
        self.lead_duties = game.lead_duties(state)
        self.nil = nil
        self.points = points
        # Each hand runs from the card most easily spared to the least.
        self.hands = [sorted(hand, key=self.ranking.dearness.__getitem__) for hand in deal.hands]
        self.live = {card for hand in deal.hands for card in hand}
        self.turn = deal.turn
        self.trick = [laid.card for laid in deal.trick]
        self.winner, self.best = deal.turn, ""
        if deal.trick:
            best = winning(deal.trick, self.ranking)
            self.winner, self.best = best.seat, best.card
        self.tricks = list(deal.tricks)
        # The cards that each team has taken since the playout began.
        self.taken: tuple[list[str], list[str]] = ([], [])

    def finish(self) -> "Playout":
        while self.live:
            self.play(self.pick())
        return self

    def play(self, card: str) -> None:
        seat, trick = self.turn, self.trick
        self.hands[seat].remove(card)
        self.live.remove(card)
        if not trick or card in self.ranking.beating[self.best]:
            self.winner, self.best = seat, card
        if card[1] == self.ranking.trump:
            self.lead_duties = ()
        trick.append(card)
        self.turn = (seat + 1) % SEATS
        if len(trick) == SEATS:
            self.tricks[self.winner] += 1
            self.taken[self.winner % 2].extend(trick)
            self.turn, self.trick = self.winner, []

    def pick(self) -> str:
        """The card that the seat to act would play. It goes by no other seat's hand."""
        seat = self.turn
        if not self.trick:
            return self._lead(allowed(self.hands[seat], self.lead_duties))
        partner_winning = self.teams and self.winner == seat ^ 2
        duties = self.game.duties(self.ranking, self.trick[0][1], self.best, partner_winning)
        cards = allowed(self.hands[seat], duties)
        if len(cards) == 1:
            return cards[0]
        if self.nil and (card := self._around_nil(cards)):
            return card
        return self._follow(cards, partner_winning)

    def _is_master(self, card: str) -> bool:
        return self.ranking.higher[card].isdisjoint(self.live)

    def _lead(self, cards: Sequence[str]) -> str:
        if self.turn in self.nil:
            return min(cards, key=self.ranking.height.__getitem__)
        if self.turn ^ 2 in self.nil:
            return max(cards, key=self.ranking.height.__getitem__)
        # Where cards carry points, trumps are drawn first so that the aces get home.
        for card in reversed(cards) if self.points else cards:
            if self._is_master(card):
                return card
        return cards[0]

    def _follow(self, cards: Sequence[str], partner_winning: bool) -> str:
        is_last = len(self.trick) == SEATS - 1
        if partner_winning and (is_last or self._is_master(self.best)):
            return self._gift(cards)
        beating = self.ranking.beating[self.best]
        winners = [card for card in cards if card in beating]
        if not winners:
            return cards[0]
        if is_last or winners[0][1] != self.trick[0][1]:
            return winners[0]
        # Second hand plays low unless it is sure; third hand plays high.
        sure = self._is_master(winners[-1])
        return winners[-1] if sure or (len(self.trick) == 2 and not self.points) else cards[0]

    def _gift(self, cards: Sequence[str]) -> str:
        """The card to add to a partner's trick. Trumps and aces can win tricks of their own."""
        if self.points is None:
            return cards[0]
        trump = self.ranking.trump
        spare = [card for card in cards if card[1] != trump and card[0] != "A"]
        return max(spare, key=self.points.__getitem__, default=cards[0])

    def _around_nil(self, cards: Sequence[str]) -> str | None:
        """Ducks under a nil of one's own or an opponent's, and covers a partner's."""
        seat, beating = self.turn, self.ranking.beating[self.best]
        losers = [card for card in cards if card not in beating]
        winners = [card for card in cards if card in beating]
        if seat in self.nil:
            return losers[-1] if losers else cards[-1 if len(self.trick) == SEATS - 1 else 0]
        if self.winner in self.nil:
            return (winners or cards)[0] if self.winner == seat ^ 2 else (losers or cards)[0]
        if seat ^ 2 in self.nil and len(self.trick) == 1 and winners:
            return winners[-1]
        return None
