import re

import pytest

from parlour_common.languages import ENGLISH
from parlour_rules.catalogue import referee, shelf
from parlour_rules.engine import Chance, Result
from parlour_rules.engine.referee import Referee
from parlour_rules.selfplay import random_play, seed_for
from scripts.game_docs import PAGES, index, page


@pytest.mark.parametrize("game", referee.games)
def test_a_games_page_is_current(game):
    written = (PAGES / f"{game}.md").read_text(encoding="utf-8")
    assert written == page(game), "run python -m scripts.game_docs"


def test_the_index_is_current_and_links_every_page():
    written = (PAGES / "README.md").read_text(encoding="utf-8")
    assert written == index(), "run python -m scripts.game_docs"
    pages = {path.name for path in PAGES.glob("*.md")} - {"README.md"}
    assert set(re.findall(r"\]\(([\w-]+\.md)\)", written)) == pages


def test_the_example_in_the_guide_can_be_played():
    guide = (PAGES.parent / "writing-rules.md").read_text(encoding="utf-8")
    module = {}
    rules, words, _ = sorted(
        re.findall("```python\n(.*?)```", guide, re.DOTALL), key=len, reverse=True
    )
    exec(rules + re.sub("from .nim import.*", "", words), module)
    first = Referee({"nim": module["GAME"]}, shelf).start("nim", None, "{}", seed_for(0))
    *_, (seat, last) = random_play(first.position, Chance(seed_for(0)))
    assert last.position.result == Result.win(seat, "last_counter")
    told = module["WORDS"](ENGLISH, ["Ama", "Kofi"], 1 - seat, False, None)
    assert re.fullmatch(r"(Ama|Kofi) took [123]\.", told.sentence(last.events[0]))
    assert told.board(first.position.view(0)) == ["21 counters left"]
