"""A bad network between a client and the test's own server."""

import json
import select
import socket
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx

from tests.support.api import http

EXPIRED = json.dumps({"status": 401, "code": "token_expired", "detail": "Sign in again."})
ANSWERS = {
    "bad_gateway": (502, {}, "<h1>Bad gateway</h1>"),
    "broken": (500, {}, ""),
    "busy": (429, {"Retry-After": "1"}, ""),
    "expired": (401, {}, EXPIRED),
    "expired_late": (401, {}, EXPIRED),
}


class Flaky(ThreadingHTTPServer):
    """Each request takes the next of `faults`, which `PUT /faults` also sets.

    Besides those in `ANSWERS`, `lose` passes a request on and hangs up without its answer, `stall`
    does so and stays silent, and `cut` breaks a stream in the middle of its second event. `short`
    ends a download after its first line. `stall` and `expired_late` last until `released` is set.
    While `down` is set nothing gets through, and an open stream breaks at its next event.

    A WebSocket takes no fault, and meets `sockets`, which `PUT /sockets` also sets. `refuse`
    answers 404, as release 0.1.0 does, `strip` drops the upgrade's headers, `hang` never answers,
    and `deaf` passes nothing back but the handshake. Going back to `pass` cuts those that met
    anything else. `DELETE /traffic` gives and empties the list of requests.
    """

    request_queue_size = 64

    def __init__(self, upstream):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.upstream = upstream
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.faults = []
        self.sockets = "pass"
        self.traffic = []
        self.down = self.closed = False
        self.released = threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def __exit__(self, *_):
        self.closed = True
        self.released.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def handle_any(self):
        proxy = self.server
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if self.path == "/faults":
            proxy.faults = json.loads(body)
            return self.begin(204, {})
        if self.path == "/sockets":
            proxy.sockets = body.decode()
            return self.begin(204, {})
        if self.path == "/traffic":
            seen, proxy.traffic = proxy.traffic, []
            self.begin(200, {})
            return self.wfile.write(json.dumps(seen).encode())
        if proxy.down:
            return None
        proxy.traffic.append(f"{self.command} {self.path}")
        if "Upgrade" in self.headers:
            with suppress(OSError):
                return self.upgrade()
            return None
        fault = proxy.faults.pop(0) if proxy.faults and self.command != "OPTIONS" else None
        if fault == "expired_late":
            proxy.released.wait()
        if fault in ANSWERS:
            status, headers, text = ANSWERS[fault]
            self.begin(status, headers)
            return self.wfile.write(text.encode())
        with suppress(OSError, httpx.TransportError):
            return self.forward(body, fault)

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = do_OPTIONS = handle_any

    def upgrade(self):
        if self.server.sockets == "refuse":
            return self.begin(404, {})
        if self.server.sockets == "strip":
            del self.headers["Upgrade"], self.headers["Connection"]
            return self.forward(b"", None)
        url = httpx.URL(self.server.upstream)
        with socket.create_connection((url.host, url.port)) as gateway:
            if self.server.sockets != "hang":
                head = [self.requestline, *map(": ".join, self.headers.items()), "", ""]
                gateway.sendall("\r\n".join(head).encode())
            return self.tunnel(gateway)

    def tunnel(self, gateway):
        proxy, client = self.server, self.connection
        harmed, shaken = False, False
        while not (proxy.down or proxy.closed or (harmed and proxy.sockets == "pass")):
            harmed = proxy.sockets != "pass"
            for source in select.select([client, gateway], [], [], 0.02)[0]:
                if not (data := source.recv(65536)):
                    return
                if source is client:
                    gateway.sendall(data)
                elif proxy.sockets == "pass" or not shaken:
                    client.sendall(data)
                    shaken = True
                else:
                    harmed = True

    def forward(self, body, fault):
        url, headers = self.server.upstream + self.path, self.headers.items()
        with http.stream(self.command, url, content=body, headers=headers) as response:
            if fault == "stall":
                self.server.released.wait()
            if fault in ("lose", "stall"):
                return
            self.begin(response.status_code, response.headers)
            sent = b""
            for chunk in response.iter_raw():
                parts = (sent + chunk).split(b"data: ")
                if fault == "cut" and len(parts) > 2:
                    self.wfile.write((b"data: ".join(parts[:2]) + b'data: {"id')[len(sent) :])
                    return
                if fault == "short" and b"\n" in chunk:
                    self.wfile.write(chunk[: chunk.index(b"\n") + 1])
                    return
                if self.server.down:
                    return
                self.wfile.write(chunk)
                sent += chunk

    def begin(self, status, headers):
        self.send_response_only(status)
        for name, value in headers.items():
            if name.lower() != "transfer-encoding":
                self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass
