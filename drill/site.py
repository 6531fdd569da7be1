"""What the drill breaks: two of each service, and their servers."""

import secrets
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from drill.servers import Postgres, RabbitMq, Redis, free_port
from tests.support.running import Cluster

SERVICES = ("gateway", "rules", "gateway-worker", "matchmaking", "scoring")


@dataclass
class Site:
    cluster: Cluster
    postgres: Postgres
    broker: RabbitMq
    redis: Redis


@contextmanager
def running_site(folder: Path) -> Iterator[Site]:
    # PostgreSQL may run as another user, who has to reach its own folder within.
    folder.chmod(0o711)
    postgres = Postgres(folder / "postgres")
    broker = RabbitMq(folder / "rabbitmq")
    redis = Redis(folder / "redis")
    with ExitStack() as exits, ThreadPoolExecutor() as threads:
        for server in (postgres, broker, redis):
            exits.callback(server.close)
        list(threads.map(lambda server: server.start(), (postgres, broker, redis)))
        variables = {
            "PARLOUR_DATABASE_URL": postgres.url,
            "PARLOUR_BROKER_URL": broker.url,
            "PARLOUR_REDIS_URL": redis.url,
            "PARLOUR_GRPC_TOKEN": secrets.token_hex(16),
            # Limits stay on, so that every request meets Redis.
            "PARLOUR_RATE_PLAYER": "1000000",
            "PARLOUR_RATE_APP": "1000000",
            "PARLOUR_RATING_WINDOW": "1000000",
            "PARLOUR_BOT_PROCESSES": "1",
        }
        cluster = Cluster(variables, folder, SERVICES)
        names = [f"{service} {copy}" for service in SERVICES for copy in (0, 1)]
        cluster.ports = {name: (free_port(), free_port()) for name in names}
        yield Site(exits.enter_context(cluster), postgres, broker, redis)
