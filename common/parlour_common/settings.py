"""Settings, read from `PARLOUR_*` environment variables."""

import os
from collections.abc import Mapping
from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from parlour_common.errors import StartupError

Positive = Annotated[int, Meta(ge=1, le=10**9)]
DAY_S = 86_400

_SCHEMES = {
    "database_url": ("postgresql", "postgres", "postgresql+psycopg"),
    "broker_url": ("amqp", "amqps", "redis", "rediss", "memory"),
    "redis_url": ("redis", "rediss"),
}


class Settings(Struct, frozen=True, kw_only=True):
    """Each field `x` is the variable `PARLOUR_X`. `docs/settings.md` describes them."""

    data: str = "data"
    database_url: str = ""
    database_connections: Annotated[int, Meta(ge=2, le=200)] = 10
    broker_url: str = "memory://"
    broker_tls_ca: str = ""
    redis_url: str = ""
    namespace: Annotated[str, Meta(pattern=r"^[a-z][a-z0-9_]{0,39}\Z")] = "parlour"
    compact_after_days: Annotated[str, Meta(pattern=r"^(off|[0-9]{0,5})\Z")] = ""

    rules_address: str = "127.0.0.1:50051"
    matchmaking_address: str = "127.0.0.1:50052"
    scoring_address: str = "127.0.0.1:50053"
    grpc_token: Annotated[str, Meta(pattern=r"^[!-~]*\Z")] = ""
    grpc_tls_cert: str = ""
    grpc_tls_key: str = ""
    grpc_tls_ca: str = ""
    trusted_proxies: str = "127.0.0.1"
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    drain_s: Annotated[int, Meta(ge=0, le=300)] = 0

    rate_limits: Literal["on", "off"] = "on"
    rate_player: Positive = 1_200
    rate_app: Positive = 300_000
    rate_address: Positive = 600
    rate_join_guesses: Positive = 10
    rate_emotes: Positive = 10
    invitations: Positive = 5
    all_invitations: Positive = 100
    open_matches: Positive = 200
    open_streams: Positive = 100
    app_streams: Positive = 20_000
    requests_at_once: Positive = 300
    app_requests_at_once: Positive = 2_000
    costly_requests: Positive = 50
    app_costly_requests: Positive = 400
    guest_percent: Annotated[int, Meta(ge=1, le=100)] = 75
    kept_mb: Positive = 1_000
    request_s: Positive = 60
    unfinished_requests: Positive = 500

    token_s: Positive = DAY_S
    staff_session_s: Positive = DAY_S // 2
    ticket_s: Positive = 300
    lobby_s: Positive = 7 * DAY_S
    idle_s: Positive = 30 * DAY_S
    unattended_moves: Positive = 2_000
    rating_window: Positive = 100
    rating_window_per_s: Annotated[int, Meta(ge=0, le=10**6)] = 25
    bot_processes: Annotated[int, Meta(ge=1, le=64)] = 2
    pack_cache_mb: Positive = 96
    languages: str = ""
    webhook_allow: str = ""
    webhook_tls_ca: str = ""

    @property
    def webhook_networks(self) -> list[IPv4Network | IPv6Network]:
        parts = filter(None, map(str.strip, self.webhook_allow.split(",")))
        return [ip_network(part, strict=False) for part in parts]


def read_settings(environment: Mapping[str, str] = os.environ) -> Settings:
    given = {}
    for field in msgspec.structs.fields(Settings):
        variable = f"PARLOUR_{field.name.upper()}"
        if text := environment.get(variable, "").strip():
            given[field.name] = _value(variable, text, field.type)
            schemes = _SCHEMES.get(field.name)
            if schemes and ("://" not in text or text.partition("://")[0] not in schemes):
                raise StartupError(f"{variable} must be a URL that begins {schemes[0]}://.")
    settings = msgspec.convert(given, Settings)
    try:
        _ = settings.webhook_networks
    except ValueError as error:
        raise StartupError(f"PARLOUR_WEBHOOK_ALLOW must list networks: {error}.") from None
    if bool(settings.grpc_tls_cert) != bool(settings.grpc_tls_key):
        raise StartupError("Set PARLOUR_GRPC_TLS_CERT and PARLOUR_GRPC_TLS_KEY together.")
    return settings


def _value(variable: str, text: str, kind: object) -> object:
    info = msgspec.inspect.type_info(kind)
    try:
        return msgspec.convert(text, kind, strict=False)
    except msgspec.ValidationError as error:
        if isinstance(info, msgspec.inspect.LiteralType):
            choices = ", ".join(map(str, info.values))
            raise StartupError(f"{variable} must be one of: {choices}.") from None
        raise StartupError(f"{variable} is not valid: {error}.") from None
