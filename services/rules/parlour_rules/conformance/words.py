"""Checks that all that happens in a game is put in words, in each of its languages."""

import inspect
import re
from itertools import cycle, product

from msgspec import structs

from parlour_common.languages import ENGLISH
from parlour_rules.conformance.failure import expect
from parlour_rules.conformance.subject import SAMPLED_MOVES, Subject, encode, spread
from parlour_rules.engine import Chance, Event, Seat
from parlour_rules.engine.errors import IllegalMove, Refusal
from parlour_rules.engine.position import Position
from parlour_rules.selfplay import leave, seed_for
from parlour_rules.textplay import TextTable, all_pages
from parlour_rules.wording.narrator import Narrator, has_screen, how_to_play, words_for
from parlour_rules.wording.scene import Scene, Sitter

# These show that the API's names, or Python's, have reached a player.
_JARGON = re.compile(r"[`{}\[\]]|[a-z]_[a-z]|\bseat \d|\bNone\b|\bnull\b|\bTrue\b|\bFalse\b|JSON")


def check_plain(text: str) -> None:
    expect(not _JARGON.search(text), "A player would be shown a programmer's words", text)


def _check_sentence(text: str) -> None:
    check_plain(text)
    whole = text and not text[0].islower() and text.rstrip('"”» )').endswith((".", "!", "?"))
    expect(whole, "This is not a whole sentence", text)


def how_to_play_is_for_players(game: Subject) -> None:
    module = f"{game.rules.__module__}_words"
    expect(words_for(game.rules).how_to_play, f"`WORDS` in {module} needs a `how_to_play`")
    texts = {how_to_play(game.rules, game.language(code)) for code in game.codes}
    expect(len(texts) == len(game.codes), "`how_to_play` must differ in each of", game.codes)
    for text in texts:
        _check_sentence(text)


def every_event_prompt_and_result_is_put_in_words(game: Subject) -> None:
    for first, steps in game.told_matches:
        table = TextTable(first)
        readers = cycle(product(game.codes, (*range(first.position.game.seats), None)))
        for number, (mover, step) in enumerate([(None, first), *steps]):
            table.position = step.position
            if number > SAMPLED_MOVES and step.position.result is None:
                continue
            code, other = next(readers)
            for seat in {mover, other, *step.position.to_act[:1]}:
                scene = structs.replace(table.scene(seat), events=table.seen(step, seat))
                narrator = Narrator(scene, game.language(code))
                for event in scene.events:
                    if isinstance(event, Event):
                        expect(narrator.words.sentence(event), "This event has no sentence", event)
                for text in (*narrator.sentences(), narrator.status()):
                    _check_sentence(text)
                if result := scene.result:
                    expect(narrator.words.ending(result), "`endings` lacks", result.reason)


def a_resignation_says_who_resigned(game: Subject) -> None:
    for first, _ in game.told_matches[:2]:
        table = TextTable(first)
        for seat in range(first.position.game.seats):
            if table.position.result is None:
                table.advance(None, leave(table.position, seat))
                narrator = Narrator(table.scene(seat), ENGLISH)
                expect("You resigned." in narrator.sentences(), "A resignation is not told")
                _check_sentence(narrator.status())
                if has_screen(game.rules):
                    all_pages(table.screens(seat, ENGLISH, 140, None))
        result = narrator.result() or ""
        expect(": " in result, "The result after a resignation does not say why", result)


def every_refusal_is_put_in_words(game: Subject) -> None:
    """Those that the game's own file names, and those that moves from other positions meet."""
    source = inspect.getsource(inspect.getmodule(game.rules) or game.rules)
    reasons = set(re.findall(r'IllegalMove\(\s*"(\w+)"', source))
    made = (one for _, steps in game.told_matches for one in steps)
    moves = sorted({encode(step.move) for seat, step in made if seat is not None})
    for table in game.tables(3):
        seat = table.position.to_act[0]
        for move in spread(moves, 12):
            try:
                table.position.play(seat, move)
            except IllegalMove as refusal:
                reasons.add(refusal.reason)
            except Refusal:
                pass
        scene = table.scene(seat)
    for reason, code in product(sorted(reasons), game.codes):
        told = Narrator(scene, game.language(code)).refusal(reason) or ""
        expect(told, "`refusals` lacks", reason)
        _check_sentence(told)


def a_redeal_never_changes_a_seats_words(game: Subject) -> None:
    if not game.redeals:
        return
    chance = Chance(seed_for("redeal"))

    def read(table: TextTable, seat: Seat) -> object:
        in_text = has_screen(game.rules)
        pages = all_pages(table.screens(seat, ENGLISH, None, None)) if in_text else []
        return Narrator(table.scene(seat), ENGLISH).status(), pages

    for table in game.tables(4):
        real = table.position
        for seat in real.to_act:
            before = read(table, seat)
            state = real.game.redeal(real.state, seat, chance)
            table.position = Position(real.game, state, real.seed, real.drawn, real.pack_hash)
            after = read(table, seat)
            expect(after == before, "The words leak what `redeal` hides", before, after)
            table.position = real


def a_match_that_has_not_started_has_words(game: Subject) -> None:
    scene = Scene(rules=game.rules, sitters=[Sitter()] * game.facts.seats.default, you=0)
    status = Narrator(scene, ENGLISH).status()
    expect(status == "Waiting for players.", "A match that is waiting says", status)


CHECKS = (
    how_to_play_is_for_players,
    every_event_prompt_and_result_is_put_in_words,
    a_resignation_says_who_resigned,
    every_refusal_is_put_in_words,
    a_redeal_never_changes_a_seats_words,
    a_match_that_has_not_started_has_words,
)
