"""Lets ordinary functions wait on the event loop, without threads."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from greenlet import getcurrent, greenlet

T = TypeVar("T")


async def in_greenlet(function: Callable[..., T], *arguments: Any) -> T:
    """Calls `function`, which may use `wait_for`, and awaits whatever it waits for."""
    child = greenlet(function)
    child.gr_context = getcurrent().gr_context
    outcome = child.switch(*arguments)
    while not child.dead:
        try:
            value = await outcome
        except BaseException as error:
            outcome = child.throw(type(error), error, error.__traceback__)
        else:
            outcome = child.switch(value)
    result: T = outcome
    return result


def wait_for(awaitable: Awaitable[T]) -> T:
    """`await`, for a function that runs under `in_greenlet`."""
    loop = getcurrent().parent
    assert loop is not None, "wait_for is only for functions under in_greenlet"
    result: T = loop.switch(awaitable)
    return result
