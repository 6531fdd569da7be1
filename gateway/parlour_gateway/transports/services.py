"""The features that the socket and gRPC call. HTTP's routes each take their own."""

from typing import NamedTuple

from parlour_common.languages import Languages
from parlour_gateway.access.admission import Admission
from parlour_gateway.access.authentication import Authenticator
from parlour_gateway.access.idempotency import Idempotency
from parlour_gateway.core.core import Core
from parlour_gateway.features.accounts.sign_ins import SignIns
from parlour_gateway.features.events.feed import Feed
from parlour_gateway.features.listening.listeners import Listeners
from parlour_gateway.features.listening.polls import Polls
from parlour_gateway.features.lobby.creating import MatchCreator
from parlour_gateway.features.play.endings import Endings
from parlour_gateway.features.play.move_requests import MoveRequests
from parlour_gateway.features.screens.screens import Screens
from parlour_gateway.features.streams.match_stream import MatchStreams
from parlour_gateway.features.streams.player_stream import PlayerStreams


class Services(NamedTuple):
    authenticator: Authenticator
    admission: Admission
    idempotency: Idempotency
    core: Core
    listeners: Listeners
    sign_ins: SignIns
    creator: MatchCreator
    moves: MoveRequests
    endings: Endings
    polls: Polls
    matches: MatchStreams
    players: PlayerStreams
    feed: Feed
    screens: Screens
    languages: Languages
