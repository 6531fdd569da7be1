"""What each service uses under the drill's load, from which the manifests' requests are set."""

from collections import Counter
from contextlib import suppress

import psutil

from drill.site import SERVICES
from tests.support.running import Cluster


class Usage:
    def __init__(self, cluster: Cluster) -> None:
        self._cluster = cluster
        # The most that one replica and its children held, in bytes.
        self.memory: Counter[str] = Counter()
        # Spent between faults, so that no start-up is counted.
        self.cpu_s: dict[str, float] = dict.fromkeys(SERVICES, 0)
        self.moves = 0

    def begin(self, moves: int) -> None:
        self._add(moves, -1)

    def end(self, moves: int) -> None:
        self._add(moves, 1)

    def _add(self, moves: int, sign: int) -> None:
        self.moves += sign * moves
        for service in SERVICES:
            for copy in (0, 1):
                memory = 0
                for process in self._cluster.processes[f"{service} {copy}"].family():
                    with suppress(psutil.NoSuchProcess):
                        self.cpu_s[service] += sign * sum(process.cpu_times()[:2])
                        memory += process.memory_info().rss
                self.memory[service] = max(self.memory[service], memory)
