"""Word-rack's tiles: what each language's bag holds, and the words that a rack can spell."""

from collections.abc import Iterator, Sequence

from parlour_rules.packs import Code, Language, WordList

Tiles = tuple[str, ...]


class TileSet:
    """Takes the tiles worth 1, 2 and 3, each written as its letter and how many there are."""

    def __init__(self, *by_value: str) -> None:
        kinds = [
            (kind[:-1], int(kind[-1]), value)
            for value, listed in enumerate(by_value, 1)
            for kind in listed.split()
        ]
        self.values = {letter: value for letter, _, value in kinds}
        self.bag: Tiles = tuple(letter for letter, count, _ in kinds for _ in range(count))


TILE_SETS: dict[Code, TileSet] = {
    "en": TileSet(
        "a5 e7 i5 o4 u2 l3 n3 r4 s3 t4", "b1 c2 d2 f1 g2 h1 m2 p1 w1 y1", "j1 k1 q1 v1 x1 z1"
    ),
    "yo": TileSet(
        "a7 e3 ẹ4 i6 o4 ọ4 u3 l3 n4 r3", "b2 d1 j1 k2 m2 s1 t2 w1 y1", "f1 g1 gb1 h1 p1 ṣ1"
    ),
}


def less(tiles: Tiles, letters: Sequence[str]) -> Tiles:
    """`tiles` without the leftmost of each letter, where there is one."""
    rest = list(tiles)
    for letter in letters:
        if letter in rest:
            rest.remove(letter)
    return tuple(rest)


def words_in(rack: Tiles, words: WordList, language: Language, begun: Tiles = ()) -> Iterator[str]:
    """Each word of two or more tiles in the rack, found by trying only real words' beginnings."""
    for tile in dict.fromkeys(rack):
        tiles = (*begun, tile)
        text = "".join(tiles)
        first = words.first_from(text)
        if not first:
            continue
        # The tiles g and b side by side do not make the letter gb.
        if first == text and len(tiles) > 1 and len(language.letters(text)) == len(tiles):
            yield text
        yield from words_in(less(rack, [tile]), words, language, tiles)
