"""Whatever the file, the reader gives a pack that reads back as itself, or a refusal."""

import csv
import io
import json
import unicodedata

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from parlour_rules.engine.errors import Invalid
from parlour_rules.packs.reading import read_pack

seeded = settings(
    max_examples=200,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)

GOOD = {
    "questions": "question,correct_answer,incorrect_answers,note\n"
    '"Q, é?",a,b;c;d,\nR,1,2;3;4,So.\n',
    "categories": "name,answers\na,x=y;z\nb,\nc,\nd,\ne,\nf,\ng,\n",
    "words": "word,common\ncat,true\ncafé,\n",
}
FIELDS = "question correct_answer incorrect_answers incorrect_1 difficulty type name answers word"
PIECES = [*"\"',;|\t\r\n\0 =[]{}\\\x1a\x1f\ufeff\u0301é", "```", "\\ud800", "null", "word", "&#0;"]

kinds = st.sampled_from(list(GOOD))
scraps = st.sampled_from([piece.encode() for piece in PIECES]) | st.binary(max_size=3)
values = st.recursive(
    st.none() | st.booleans() | st.floats() | st.sampled_from([*PIECES, "cat", "%ff", "a;b;c"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.just("word"), inner),
    max_leaves=4,
)


def check(data, kind, **details):
    try:
        upload = read_pack(data, kind, **details)
    except Invalid as refusal:
        assert refusal.field and len(refusal.detail.encode()) < 2500
    else:
        assert read_pack(upload.content, kind).content == upload.content


@seeded
@given(st.lists(scraps, max_size=40).map(b"".join), kinds)
def test_any_bytes(data, kind):
    check(data, kind)


@seeded
@given(
    kinds,
    st.sampled_from(["utf-8", "utf-16", "windows-1252", "json"]),
    st.lists(st.tuples(st.integers(0, 999), st.integers(0, 2), scraps), min_size=1, max_size=3),
)
def test_a_good_file_with_damage(kind, form, edits):
    data = (
        read_pack(GOOD[kind].encode(), kind).content if form == "json" else GOOD[kind].encode(form)
    )
    for place, cut, scrap in edits:
        at = place % len(data)
        data = data[:at] + scrap + data[at + cut :]
    check(data, kind)


@seeded
@given(
    kinds,
    st.dictionaries(st.sampled_from([*FIELDS.split(), "common"]), values, max_size=2),
    st.dictionaries(st.sampled_from(["language", "licence", "kind"]), values, max_size=1),
    st.sampled_from([None, None, "", "url3986", "base64"]),
)
def test_json_with_odd_values(kind, odd, details, encoding):
    first, *rest = json.loads(read_pack(GOOD[kind].encode(), kind).content)["items"]
    rows = [(first if isinstance(first, dict) else {}) | odd, *rest]
    whole = {"items": rows} if encoding is None else {"response_code": 0, "results": rows}
    check(json.dumps(whole | details).encode(), kind, encoding=encoding or "")


@seeded
@given(
    st.text("ab \n\"',;|\t<&=é\u0323", max_size=20),
    st.sampled_from(",;\t|"),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_any_text_that_a_spreadsheet_saves_comes_back(text, separator, encoding, quoting):
    out = io.StringIO()
    header = ["question", "note", "correct_answer", "incorrect_1", "incorrect_2", "incorrect_3"]
    rows = [header, ["Q", text, *"abcd"]]
    csv.writer(out, delimiter=separator, quoting=quoting).writerows(rows)
    (asked,) = read_pack(out.getvalue().encode(encoding), "questions").pack.questions
    assert (asked.note or "") == " ".join(unicodedata.normalize("NFC", text).split())
