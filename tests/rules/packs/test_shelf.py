import json
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256

import pytest

from parlour_rules.engine.errors import Invalid, PackNeeded
from parlour_rules.packs.reading import read_pack
from parlour_rules.packs.shelf import PackShelf

QUESTION = {"question": "2 + 2?", "correct_answer": "4", "incorrect_answers": ["3", "5", "22"]}


def words(*listed, source=""):
    return read_pack(json.dumps(listed).encode(), "words", source=source).content


def hashed(content):
    return sha256(content).hexdigest()


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "trivia.json").write_text(json.dumps([QUESTION], indent=2))
    (tmp_path / "words-en.json").write_bytes(words("cat", "dog"))
    return tmp_path


def test_a_built_in_pack_is_found_by_name_and_by_the_hash_of_its_content(folder):
    shelf = PackShelf(folder)
    assert list(shelf.built_in()) == ["trivia", "words-en"]
    for name, pack in shelf.built_in().items():
        assert shelf.named(name) is shelf.hashed(hashed(shelf.content(name))) is pack
    assert shelf.named("../trivia") is None


def test_looking_for_a_hash_does_not_parse_the_word_lists(folder):
    wanted = PackShelf(folder).named("trivia").hash
    (folder / "words-en.json").write_text("not a pack")
    assert PackShelf(folder).hashed(wanted).kind == "questions"


@pytest.mark.parametrize("hash", ["0" * 64, "../words-en", ""])
def test_an_unknown_hash_is_asked_for(folder, hash):
    (folder / "retired").mkdir()
    with pytest.raises(PackNeeded) as caught:
        PackShelf(folder).hashed(hash)
    assert caught.value.args == (hash,)


def test_a_retired_version_is_found_by_its_hash_alone(folder):
    old = words("cat")
    (folder / "retired").mkdir()
    (folder / "retired" / f"{hashed(old)}.json").write_bytes(old)
    shelf = PackShelf(folder)
    assert (shelf.hashed(hashed(old)).count, shelf.named("words-en").count) == (1, 2)


def test_the_pack_used_longest_ago_makes_room(tmp_path):
    shelf = PackShelf(tmp_path, room=9000)
    cat, dog = shelf.keep(words("cat")), shelf.keep(words("dog"))
    shelf.hashed(cat.hash)
    hen = shelf.keep(words("hen"))
    assert (shelf.hashed(cat.hash), shelf.hashed(hen.hash)) == (cat, hen)
    with pytest.raises(PackNeeded):
        shelf.hashed(dog.hash)


def test_a_pack_larger_than_the_room_is_still_kept_until_the_next(tmp_path):
    shelf = PackShelf(tmp_path, room=1)
    pack = shelf.keep(words("cat"))
    assert shelf.hashed(pack.hash) is pack


def test_threads_can_keep_packs_at_once(tmp_path):
    shelf = PackShelf(tmp_path, room=20_000)
    contents = [words("cat", source=str(number)) for number in range(200)]
    with ThreadPoolExecutor(8) as pool:
        kept = list(pool.map(shelf.keep, contents))
    assert [pack.hash for pack in kept] == list(map(hashed, contents))


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"word\ncat\n",
        b'["cat"]',
        words("cat").replace(b'"en"', b'"fr"'),
        words("cat").replace(b'"cat"', b""),
        words("cat").replace(b"cat", b"\xff"),
        words("cat").replace(b'"words"', b'"questions"'),
    ],
)
def test_content_that_is_not_a_stored_pack_is_refused(tmp_path, content):
    with pytest.raises(Invalid) as caught:
        PackShelf(tmp_path).keep(content)
    assert caught.value.field.startswith("pack")
