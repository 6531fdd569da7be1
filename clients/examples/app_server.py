"""An app's own server: it issues player tokens, and hears of results by webhook.

pip install ./clients/python standardwebhooks
PARLOUR_WEBHOOK_ALLOW=127.0.0.1 parlour serve
SECRET_KEY=sk_… python clients/examples/app_server.py
curl -X POST 'http://127.0.0.1:9000/token?user=ama'
"""

import argparse
import json
import os
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qs, urlsplit

from standardwebhooks import Webhook, WebhookVerificationError

from parlour_client import Parlour


class AppServer(HTTPServer):
    def __init__(self, port: int, parlour: Parlour) -> None:
        super().__init__(("127.0.0.1", port), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.parlour = parlour
        # A real app registers its webhook once, and keeps the secret with its other settings.
        self.hook = parlour.create_webhook(url=f"{self.url}/webhook", events=["match.finished"])
        self.heard: set[str] = set()


class Handler(BaseHTTPRequestHandler):
    server: AppServer

    def do_POST(self) -> None:
        address = urlsplit(self.path)
        if address.path == "/webhook":
            self.hear()
        elif address.path == "/token" and (users := parse_qs(address.query).get("user")):
            # A real app takes the user from its own session, never from the request's word for it.
            session = self.server.parlour.sign_in(users[0], users[0].title())
            self.answer(200, {"token": session["token"], "expires_at": session["expires_at"]})
        else:
            self.answer(404, {"error": "Try POST /token?user=ama"})

    def hear(self) -> None:
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        try:
            event = Webhook(self.server.hook["secret"]).verify(body, dict(self.headers))
        except (WebhookVerificationError, ValueError):
            self.answer(401, {"error": "The signature is wrong."})
            return
        # Delivery is at least once, so the same event can come again.
        if event["id"] not in self.server.heard:
            self.server.heard.add(event["id"])
            match = event["data"]
            for seat, rank in zip(match["seats"], match["result"]["ranks"], strict=True):
                if seat["player_id"]:
                    print(f"{seat['external_id']} placed {rank} at {match['game']}", flush=True)
        self.answer(200, {})

    def answer(self, status: int, body: object) -> None:
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--parlour", default="http://127.0.0.1:8000")
    parser.add_argument("--port", type=int, default=9000)
    asked = parser.parse_args()
    with (
        Parlour(asked.parlour, os.environ["SECRET_KEY"]) as parlour,
        AppServer(asked.port, parlour) as server,
    ):
        print(f"Listening on {server.url}", flush=True)
        with suppress(KeyboardInterrupt):
            server.serve_forever()
        parlour.request("DELETE", f"/v1/webhooks/{server.hook['id']}")


if __name__ == "__main__":
    main()
