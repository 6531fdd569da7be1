"""Runs the rules service."""

import sys
from concurrent.futures import ThreadPoolExecutor

from parlour.rules.v1 import rules_pb2 as pb
from parlour_common.languages import Languages
from parlour_common.metrics import completes
from parlour_common.rpc.serving import serve_in_threads
from parlour_common.settings import Settings
from parlour_rules.bot_pool import BotPool
from parlour_rules.catalogue import shelf
from parlour_rules.servicer import RulesServicer


class RulesServer:
    def __init__(self, settings: Settings, host: str, port: int) -> None:
        # A move passes between threads several times, and waits this long for each busy one.
        sys.setswitchinterval(0.001)
        shelf.room = settings.pack_cache_mb * 2**20
        languages = Languages(settings.languages)
        self._bots = BotPool(settings.bot_processes)
        # Slow calls get threads of their own, so that `Apply` never queues behind them.
        slow = ThreadPoolExecutor(2, "slow")
        slow_calls = ("Replay", "Export", "ListPacks", "DescribeGames", "GetWebFile", "GetWebWords")
        pools = dict.fromkeys(slow_calls, slow)
        # One at a time, since each is a process that may take much memory.
        pools["ReadPack"] = ThreadPoolExecutor(1, "packs")
        pools["Suggest"] = ThreadPoolExecutor(self._bots.capacity + 1, "suggest")
        service = pb.DESCRIPTOR.services_by_name["RulesService"]
        servicer = RulesServicer(self._bots, languages)
        self._threads = ThreadPoolExecutor(6)
        self._server, self.port = serve_in_threads(
            settings, service, servicer, host, port, self._threads, pools
        )

    def alive(self) -> bool:
        """A thread is free to take a move."""
        return completes(self._threads.submit(lambda: None))

    def stop(self) -> None:
        self._server.stop(grace=5).wait()
        self._bots.close()
