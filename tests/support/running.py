"""Parlour as real processes: `parlour serve`, or each service apart."""

import asyncio
import json
import os
import re
import secrets
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import psutil

from parlour_cli import admin, databases
from parlour_common.settings import read_settings
from tests.support.api import App, http

PARLOUR = [sys.executable, "-m", "parlour_cli"]


def clean_environment():
    ours = ("PARLOUR_", "OTEL_")
    return {name: value for name, value in os.environ.items() if not name.startswith(ours)}


def eventually(check, within=20, every=0.05):
    """What `check` returns, once that is true."""
    give_up = time.monotonic() + within
    while not (found := check()):
        assert time.monotonic() < give_up, f"Still not so after {within} s"
        time.sleep(every)
    return found


def run_async(work, run=asyncio.run):
    """In a thread of its own, since a browser test's thread already has a loop."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(run, work).result()


def is_running(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


class Process:
    """A command whose output goes to a file."""

    def __init__(self, command, variables, folder, name):
        self.log = folder / f"{name}-{secrets.token_hex(3)}.log"
        with self.log.open("wb") as output:
            self.popen = subprocess.Popen(
                command,
                env=clean_environment() | variables,
                cwd=folder,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )

    @property
    def output(self):
        return self.log.read_text(errors="replace")

    def wait_for(self, pattern, within=60):
        def seen():
            ended = self.popen.poll() is not None
            found = re.search(pattern, self.output)
            assert found or not ended, self.output
            return found

        return eventually(seen, within, 0.01)

    def family(self):
        with suppress(psutil.NoSuchProcess):
            if self.popen.poll() is None:
                parent = psutil.Process(self.popen.pid)
                return [parent, *parent.children(recursive=True)]
        return []

    def kill(self):
        """SIGKILL for it and all of its children at once, as a power cut would."""
        family = self.family()
        for process in family:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self.popen.wait()
        eventually(lambda: not any(map(is_running, family)))

    def stop(self, number=signal.SIGTERM):
        self.popen.send_signal(number)
        try:
            return self.popen.wait(30)
        finally:
            self.kill()


class Platform:
    """`urls` are its gateways'."""

    def __init__(self, variables, folder, program=PARLOUR):
        self.variables = variables
        self.folder = folder
        self.program = program
        self.settings = read_settings(variables)
        self.processes = {}
        self.urls = []

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        for process in self.processes.values():
            process.kill()

    def start(self):
        raise NotImplementedError

    def command(self, *arguments):
        return subprocess.run(
            [*self.program, *map(str, arguments)],
            env=clean_environment() | self.variables,
            cwd=self.folder,
            capture_output=True,
            text=True,
            timeout=120,
        )

    def new_keys(self, name="Test app"):
        return run_async(admin.create_app(self.settings, name))

    def logs(self):
        return "".join(process.output for process in self.processes.values())

    def errors(self):
        lines = self.logs().splitlines()
        return [line for line in lines if '"level":"error"' in line or "Traceback" in line]


class Serve(Platform):
    def __init__(self, variables, folder, program=PARLOUR, flags=()):
        super().__init__(variables, folder, program)
        self.flags = flags

    def start(self):
        """Starts it, or starts it again on the same port."""
        port = self.urls[0].rpartition(":")[2] if self.urls else "0"
        command = [*self.program, "serve", "--port", port, "--grpc-port", "0", *self.flags]
        self.process = Process(command, self.variables, self.folder, "serve")
        self.processes[f"serve {len(self.processes)}"] = self.process
        found = self.process.wait_for(r"Play: +(\S+)/\n.*\n.*rules on (\S+), the rest on (\S+)\n")
        self.urls = [found[1]]
        self.addresses = {"rules": found[2], "matchmaking": found[3], "scoring": found[3]}
        self.addresses["gateway"] = "".join(
            re.findall(r"MatchService on (\S+)", self.process.output)
        )

    def metrics_urls(self):
        return [f"{self.urls[0]}/metrics"]


class Cluster(Platform):
    """Each service in a process of its own, with `copies` of those named."""

    serves_grpc = True

    def __init__(self, variables, folder, copies=("gateway", "matchmaking"), flags=()):
        """`flags` are the gateways'."""
        super().__init__(variables, folder)
        self.copies = copies
        self.flags = flags
        self.ports, self.grpc_ports = {}, {}
        self.addresses = {}

    def start(self):
        databases.migrate(self.settings)
        self.start_services()

    def start_services(self):
        for group in (("rules", "matchmaking", "scoring"), ("gateway", "gateway-worker")):
            names = [f"{one} {n}" for one in group for n in range(1 + (one in self.copies))]
            for name in names:
                self.launch(name)
            for name in names:
                self.await_ready(name)
            for service in group:
                ports = [self.ports[name][0] for name in names if name.split()[0] == service]
                places = [f"127.0.0.1:{port}" for port in ports]
                if service == "gateway":
                    self.urls = [f"http://{place}" for place in places]
                    matches = [f"127.0.0.1:{port}" for port in self.grpc_ports.values()]
                    self.addresses[service] = "ipv4:" + ",".join(matches)
                elif service != "gateway-worker":
                    self.addresses[service] = "ipv4:" + ",".join(places)

    def launch(self, name):
        """Starts a process such as `gateway 1`, on the ports that it had before if any."""
        port, metrics_port = self.ports.get(name, (0, 0))
        flags = ["--port", str(port), "--metrics-port", str(metrics_port)]
        if name.split()[0] == "gateway":
            flags += ["--grpc-port", str(self.grpc_ports.get(name, 0))] * self.serves_grpc
            flags += self.flags
        known = {f"PARLOUR_{one.upper()}_ADDRESS": at for one, at in self.addresses.items()}
        command = [*self.program, "run", name.split()[0], *flags]
        if name in self.processes:
            self.processes[f"ended {len(self.processes)}"] = self.processes[name]
        self.processes[name] = Process(command, self.variables | known, self.folder, name)

    def kill(self, service):
        for name in self.ports:
            if name.split()[0] == service:
                self.processes[name].kill()

    def revive(self):
        """Starts whatever has ended, and waits until each gateway has found it again."""
        ended = [name for name in self.ports if self.processes[name].popen.poll() is not None]
        for name in ended:
            self.launch(name)
        for name in ended:
            self.await_ready(name)
        if ended:
            ama = App(self).player()
            paths = ("/readyz", "/v1/tickets", "/v1/players/me/stats")
            urls = [url + path for url in self.urls for path in paths]
            eventually(
                lambda: all(http.get(url, headers=ama.headers).is_success for url in urls), 60
            )

    def await_ready(self, name):
        ready = json.loads(self.processes[name].wait_for(r'\{.*"event":"ready".*\}')[0])
        self.ports[name] = (ready["port"], ready["metrics_port"])
        if "grpc_port" in ready:
            self.grpc_ports[name] = ready["grpc_port"]

    def metrics_urls(self):
        return [f"http://127.0.0.1:{port}/metrics" for _, port in self.ports.values()]
