"""Bugs that show that the simulation can fail. Each replaces some of Parlour's source."""

import inspect
import textwrap
from importlib import import_module
from operator import attrgetter

from tests.simulation.themes.bugs import THEMED

# By name: the function, and what in it is replaced with what.
BUGS = {
    # As in 0.1.0: a proposal is cached as it is shown, and the cache is believed over the row.
    "cached-proposal": [
        (
            "parlour_gateway.core.views:MatchViews.show_once_stored",
            "    await commit(shown)",
            "    fields = {one: getattr(proposal, one) for one in Stored.__struct_fields__}\n"
            "    self._reader.remember(Stored(**fields))\n"
            "    await commit(shown)",
        ),
        (
            "parlour_gateway.core.reader:MatchReader._from_row",
            " and _is_row_of(known, row)",
            "",
        ),
    ],
    "bundles-overlooked": [
        (
            "parlour_gateway.core.reader:MatchReader._history",
            "await self._bundles.history(rows, match.id, first, until)",
            "await self._database.all(rows, match=match.id, after=first, until=until)",
        )
    ],
    "answer-despite-lost-swap": [
        (
            "parlour_gateway.core.writer:MatchWriter.commit",
            "raise Outdated",
            "return proposals[-1]",
        )
    ],
    "receipt-apart-from-grant": [
        (
            "parlour_gateway.features.store.ledgers:Ledgers._transfer",
            "caller.keep(tx, answer)",
            "pass",
        )
    ],
    "hooks-see-part-of-a-batch": [
        (
            "parlour_gateway.core.writer:MatchWriter._write",
            "hook(tx, proposals)",
            "hook(tx, proposals[:1])",
        )
    ],
    "seats-the-erased": [
        (
            "parlour_gateway.core.writer:MatchWriter._write",
            "in self._hooks:",
            "in self._hooks[1:]:",
        )
    ],
    "stream-trusts-notes": [
        (
            "parlour_gateway.features.listening.rechecks:Rechecks._check_matches",
            "for match_id in ids:",
            "for match_id in ():",
        )
    ],
    # A move that has a version is still played once, but a repeat is not told what the first was.
    "move-key-unchecked": [
        (
            "parlour_gateway.features.play.move_requests:MoveRequests.answer",
            "if key is None:",
            "if key is None or version:",
        )
    ],
    "feed-in-order-of-writing": [
        (
            "parlour_gateway.features.events.log:EventLog.after",
            "    database = self._database",
            "    place = _e.serial.label('position')\n"
            "    rows = select(_e.id, _e.type, _e.data, _e.created_at, place)\n"
            "    rows = rows.where(_e.serial > param('after')).order_by(_e.serial)\n"
            "    return (await self._database.all(rows, after=position))[:most]",
        )
    ],
}
BUGS |= {name: [bug.change] for name, bug in THEMED.items()}
# These need transactions to overlap, which on SQLite they never do.
ON_POSTGRESQL = {"feed-in-order-of-writing"}


def plant(bug):
    """For the rest of this process."""
    for place, old, new in BUGS[bug]:
        module_name, path = place.split(":")
        module = import_module(module_name)
        function = attrgetter(path)(module)
        source = textwrap.dedent(inspect.getsource(function))
        assert source.count(old) == 1, f"{place} no longer has {old!r}"
        made = {}
        exec(source.replace(old, new), vars(module), made)
        # In place, since other modules may have imported it by name.
        function.__code__ = made[function.__name__].__code__
