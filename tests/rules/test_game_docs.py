import pytest

from parlour_rules.catalogue import referee
from scripts.game_docs import PAGES, page


@pytest.mark.parametrize("game", referee.games)
def test_a_games_page_is_current(game):
    written = (PAGES / f"{game}.md").read_text(encoding="utf-8")
    assert written == page(game), "run python -m scripts.game_docs"
