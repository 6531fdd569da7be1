"""Each seed has one theme, which keeps its run short and its operations colliding."""

from tests.simulation.operations import Operations
from tests.simulation.themes.dailies import Dailies
from tests.simulation.themes.forced import (
    GameEndsUnannounced,
    OfferEndsAsAccepted,
    TicketErasedAsCancelled,
    TicketErasedMidTransaction,
)
from tests.simulation.themes.people import People
from tests.simulation.themes.staff import Staff
from tests.simulation.themes.tournaments import Tournaments

# Races too rare to leave to chance. No seed has one unless it is asked for.
FORCED = {
    "ticket-erased-as-cancelled": TicketErasedAsCancelled,
    "offer-ends-as-accepted": OfferEndsAsAccepted,
    "game-ends-unannounced": GameEndsUnannounced,
}
FORCED_ON_POSTGRESQL = {"ticket-erased-mid-transaction": TicketErasedMidTransaction}
THEMES = {
    "matches": Operations,
    "people": People,
    "tournaments": Tournaments,
    "dailies": Dailies,
    "staff": Staff,
    **FORCED,
    **FORCED_ON_POSTGRESQL,
}
_IN_TURN = [
    *("matches", "tournaments", "people", "matches", "staff"),
    *("matches", "tournaments", "people", "tournaments", "dailies"),
]


def theme_of(seed, name=None):
    return THEMES[name or _IN_TURN[seed % len(_IN_TURN)]]
