"""Stored matches must replay, and stored states must open, in every later release."""

import json

import pytest

from parlour_rules.catalogue import referee
from parlour_rules.engine.position import Step
from parlour_rules.replay import replay
from scripts.game_records import RECORDS, views
from tests.support.table import plain


@pytest.mark.parametrize("game", referee.games)
def test_each_rules_version_has_a_record(game):
    for version in range(1, referee.games[game].facts.version + 1):
        assert (RECORDS / f"{game}.v{version}.json").exists(), "run python -m scripts.game_records"


@pytest.mark.parametrize("path", sorted(RECORDS.glob("*.json")), ids=lambda path: path.stem)
def test_a_record_ends_as_it_did_from_the_start_and_from_its_saved_state(path):
    record = json.loads(path.read_text(encoding="utf-8"))
    moves = [(move["seat"], json.dumps(move["move"])) for move in record["moves"]]
    start = referee.start(
        record["game"],
        record["seats"],
        json.dumps(record["options"]),
        bytes.fromhex(record["seed"]),
        version=record["rules_version"],
        pack_hash="".join(pack["hash"] for pack in record["packs"]),
    )
    saved = Step(referee.load(bytes.fromhex(record["saved"]["state"])), [])
    for first, rest in ((start, moves), (saved, moves[record["saved"]["after"] :])):
        *_, last = replay(first, rest)
        assert plain(last.position.result) == record["result"]
        for view, stored in zip(plain(views(last.position)), record["views"], strict=True):
            # A later release may add fields to a view.
            assert {name: view[name] for name in stored} == stored
