"""The spans of a database. A statement's text has only placeholders, and never its values."""

from parlour_common import tracing


def database_span(system: str, operation: str) -> tracing.Span:
    """It includes the wait for a connection, or for SQLite's writer."""
    if not tracing.is_on():
        return tracing.NO_SPAN
    span = tracing.current.get().child(f"{system} {operation}", "client")
    span.set({"db.system.name": system})
    return span


def statement_span(parent: tracing.Span, query: str) -> tracing.Span:
    if not parent.recorded:
        return tracing.NO_SPAN
    span = parent.child(query.split(maxsplit=1)[0], "client")
    span.set({"db.system.name": "postgresql", "db.query.text": query})
    return span
