from contextlib import suppress

import httpx

from parlour_client.api import Problem


class ParlourError(Exception):
    """The server refused a request. The message is its sentence, fit to show to a player."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem
        self.status = problem["status"]
        self.code = problem["code"]

    def __str__(self) -> str:
        return self.problem["detail"]


class Unauthenticated(ParlourError):
    pass


class Forbidden(ParlourError):
    pass


class NotFound(ParlourError):
    pass


class Conflict(ParlourError):
    pass


class Invalid(ParlourError):
    pass


class IllegalMove(Invalid):
    @property
    def reason(self) -> str:
        """The game's own code for the rule that was broken."""
        return self.problem["reason"]


class RateLimited(ParlourError):
    pass


class Unavailable(ParlourError):
    pass


class Unreachable(Exception):
    """No answer came, even after retries. The request may or may not have taken effect."""


_BY_STATUS = {
    401: Unauthenticated,
    403: Forbidden,
    404: NotFound,
    409: Conflict,
    422: Invalid,
    429: RateLimited,
}


def refusal(response: httpx.Response) -> ParlourError:
    status = response.status_code
    problem = Problem(
        type="about:blank",
        title="Error",
        status=status,
        code="unavailable" if status >= 500 else "unknown",
        detail=f"The server answered with status {status}.",
        request_id="",
    )
    # A proxy may send its own error page, and then the status is all there is to go on.
    with suppress(ValueError, TypeError):
        problem.update(response.json())
    if problem["code"] == "illegal_move":
        return IllegalMove(problem)
    return _BY_STATUS.get(status, Unavailable if status >= 500 else ParlourError)(problem)
