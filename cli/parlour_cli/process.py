"""How a long-running Parlour process begins and ends."""

import asyncio
import os
import signal
import socket
import sys
from collections.abc import Coroutine
from ipaddress import ip_address
from typing import Any, NoReturn

import uvloop

from parlour_common.errors import StartupError, Unavailable
from parlour_common.logs import log
from parlour_common.tracing.starting import stop_tracing


def listen(host: str, port: int, flag: str) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=4096)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "Unknown host"
        raise StartupError(f"Cannot listen on {host}:{port}: {cause}. Set {flag}.") from None
    except (TypeError, ValueError, OverflowError):
        raise StartupError(f"Cannot listen on {host!r}: this is not an address.") from None


def is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False


def allow_many_connections() -> None:
    import resource

    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    # macOS reports no limit, and then refuses anything over its real one.
    wanted = 10_240 if most == resource.RLIM_INFINITY else most
    resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def stop_signal() -> asyncio.Event:
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    return stop


def complain(error: Exception | str) -> None:
    print(f"parlour: {error}", file=sys.stderr, flush=True)


def run_to_exit(work: Coroutine[Any, Any, None]) -> NoReturn:
    """Exits without waiting for threads: Celery's are slow to stop, and hold nothing unsaved."""

    async def main() -> NoReturn:
        status = 1
        try:
            await work
            status = 0
        except (StartupError, Unavailable) as error:
            complain(error)
        except Exception:
            log.exception("process failed")
        stop_tracing()
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(status)

    uvloop.run(main())
    raise AssertionError
