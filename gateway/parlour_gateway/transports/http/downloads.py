"""Sends an answer that is made as it goes, no faster than its caller reads."""

import asyncio
from contextlib import aclosing

from parlour_common.logs import log
from parlour_gateway.base.answers import FORESEEN, Download
from parlour_gateway.transports.asgi import Receive, Send, hung_up


async def send_download(download: Download, receive: Receive, send: Send) -> None:
    gone = asyncio.create_task(hung_up(receive))
    try:
        async with aclosing(download.chunks) as chunks:
            async for chunk in chunks:
                if gone.done():
                    break
                await send({"type": "http.response.body", "body": chunk, "more_body": True})
    except FORESEEN as error:
        # Its status has been sent. The caller can tell by the missing last line.
        log.warning("download cut short", cause=str(error))
    finally:
        gone.cancel()
    await send({"type": "http.response.body", "body": b""})
