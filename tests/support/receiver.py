"""An app's webhook endpoint, on loopback."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Receiver(ThreadingHTTPServer):
    """Answers with each of `statuses` in turn and then 204, once `gate` is open."""

    request_queue_size = 64

    def __init__(self, *statuses):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.statuses = list(statuses)
        self.requests = []
        self.gate = threading.Event()
        self.gate.set()
        self.url = f"http://127.0.0.1:{self.server_port}/hook"
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def __exit__(self, *_):
        self.gate.set()
        self.shutdown()
        self.server_close()

    def bodies(self, type):
        sent = [json.loads(body) for *_, body in self.requests]
        return list({one["id"]: one for one in sent if one["type"] == type}.values())


class PostHandler(BaseHTTPRequestHandler):
    """Gives each request's body to `take`."""

    def do_POST(self):
        length = int(self.headers["content-length"])
        body = self.rfile.read(length)
        # A sender that was killed in mid-request has delivered nothing.
        if len(body) == length:
            self.take(body)

    def log_message(self, *_):
        pass


class _Handler(PostHandler):
    def take(self, body):
        self.server.requests.append((self.path, dict(self.headers), body.decode()))
        self.server.gate.wait()
        self.send_response(self.server.statuses.pop(0) if self.server.statuses else 204)
        self.send_header("Location", "/elsewhere")
        self.send_header("Content-Length", "0")
        self.end_headers()
