"""Gives each request the id that its answer and its log lines carry."""

import random
import re

from parlour_common.logs import asked_by, request_id
from parlour_common.stopwatch import start_stopwatch

_is_fit = re.compile(r"[A-Za-z0-9_.:-]{1,64}").fullmatch


def begin_request(asked_for: str = "") -> str:
    id = asked_for if asked_for and _is_fit(asked_for) else f"req_{random.getrandbits(80):020x}"
    request_id.set(id)
    asked_by.set(None)
    start_stopwatch()
    return id
