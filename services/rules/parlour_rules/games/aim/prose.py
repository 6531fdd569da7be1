"""Passages of rules text that several of these games need."""

from inspect import cleandoc

NUMBERS = """
    Every number is an integer, and a point is `[x, y]`. Moves are too many to list, so the view's
    `ranges` gives the least and greatest value of each field. A value outside them is refused.
    """

DIRECTION = """
    `dx` and `dy` give a direction. Only their ratio matters, and they cannot both be 0
    (`no_direction`).
    """

WOBBLE = """
    Wobble follows a bell curve, and never exceeds six standard deviations. Setting the option
    `wobble` to 0 removes it.
    """

ANIMATION = """
    **Animating a shot.** Discs slide without spin. `paths` has a keyframe `[ms, x, y]` wherever a
    disc starts, touches something, drops or stops. From one to the next it travels in a straight
    line, slowing at the rate `a` given above: if they are `d` mm and `T` seconds apart, then
    after `t` seconds it has covered `d·t/T + a·t·(T − t)/2`. Where `d` is 0 it is lying still.
    `contacts` times each knock, for sound. Should a shot reach 2000 contacts, every disc stops.
    """


def passages(*parts: str) -> str:
    return "\n\n".join(cleandoc(part).strip() for part in parts)
