"""The data for each of the console's pages, in an app with a long history. Exits 1 on any miss.

python -m benchmarks.console [--stack sqlite servers] [--size 1000000]
"""

import argparse
from collections.abc import Callable, Iterator
from typing import Any

from benchmarks.bulk import Series
from benchmarks.busy_app import KEYS, LIVE_MATCHES, RARE_EVERY, STAR_EVERY, BusyApp
from benchmarks.tables import STACKS
from benchmarks.targets import judge, report, timed
from parlour_common.times import to_datetime
from tests.support.api import App, at

Check = Callable[[Any], bool]
# Its name, its path, and whether an answer is right.
Call = tuple[str, str, Check]

_TARGET_S = 0.2
_PAGE = 50
_CALLS = 10


def _rows(count: int = _PAGE, **fields: object) -> Check:
    return lambda page: (
        len(page["data"]) == count and all(fields.items() <= row.items() for row in page["data"])
    )


def _newest(series: Series, every: int = 1, real: int = 0, before: int | None = None) -> Check:
    """A page of copies, which follow so many `real` rows."""
    numbers = range(0, before or series.total, every)[::-1][: _PAGE - real]
    return lambda page: [row["id"] for row in page["data"][real:]] == [*map(series.id, numbers)]


def _time(ms: int) -> str:
    return to_datetime(ms).isoformat().replace("+00:00", "Z")


def _about_players(busy: BusyApp) -> Iterator[Call]:
    star, middle = busy.star.id, busy.size // 2
    id, its = busy.players.id(middle), f"/v1/players/{star}"
    named = sorted(name for n in range(busy.size) if (name := f"Player {n}")[7] == "7")[:_PAGE]
    yield "players", "/v1/players?", _newest(busy.players, real=2)
    yield (
        "  by name",
        "/v1/players?name=player 7",
        lambda page: [row["name"] for row in page["data"]] == named,
    )
    yield "  by external id", f"/v1/players?external_id=user-{middle}", _rows(1, id=id)
    yield "  by id", f"/v1/players/{id}", lambda one: one["name"] == f"Player {middle}"
    real, matches = 2 + LIVE_MATCHES, f"/v1/matches?player={star}"
    yield "a player's matches", matches, _newest(busy.matches, STAR_EVERY, real)
    yield "  that are live", f"{matches}&status=active", _rows(LIVE_MATCHES, game="chess")
    yield "  of a rare game", f"{matches}&game=chess", _rows(LIVE_MATCHES, game="chess")
    yield "a player's stats", f"{its}/stats", _rows(1, league="oware", won=1)
    yield "a player's ratings", f"{its}/ratings?", _rows(match_id=busy.model)
    yield "a player's ledger", f"{its}/ledger?", _rows(item="coins", change=5)
    yield "a player's reports", f"/v1/reports?player={star}", _newest(busy.reports, STAR_EVERY, 1)


def _about_matches(busy: BusyApp) -> Iterator[Call]:
    matches, real, early = busy.matches, 2 + LIVE_MATCHES, busy.size // 10
    yield "matches", "/v1/matches?", _newest(matches, real=real)
    yield "  that are live", "/v1/matches?status=active", _rows(LIVE_MATCHES, game="chess")
    yield "  that were cancelled", "/v1/matches?status=cancelled", _rows(0)
    yield "  of a common game", "/v1/matches?game=oware", _newest(matches, real=2)
    yield "  of a rare game", "/v1/matches?game=chess", _rows(LIVE_MATCHES, game="chess")
    yield "  of a league", "/v1/matches?league=oware", _newest(matches, real=1)
    yield "  of an unused league", "/v1/matches?league=chess", _rows(0)
    until, since = _time(matches.at(early)), _time(matches.until)
    yield "  until days ago", f"/v1/matches?until={until}", _newest(matches, before=early)
    yield "  since minutes ago", f"/v1/matches?since={since}", _rows(real)
    yield (
        "a match's steps",
        at(busy.long_match, "steps?"),
        lambda page: [row["version"] for row in page["data"]] == [*range(1, _PAGE + 1)],
    )
    yield (
        "a match's proof",
        at(busy.long_match, "proof"),
        lambda proof: proof["verified"] and proof["moves"] == len(busy.moves),
    )


def _about_the_app(busy: BusyApp) -> Iterator[Call]:
    def counts_all(overview: Any) -> bool:
        matches = sum(sum(day["matches"].values()) for day in overview["days"])
        return (overview["players"], matches) == (busy.size + 2, busy.size + 2 + LIVE_MATCHES)

    audit, by_admin = busy.audit, _rows(KEYS, action="key.create")
    yield "overview", "/v1/app/overview", counts_all
    yield "reports", "/v1/reports?", _newest(busy.reports, real=1)
    yield "  that are open", "/v1/reports?status=open", _newest(busy.reports, RARE_EVERY, 1)
    yield "  from a rare source", "/v1/reports?source=automatic", _rows(0)
    yield "audit", "/v1/audit?", _rows()
    yield "  by actor", f"/v1/audit?actor={busy.admin.id}&action=key.create", by_admin
    yield "  by a busy actor", "/v1/audit?actor=secret", _rows()
    yield "  by player", f"/v1/audit?player={busy.star.id}", _newest(audit, STAR_EVERY, 1)
    yield "  by action", "/v1/audit?action=store.grant", _newest(audit, real=1)
    yield "  by a rare action", "/v1/audit?action=key.create", by_admin
    yield (
        "  by a busy actor and a rare action",
        "/v1/audit?actor=secret&action=key.create",
        _rows(0),
    )
    quiet = f"/v1/audit?player={busy.players.id(1)}&action=store.grant"
    yield "  by player and action", quiet, _rows(1, id=audit.id(1))
    failed = f"/v1/webhooks/{busy.webhook}/deliveries?status=failed"
    yield "failed deliveries", failed, _newest(busy.deliveries, RARE_EVERY)
    yield "tournaments", "/v1/tournaments?", _rows(status="scheduled")
    yield "keys", "/v1/keys", _rows(KEYS, name="read")
    yield "staff", "/v1/staff", _rows(1, id=busy.admin.id)


def measure(busy: BusyApp) -> bool:
    busy.fill()
    met = []
    for name, path, check in (*_about_the_app(busy), *_about_players(busy), *_about_matches(busy)):
        paged = f"{path}&limit={_PAGE}" if "?" in path else path
        met.append(report(name, timed(busy.admin, paged, check, _CALLS), _TARGET_S))
    return all(met)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stack", nargs="+", choices=STACKS, default=STACKS)
    parser.add_argument("--size", type=int, default=1_000_000, help="players, and matches")
    given = parser.parse_args()
    judge(given.stack, lambda platform: measure(BusyApp(App(platform), given.size)))
