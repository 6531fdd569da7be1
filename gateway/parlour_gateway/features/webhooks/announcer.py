"""Tells an app of an event, by its feed and its webhooks, in the transaction of the cause."""

from collections.abc import Container, Sequence

from parlour_common.database import Tx
from parlour_gateway.core.match import Proposal
from parlour_gateway.features.events.kinds import YOUR_TURN, AppEvent, match_events
from parlour_gateway.features.events.log import EventLog
from parlour_gateway.features.webhooks import notices
from parlour_gateway.features.webhooks.deliveries import Deliveries


class Announcer:
    def __init__(self, log: EventLog, deliveries: Deliveries) -> None:
        self._log = log
        self._deliveries = deliveries

    def announce_matches(self, tx: Tx, proposals: Sequence[Proposal]) -> None:
        hooks = self._deliveries.webhooks_of(tx, [one.app_id for one in proposals])
        turns = {hook.app_id for hook in hooks if YOUR_TURN in hook.events}
        events = [event for one in proposals for event in match_events(one, one.app_id in turns)]
        pushing = {hook.app_id for hook in hooks if hook.only_if_away} & turns
        for_the_away: set[str] = set()
        if pushing:
            for_the_away = notices.for_the_away(
                tx,
                [one for one in proposals if one.app_id in pushing],
                [one for one in events if one.app_id in pushing and one.type == YOUR_TURN],
            )
        self.announce(tx, events, for_the_away)

    def announce(
        self, tx: Tx, events: Sequence[AppEvent], for_the_away: Container[str] = ()
    ) -> None:
        if events:
            self._log.add(tx, [event for event in events if event.type != YOUR_TURN])
            self._deliveries.add(tx, events, for_the_away)
