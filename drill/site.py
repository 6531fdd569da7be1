"""What the drill breaks: two of each service, and their servers."""

import secrets
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from drill.replication import Pair
from drill.servers import RabbitMq, Redis, free_port
from parlour_cli import databases
from tests.support.receiver import Receiver
from tests.support.running import Cluster

SERVICES = ("gateway", "rules", "gateway-worker", "matchmaking", "scoring")

_UNSENT = " UNION ALL ".join(
    [
        *(f"SELECT id FROM parlour_{service}.outbox" for service in databases.SERVICES),
        "SELECT id FROM parlour_gateway.deliveries WHERE status = 'pending'",
    ]
)


class _Cluster(Cluster):
    """Its second gateway has two processes."""

    def launch(self, name: str) -> None:
        self.flags = ("--workers", "2") if name == "gateway 1" else ()
        super().launch(name)


@dataclass
class Site:
    cluster: Cluster
    postgres: Pair
    broker: RabbitMq
    redis: Redis
    # One for each app's webhooks.
    receivers: list[Receiver]

    def is_settled(self) -> bool:
        """Whether every message and webhook has been delivered."""
        return self.postgres.primary.ask(_UNSENT) is None

    def count_pauses(self) -> int:
        """No route lists them."""
        query = "SELECT count(*) FROM parlour_gateway.outages WHERE app_id != ''"
        return int(self.postgres.primary.ask(query))


@contextmanager
def running_site(folder: Path) -> Iterator[Site]:
    # PostgreSQL may run as another user, who has to reach its own folder within.
    folder.chmod(0o711)
    postgres = Pair(folder)
    broker = RabbitMq(folder / "rabbitmq")
    redis = Redis(folder / "redis")
    with ExitStack() as exits, ThreadPoolExecutor() as threads:
        for server in (postgres, broker, redis):
            exits.callback(server.close)
        list(threads.map(lambda server: server.start(), (postgres.primary, broker, redis)))
        variables = {
            "PARLOUR_DATABASE_URL": postgres.url,
            "PARLOUR_BROKER_URL": broker.url,
            "PARLOUR_REDIS_URL": redis.url,
            "PARLOUR_GRPC_TOKEN": secrets.token_hex(16),
            # Limits stay on, so that every request meets Redis.
            "PARLOUR_RATE_PLAYER": "1000000",
            "PARLOUR_RATE_APP": "1000000",
            "PARLOUR_RATE_JOIN_GUESSES": "1000000",
            "PARLOUR_INVITATIONS": "1000000",
            "PARLOUR_ALL_INVITATIONS": "1000000",
            "PARLOUR_WEBHOOK_ALLOW": "127.0.0.1",
            "PARLOUR_RATING_WINDOW": "1000000",
            "PARLOUR_BOT_PROCESSES": "1",
        }
        cluster = _Cluster(variables, folder, SERVICES)
        names = [f"{service} {copy}" for service in SERVICES for copy in (0, 1)]
        cluster.ports = {name: (free_port(), free_port()) for name in names}
        cluster.grpc_ports = {f"gateway {copy}": free_port() for copy in (0, 1)}
        receivers = [exits.enter_context(Receiver()) for _ in range(2)]
        yield Site(exits.enter_context(cluster), postgres, broker, redis, receivers)
