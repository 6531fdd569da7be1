"""Celery: a worker in a thread that hands each task to the event loop, and a publisher."""

import asyncio
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from celery import Celery
from celery.worker.consumer import Consumer

from parlour_common.errors import Unavailable
from parlour_common.logs import log
from parlour_common.settings import Settings

Task = Callable[..., Coroutine[Any, Any, None]]

# The outbox resends long before this, so an older copy is only clutter.
_EXPIRES_S = 30


class _PromptConsumer(Consumer):
    def ensure_connected(self, conn: Any) -> Any:
        # Celery's own back-off reaches 30 s, long after the broker is back.
        def report(error: Exception, _interval: float) -> None:
            log.warning("broker unreachable", cause=str(error))

        return conn.ensure_connection(report, interval_start=0.5, interval_step=0.5, interval_max=2)


class Broker:
    def __init__(self, settings: Settings, service: str) -> None:
        self._namespace = settings.namespace
        self._service = service
        self._publisher = ThreadPoolExecutor(1, f"{service} publisher")
        self._thread: threading.Thread | None = None
        self._app = Celery(service, set_as_current=False, fixups=[])
        url = settings.broker_url
        self._app.conf.update(
            # kombu warns of a URL with no host, even where none is used.
            broker_url=url + "localhost" if url == "memory://" else url,
            broker_transport_options=_transport_options(url),
            broker_connection_max_retries=None,
            broker_connection_retry_on_startup=True,
            broker_channel_error_retry=True,
            broker_connection_timeout=2,
            task_default_queue=self._queue(service),
            task_serializer="json",
            accept_content=["json"],
            task_ignore_result=True,
            task_publish_retry=False,
            worker_enable_remote_control=False,
            worker_cancel_long_running_tasks_on_connection_loss=False,
            # With a limit, a worker outside Celery's event loop stalls until it next sends acks.
            worker_prefetch_multiplier=0,
        )

    def _queue(self, service: str) -> str:
        return f"{self._namespace}.{service}"

    def on(self, name: str, task: Task) -> None:
        loop = asyncio.get_running_loop()

        def hand_over(*arguments: Any) -> None:
            asyncio.run_coroutine_threadsafe(task(*arguments), loop).result()

        # Unshared, or each of a process's apps would run the others' tasks.
        self._app.task(name=name, shared=False, lazy=False)(hand_over)

    def start(self) -> None:
        self._thread = threading.Thread(target=self._work, name=self._service, daemon=True)
        self._thread.start()

    @property
    def alive(self) -> bool:
        return self._thread is not None and self._thread.is_alive()

    def _work(self) -> None:
        self._app.set_current()
        controller: Any = self._app.WorkController
        controller(
            pool_cls="solo",
            concurrency=1,
            use_eventloop=False,
            consumer_cls=_PromptConsumer,
            without_heartbeat=True,
            without_mingle=True,
            without_gossip=True,
        ).start()

    async def send(self, receiver: str, name: str, *arguments: Any) -> None:
        """Publishing can block, so only the relay may call this."""

        def publish() -> None:
            self._app.set_current()
            try:
                queue = self._queue(receiver)
                self._app.send_task(name, arguments, queue=queue, expires=_EXPIRES_S, argsrepr="")
            except Exception as error:
                # Each transport raises errors of its own, and all of them mean the same here.
                raise Unavailable(f"broker: {error!r}") from None

        await asyncio.get_running_loop().run_in_executor(self._publisher, publish)


def _transport_options(url: str) -> dict[str, Any]:
    if url.startswith("memory"):
        return {"polling_interval": 0.02}
    if url.startswith("redis"):
        return {"max_retries": 0, "socket_timeout": 5, "socket_connect_timeout": 2}
    return {"max_retries": 0, "read_timeout": 5, "write_timeout": 5}
