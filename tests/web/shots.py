"""Takes pictures of games in mid-play: python -m tests.web.shots --help."""

import argparse
import base64
import json
import random
import tempfile
from pathlib import Path

from tests.support.api import App, at
from tests.support.running import Serve
from tests.support.stacks import stack
from tests.web.browsing import DESKTOP, PHONE, Sitting, chromium, new_page, seat_players

SIZES = {"phone": PHONE, "desktop": DESKTOP}


def advance(sitting, moves, hints):
    """Plays for the people at the table, until ours has made `moves` and is to act again."""
    match = sitting.settle()
    while match["status"] == "active":
        people = [sitting.players[seat] for seat in match["to_act"] if sitting.players[seat]]
        mover = sitting.me if sitting.me in people else people[0]
        moves -= mover is sitting.me
        if moves < 0:
            return
        hint = mover.send("POST", at(match, "hint")) if hints else None
        if hint and hint.is_success:
            mover.move(match, hint.json()["move"])
        elif legal := mover.see(match)["legal"]:
            mover.move(match, random.choice(legal))
        else:
            return
        match = sitting.settle()


def contact_sheet(browser, pictures, columns, width, path):
    images = "".join(
        f'<img width={width} src="data:image/png;base64,{base64.b64encode(one).decode()}">'
        for one in pictures
    )
    columns = min(columns, len(pictures))
    page = browser.new_page(viewport={"width": columns * (width + 8) + 8, "height": 100})
    layout = "display: flex; flex-wrap: wrap; gap: 8px; align-items: start; background: #ddd0ba"
    page.set_content(f'<body style="{layout}">{images}')
    page.screenshot(path=path, full_page=True)


def arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+", help="ids; oware:12 plays 12 moves first")
    parser.add_argument("--out", type=Path, required=True, help="a folder for the pictures")
    parser.add_argument("--moves", type=int, default=4)
    parser.add_argument("--seats", type=int)
    parser.add_argument("--options", type=json.loads, default={})
    parser.add_argument("--random", action="store_true", help="listed moves, in place of hints")
    return parser.parse_args()


def main():
    asked = arguments()
    asked.out.mkdir(parents=True, exist_ok=True)
    errors = []
    pictures = {name: [] for name in SIZES}
    with (
        tempfile.TemporaryDirectory() as folder,
        stack("sqlite", Path(folder)) as variables,
        Serve(variables, Path(folder)) as platform,
        chromium() as browser,
    ):
        app = App(platform)
        for wanted in asked.games:
            game, _, moves = wanted.partition(":")
            seated = seat_players(app, game, asked.seats, options=asked.options)
            sitting = Sitting(new_page(browser, errors), app, *seated).open()
            advance(sitting, int(moves or asked.moves), not asked.random)
            for name, size in SIZES.items():
                sitting.page.set_viewport_size(size)
                pictures[name].append(sitting.screenshot(asked.out / f"{game}-{name}.png"))
            sitting.page.context.close()
        contact_sheet(browser, pictures["phone"], 5, 360, asked.out / "sheet-phone.png")
        contact_sheet(browser, pictures["desktop"], 3, 640, asked.out / "sheet-desktop.png")
    if errors:
        raise SystemExit("\n".join(errors))


if __name__ == "__main__":
    main()
