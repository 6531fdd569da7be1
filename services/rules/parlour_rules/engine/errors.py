"""The ways in which the rules say no."""


class Refusal(Exception):
    """`reason` is a stable code, `detail` a sentence, and `field` the input at fault, if one is."""

    def __init__(self, reason: str, detail: str, field: str = "") -> None:
        super().__init__(reason, detail, field)
        self.reason = reason
        self.detail = detail
        self.field = field

    def __str__(self) -> str:
        return self.detail


class IllegalMove(Refusal):
    """A well-formed move that the rules forbid. `detail` says why in a player's words."""

    def __init__(self, reason: str, detail: str) -> None:
        super().__init__(reason, detail)
        # Unpickling calls this with `args`, and a declined hint comes from another process.
        self.args = (reason, detail)


class Invalid(Refusal):
    """Input of the wrong shape, or out of range."""

    def __init__(self, field: str, detail: str) -> None:
        super().__init__("invalid", detail, field)


class InvalidSetup(Invalid):
    """A match that cannot begin. Give `field` when the fault lies outside `setup`."""

    def __init__(self, detail: str, field: str = "options.setup") -> None:
        super().__init__(field, detail)


class UnreadableState(Exception):
    """State bytes that are damaged, or that a later release wrote."""


class GameNotInstalled(UnreadableState):
    def __init__(self, game_id: str) -> None:
        super().__init__(f"The game {game_id[:40]!r} is not installed.")


class PackNeeded(Exception):
    """The caller must send the content of the pack with this hash."""
