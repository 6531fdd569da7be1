import asyncio
from types import SimpleNamespace as Some

from parlour_gateway.base.speech import PLAIN
from parlour_gateway.core.teller import Teller


def test_a_scene_looks_at_its_own_players_and_not_at_all_who_are_cached():
    async def many(ids):
        return {"ama": Some(name="Ama", erased=False), "someone else": None}

    standing = Some(
        seats=[Some(player="ama")], void_reason=None, cancel_reason=None, draw_offer=None
    )
    match = Some(
        standing=standing, players=["ama"], state=b"", terms=Some(game="2048"), seat_of=lambda _: 0
    )
    scene = Teller(None, Some(many=many)).scene(Some(speech=PLAIN, player_id="ama"), match)
    assert [one.name for one in asyncio.run(scene).sitters] == ["Ama"]
