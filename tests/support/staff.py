"""Named keys and signed-in staff."""

import secrets

from tests.support.api import Caller

PASSWORD = "correct horse battery"


def named_key(app, *scopes):
    made = app.post("/v1/keys", {"name": " ".join(scopes), "scopes": scopes})
    key = Caller(app.platform, made["key"])
    key.id = made["id"]
    return key


def signed_in(platform, **asked):
    session = Caller(platform, None).post("/v1/staff/sessions", {"password": PASSWORD} | asked)
    caller = Caller(platform, session["token"])
    caller.id, caller.email = session["id"], session["email"]
    return caller


def invitation(link):
    return link.rpartition("/")[2]


def staff(app, role, email=None):
    email = email or f"{role}-{secrets.token_hex(4)}@example.org"
    link = app.post("/v1/staff", {"email": email, "role": role})["link"]
    return signed_in(app.platform, invitation=invitation(link))
