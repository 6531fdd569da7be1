import json

import pytest

from tests.support.api import App, at, play_out

ROWS = [f"Which is <b>number</b> {n} é?,right {n},wrong a;wrong b;wrong c" for n in range(4)]
CLEAN = "\n".join(["question,correct_answer,incorrect_answers", *ROWS]) + "\n"
QUIZ = {"pack": "quiz", "count": 3}


def upload(app, file=CLEAN, **query):
    content = file if isinstance(file, bytes) else file.encode()
    return app.call("PUT", "/v1/packs/quiz", content, kind="questions", **query)


def test_a_match_keeps_its_pack_and_its_record_verifies_with_it(app, tmp_path):
    pack = upload(app, licence="CC0")
    assert (pack["count"], pack["licence"]) == (4, "CC0")
    saved = app.send("GET", "/v1/packs/quiz").content
    ama = app.player()
    match = ama.open("trivia", options=QUIZ)
    assert upload(app, CLEAN.replace("number", "figure"))["hash"] != pack["hash"]
    over = play_out(match, [ama])
    assert "<b>number</b>" in json.dumps(match["view"]) and "figure" not in json.dumps(over)

    (tmp_path / "record").write_bytes(ama.send("GET", at(match, "record")).content)
    assert "--pack" in app.platform.command("verify", tmp_path / "record").stderr
    for file in (saved, CLEAN.encode()):
        (tmp_path / "pack").write_bytes(file)
        run = app.platform.command("verify", tmp_path / "record", "--pack", tmp_path / "pack")
        assert (run.returncode, run.stderr) == (0, "")


def test_a_ranked_only_pack_stays_out_of_casual_play_even_when_replaced(app):
    upload(app, ranked_only="true")
    assert upload(app, CLEAN.replace("number", "figure"))["ranked_only"] is True
    ama = app.player()
    for path in ("/v1/matches", "/v1/tickets"):
        assert ama.invalid("POST", path, {"game": "trivia", "options": QUIZ}) == "options.pack"
    app.call("PUT", "/v1/leagues/prize", {"game": "trivia", "options": QUIZ})
    assert "figure" in json.dumps(ama.open("trivia", league="prize")["view"])


def test_a_bad_file_names_its_row_and_leaves_the_old_pack(app):
    before = upload(app)["hash"]
    problem = app.refusal(
        "PUT", "/v1/packs/quiz", (CLEAN + "Half a row,\n").encode(), kind="questions"
    )
    assert problem["code"] == "invalid" and "row 6" in problem["detail"].lower()
    assert app.invalid("PUT", "/v1/packs/quiz", b"x") == "kind"
    assert app.invalid("PUT", "/v1/packs/a b", b"x", kind="words") == "name"
    assert app.refused("PUT", "/v1/packs/quiz", b"x" * 6_000_000, kind="words") == (
        413,
        "too_large",
    )
    assert [pack["hash"] for pack in app.every("/v1/packs")] == [before]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_command_imports_a_spreadsheets_file_as_the_same_pack(served, tmp_path, encoding):
    app = App(served)
    file = tmp_path / "sheet.csv"
    file.write_bytes(("My quiz\n\n" + CLEAN).replace("\n", "\r\n").encode(encoding))
    run = served.command("packs", "import", file, "--app", app.id, "--json")
    assert (
        json.loads(run.stdout)["hash"] == upload(app)["hash"] == app.get("/v1/packs/sheet")["hash"]
    )


def test_a_built_in_pack_can_be_read_and_is_named_in_a_record(served):
    app = App(served)
    pack, ama = app.get("/v1/packs/trivia"), app.player()
    assert pack["built_in"] and len(pack["items"]) == pack["count"]
    record = ama.get(at(ama.post(at(ama.open("trivia"), "resign")), "record"))
    assert [(one["hash"], one["source"]) for one in record["packs"]] == [
        (pack["hash"], pack["source"])
    ]
