"""The component on another origin's page."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

EXAMPLE = Path(__file__).parents[2] / "clients/examples/embed.html"


def test_the_example_page_is_themed_and_hears_the_result(publish, served, app):
    markup = EXAMPLE.read_text().replace("http://127.0.0.1:8000", served.urls[0])
    page = publish(markup.replace("pk_yours", app.public.credential))
    expect(page.locator(".surface")).to_have_css("background-color", "rgb(230, 230, 250)")
    page.get_by_role("button", name="b2, empty").click()
    expect(page.get_by_label("b2, X")).to_be_visible()
    page.reload()
    expect(page.get_by_label("b2, X")).to_be_visible()
    page.get_by_role("button", name="Resign").click()
    page.get_by_role("button", name="Yes, resign").click()
    expect(page.locator("#news")).to_have_text("The page heard: resigned")
    assert len(app.get("/v1/matches")["data"]) == 1


def test_the_example_page_hears_of_a_cancelled_match(publish, served, app):
    markup = EXAMPLE.read_text().replace("http://127.0.0.1:8000", served.urls[0])
    waiting = """terms='{"seats": [{"player": "me"}, {}]}'"""
    page = publish(markup.replace('"pk_yours"', f'"{app.public.credential}" {waiting}'))
    page.get_by_role("button", name="Leave").click()
    expect(page.locator("#news")).to_have_text("The page heard: cancelled")


@pytest.mark.parametrize("by", ["socket", "http"])
def test_a_match_plays_under_a_strict_policy_and_fires_events(
    publish, served, app, console_errors, by
):
    url, (ama, kofi) = served.urls[0], app.players(2)
    match = app.seat("tic-tac-toe", [ama, kofi])
    sockets = url.replace("http", "ws") if by == "socket" else ""
    policy = (
        f"default-src 'none'; img-src 'self'; script-src {url}; style-src {url}; "
        f"connect-src {url} {sockets}; require-trusted-types-for 'script'"
    )
    page = publish(f"""
        <meta http-equiv="Content-Security-Policy" content="{policy}">
        <script type="module" src="{url}/web/parlour-game.js"></script>
        <parlour-game match="{match["id"]}" token="{ama.credential}"></parlour-game>""")
    expect(page.get_by_label("b2, empty")).to_be_enabled()
    page.evaluate("""() => {
      window.heard = [];
      for (const type of ["move", "change", "finish"]) {
        const note = ({ detail }) => heard.push([type, detail.match.version]);
        addEventListener(`parlour-${type}`, note);
      }
    }""")
    page.traffic.wait_for("watch", by)
    page.get_by_label("b2, empty").click()
    assert page.traffic.wait_for("move").by == by
    expect(page.locator(".frame[data-version='2']:not([data-sending])")).to_be_visible()
    kofi.post(f"/v1/matches/{match['id']}/resign")
    expect(page.locator(".status")).to_contain_text("You won")
    heard = sorted(page.evaluate("heard"))
    assert heard == [["change", 2], ["change", 3], ["finish", 3], ["move", 2]]
    if by == "http":
        page.close()
        console_errors[:] = [line for line in console_errors if "connect-src" not in line]


def test_an_element_that_is_moved_while_it_starts_creates_one_match(publish, served, app):
    page = publish(f'<script type="module" src="{served.urls[0]}/web/parlour-game.js"></script>')
    page.evaluate(
        """async ([url, credential]) => {
          const { Parlour } = await import(`${url}/clients/js/parlour.js`);
          const game = document.createElement("parlour-game");
          const client = (game.client = new Parlour({ url, credential }));
          client.matches = async () => {
            // Both starts find no match to resume, as they would on a slow network.
            client.matches = async () => ({ data: [] });
            document.body.append(game);
            return { data: [] };
          };
          game.setAttribute("game", "tic-tac-toe");
          document.body.append(game);
        }""",
        [served.urls[0], app.player().credential],
    )
    expect(page.get_by_label("b2, empty")).to_be_visible()
    assert len(app.get("/v1/matches")["data"]) == 1


def test_a_centred_tag_shares_its_code_and_keeps_its_match(publish, served, app, open_page):
    terms = '{"seats": [{"player": "me"}, {}]}'
    host = publish(f"""
        <script type="module" src="{served.urls[0]}/web/parlour-game.js"></script>
        <body style="display: grid; place-items: center">
        <parlour-game game="tic-tac-toe" public-key="{app.public.credential}" terms='{terms}'
          theme="dark"></parlour-game>""")
    code = host.locator(".invitation b").text_content()
    for display in ("grid", "flex"):
        host.evaluate("display => { document.body.style.display = display }", display)
        assert 300 < host.locator(".frame").bounding_box()["width"] <= 344
    expect(host.locator(".frame")).to_have_css("background-color", "rgb(26, 24, 21)")
    host.reload()
    expect(host.locator(".invitation b")).to_have_text(code)

    friend = open_page()
    friend.goto(host.url)
    friend.get_by_label("A friend's code").fill(code)
    friend.keyboard.press("Enter")
    expect(host.locator(".status")).to_have_text("Place your X.")
    expect(friend.get_by_label("b2, empty")).to_be_visible()
    assert sorted(one["status"] for one in app.get("/v1/matches")["data"]) == [
        "active",
        "cancelled",
    ]
    host.locator("parlour-game").evaluate("game => { game.lang = 'sw' }")
    expect(host.get_by_role("button", name="Dokezo")).to_be_visible()
    expect(host.locator(".recent")).not_to_contain_text("The match began.")


def test_a_missing_credential_is_explained(publish, served):
    page = publish(f"""
        <script type="module" src="{served.urls[0]}/web/parlour-game.js"></script>
        <parlour-game game="oware"></parlour-game>""")
    expect(page.get_by_role("alert")).to_contain_text("a token or a public-key")
