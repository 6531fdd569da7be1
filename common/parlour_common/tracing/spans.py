"""Spans as the services see them, which cost next to nothing while traces are off."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from typing import Literal, Self

TRACEPARENT = "traceparent"

Kind = Literal["internal", "server", "client", "producer", "consumer"]
Attributes = Mapping[str, str | int]


class Span:
    """Records nothing, and only passes on the trace that it is in, if any.

    In a `with` it is the current span, and it ends with the block.
    """

    recorded = False

    def __init__(self, traceparent: str = "") -> None:
        self.traceparent = traceparent

    @property
    def trace_id(self) -> str:
        return self.traceparent[3:35]

    def child(self, name: str, kind: Kind = "internal") -> "Span":
        return Span(self.traceparent) if self.traceparent else NO_SPAN

    def set(self, attributes: Attributes) -> None:
        pass

    def link(self, other: "Span") -> None:
        pass

    def fail(self, cause: str, ours: bool = True) -> None:
        """`cause` is a code or a class's name. Unless the fault is `ours`, it is no error."""

    def refuse_children(self) -> None:
        """For a stream, whose reads would otherwise join its trace for hours."""

    def drop_if_childless(self) -> None:
        """For a job that may find nothing to do."""

    def end(self, error: BaseException | None = None) -> None:
        pass

    def __enter__(self) -> Self:
        if self.traceparent:
            self._outer = current.get()
            current.set(self)
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if self.traceparent:
            current.set(self._outer)
            self.end(error)


NO_SPAN = Span()
current: ContextVar[Span] = ContextVar("span", default=NO_SPAN)
_begin: Callable[[str, Kind, str], Span] | None = None


def record_with(begin: Callable[[str, Kind, str], Span] | None) -> None:
    global _begin
    _begin = begin


def is_on() -> bool:
    return _begin is not None


def begin(name: str, kind: Kind = "internal", parent: str | None = None) -> Span:
    """A span for work that has just arrived: under the traceparent `parent`, or in a new trace.

    Every other span is the child of one of these, so polling makes none.
    """
    return _begin(name, kind, parent or "") if _begin else NO_SPAN


def traceparent() -> str:
    """What work that is caused now, and done later or elsewhere, should `begin` under."""
    return current.get().traceparent


def resume(parent: str) -> None:
    """In a batch, puts what is written or logged next in the trace of one of its callers."""
    if _begin:
        current.set(Span(parent))


def together(name: str, callers: Sequence[Span]) -> AbstractContextManager[Span]:
    """The span of a batch, which ends its callers' spans with it.

    It can be the child of only one of them, so it links to each, and the rest link to it.
    """
    return _together(name, callers) if _begin else NO_SPAN


@contextmanager
def _together(name: str, callers: Sequence[Span]) -> Iterator[Span]:
    traced = [one for one in callers if one.traceparent]
    recorded = [one for one in traced if one.recorded]
    parent = (recorded or traced or [NO_SPAN])[0]
    batch = parent.child(f"{name} batch")
    batch.set({"parlour.batch.size": len(callers)})
    for caller in recorded:
        batch.link(caller)
        if caller is not parent:
            caller.link(batch)
    outer, failure = current.set(batch), None
    try:
        yield batch
    except BaseException as error:
        failure = error
        raise
    finally:
        current.reset(outer)
        for span in (batch, *recorded):
            span.end(failure)
