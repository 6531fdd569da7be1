"""Settings for each stack. Every use of the servers gets schemas and queues of its own."""

import os
import secrets
import socket
from contextlib import contextmanager
from urllib.parse import urlsplit

from parlour_cli.databases import SERVICES

SERVERS = {
    "PARLOUR_DATABASE_URL": os.environ.get(
        "PARLOUR_TEST_DATABASE_URL", "postgresql://postgres@127.0.0.1:5432/postgres"
    ),
    "PARLOUR_BROKER_URL": os.environ.get(
        "PARLOUR_TEST_BROKER_URL", "amqp://guest:guest@127.0.0.1:5672//"
    ),
    "PARLOUR_REDIS_URL": os.environ.get("PARLOUR_TEST_REDIS_URL", "redis://127.0.0.1:6379/0"),
}


def need(found, why):
    """Skips a test that this machine cannot run. Under CI=true, fails it."""
    import pytest

    if not found:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(why)
    return found


def need_servers():
    for name, url in SERVERS.items():
        place = urlsplit(url)
        try:
            socket.create_connection((place.hostname, place.port), 2).close()
        except OSError:
            variable = name.replace("PARLOUR_", "PARLOUR_TEST_")
            need(False, f"No {place.scheme} server at {place.hostname}:{place.port} ({variable})")


@contextmanager
def stack(name, folder, **settings):
    """The environment for `sqlite` or for `servers`, with `settings` added."""
    variables = {"PARLOUR_DATA": str(folder / "data"), "PARLOUR_RATE_LIMITS": "off"}
    given = {f"PARLOUR_{key.upper()}": str(value) for key, value in settings.items()}
    if name == "sqlite":
        yield variables | given
        return
    namespace = f"test_{secrets.token_hex(6)}"
    own = {"PARLOUR_NAMESPACE": namespace, "PARLOUR_DATABASE_CONNECTIONS": "3"}
    try:
        yield variables | SERVERS | own | given
    finally:
        _remove(namespace)


def _remove(namespace):
    import kombu
    import psycopg

    with psycopg.connect(SERVERS["PARLOUR_DATABASE_URL"], autocommit=True) as database:
        for service in SERVICES:
            database.execute(f"DROP SCHEMA IF EXISTS {namespace}_{service} CASCADE")
    with kombu.Connection(SERVERS["PARLOUR_BROKER_URL"]) as broker:
        for service in SERVICES:
            broker.default_channel.queue_delete(f"{namespace}.{service}")
            broker.default_channel.exchange_delete(f"{namespace}.{service}")
