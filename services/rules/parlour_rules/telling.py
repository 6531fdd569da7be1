"""Answers the calls that ask for words."""

from collections.abc import Iterator
from contextlib import contextmanager

from parlour.rules.v1 import rules_pb2 as pb
from parlour_rules import wire
from parlour_rules.catalogue import referee
from parlour_rules.engine import Move
from parlour_rules.engine.errors import GameNotInstalled, Invalid
from parlour_rules.packages.languages import GameLanguages
from parlour_rules.wording.narrator import Narrator, has_screen, how_to_play
from parlour_rules.wording.scene import Scene, Sitter, read_event
from parlour_rules.wording.screens import LEAST_CHOICES, LEAST_LIMIT, Screens

_MOST_EVENTS = 5_000
_LONGEST_INPUT = 500
_LEVELS: dict[int, str] = {pb.LEVEL_EASY: "easy", pb.LEVEL_MEDIUM: "medium", pb.LEVEL_HARD: "hard"}


def describe(tag: str, languages: GameLanguages) -> pb.DescribeGamesResponse:
    reply = pb.DescribeGamesResponse(language=languages.shared.choose([tag]))
    for rules in referee.games.values():
        language = languages.of(rules.facts.id).get(tag)
        reply.games.add(
            id=rules.facts.id,
            name=language.plain(rules.facts.name),
            summary=language.plain(rules.facts.summary),
            how_to_play=how_to_play(rules, language),
            screen=has_screen(rules),
        )
    return reply


def tell(request: pb.TellRequest, languages: GameLanguages) -> pb.TellResponse:
    scene = _scene(request.scene)
    narrator = Narrator(scene, languages.of(scene.rules.facts.id).get(request.scene.language))
    with _fitting_events():
        sentences = narrator.sentences()
    return pb.TellResponse(
        sentences=sentences,
        status=narrator.status(),
        result=narrator.result() or "",
        refusal=narrator.refusal(request.refusal_reason) or "",
    )


def screen(request: pb.ScreenRequest, languages: GameLanguages) -> pb.ScreenResponse:
    scene = _scene(request.scene)
    if not has_screen(scene.rules):
        raise Invalid("game", f"game: {scene.rules.facts.name} cannot be played in text.")
    for field, least in (("limit", LEAST_LIMIT), ("most_choices", LEAST_CHOICES)):
        if request.HasField(field) and getattr(request, field) < least:  # type: ignore[arg-type]
            raise Invalid(field, f"{field}: Expected at least {least}.")
    if len(request.input) > _LONGEST_INPUT:
        raise Invalid("input", f"input: Send at most {_LONGEST_INPUT} characters.")

    def refused(move: Move) -> str | None:
        return referee.load(request.scene.state).objection(scene.you, move)

    language = languages.of(scene.rules.facts.id).get(request.scene.language)
    screens = Screens(scene, language, request.limit, request.most_choices, refused)
    with _fitting_events():
        if request.moved_on:
            shown = screens.moved_on(request.input)
        elif not request.input:
            shown = screens.show(request.cursor)
        elif isinstance(answer := screens.answer(request.cursor, request.input), Move):
            return pb.ScreenResponse(move_json=wire.to_json(answer))
        else:
            shown = answer
    choices = [pb.ScreenChoice(key=key, label=label) for key, label in shown.choices]
    return pb.ScreenResponse(
        text=shown.text,
        choices=choices,
        cursor=shown.cursor,
        over=scene.over,
        refreshed=screens.is_refresh("" if request.moved_on else request.cursor, request.input),
    )


def _scene(sent: pb.Scene) -> Scene:
    position = referee.load(sent.state, with_pack=False) if sent.state else None
    rules = type(position.game) if position else referee.games.get(sent.game)
    if rules is None:
        raise GameNotInstalled(sent.game)
    seats = position.game.seats if position else len(sent.sitters)
    if len(sent.sitters) not in (0, seats) or not 1 <= seats <= rules.facts.seats.max:
        raise Invalid("sitters", "sitters: Give one for each seat.")
    for field in ("seat", "draw_offered_by"):
        if getattr(sent, field) >= seats:
            raise Invalid(field, f"{field}: Seats run from 0 to {seats - 1}.")
    if len(sent.events_json) > _MOST_EVENTS:
        raise Invalid("events_json", f"events_json: Send at most {_MOST_EVENTS}.")
    sitters = [Sitter(one.name, _LEVELS.get(one.bot, "")) for one in sent.sitters]
    scene = Scene(
        rules=rules,
        sitters=sitters or [Sitter()] * seats,
        you=sent.seat if sent.HasField("seat") else None,
        events=[read_event(rules, text, seats) for text in sent.events_json],
        cancel_reason=sent.cancel_reason,
        draw_offered_by=sent.draw_offered_by if sent.HasField("draw_offered_by") else None,
    )
    return scene.at(position) if position else scene


@contextmanager
def _fitting_events() -> Iterator[None]:
    """An event may have the right shape, yet lack its seat, or name a card that there is not."""
    try:
        yield
    except (LookupError, ValueError, AssertionError) as error:
        raise Invalid("events_json", "events_json: These did not come from this match.") from error
