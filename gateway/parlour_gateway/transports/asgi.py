"""What HTTP and the socket share, since one ASGI server carries both."""

from collections.abc import Awaitable, Callable
from typing import Any

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[Message, Receive, Send], Awaitable[None]]

SOCKET_PATH = "/v1/socket"


async def hung_up(receive: Receive) -> None:
    """Waits for the caller to go. The server reports the same once the answer has ended."""
    while (await receive())["type"] != "http.disconnect":
        pass
