from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from parlour_common.times import to_datetime, to_ms
from parlour_matchmaking.tournaments.calendar import next_start

LONDON = "Europe/London"


@pytest.mark.parametrize(
    ("first", "days", "after", "following"),
    [
        ("2027-03-27T19:00", 1, "2027-03-27T19:00", "2027-03-28T19:00:00+01:00"),
        ("2027-10-30T19:00", 7, "2027-10-30T19:00", "2027-11-06T19:00:00+00:00"),
        # The clocks skip half past one on the 28th, and the series goes back to it afterwards.
        ("2027-03-27T01:30", 1, "2027-03-27T01:30", "2027-03-28T02:30:00+01:00"),
        ("2027-03-27T01:30", 1, "2027-03-28T02:30", "2027-03-29T01:30:00+01:00"),
        # Half past one comes twice on the 31st, and the tournament once.
        ("2027-10-30T01:30", 1, "2027-10-31T01:30", "2027-11-01T01:30:00+00:00"),
        # Those that fell in an outage are not made up.
        ("2027-01-02T15:00", 7, "2029-07-04T09:00", "2029-07-07T15:00:00+01:00"),
    ],
)
def test_a_series_keeps_its_local_time(first, days, after, following):
    first, after = (
        to_ms(datetime.fromisoformat(one).replace(tzinfo=ZoneInfo(LONDON)))
        for one in (first, after)
    )
    found = to_datetime(next_start(first, LONDON, days, after))
    assert found.astimezone(ZoneInfo(LONDON)).isoformat() == following
