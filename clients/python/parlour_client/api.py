"""Written by scripts/client_types.py from the OpenAPI document. Do not edit."""

from __future__ import annotations

from typing import Any, Literal, NotRequired, TypedDict


class AccountChange(TypedDict):
    """`password` and `code` are those that the account has now."""

    password: str
    code: NotRequired[str | None]
    new_password: NotRequired[str | None]
    totp_secret: NotRequired[str | None]
    totp_code: NotRequired[str | None]


class Actor(TypedDict):
    """`kind` is `key`, `staff`, `player`, `service`, `command` or `platform`."""

    kind: str
    id: NotRequired[str | None]
    name: NotRequired[str | None]


class AppChange(TypedDict):
    guests: NotRequired[bool | None]
    guests_ranked: NotRequired[bool | None]
    players_may_rename: NotRequired[bool | None]


class AppSettings(TypedDict):
    id: str
    name: str
    public_key: str
    guests: bool
    guests_ranked: bool
    players_may_rename: bool


class AuditRow(TypedDict):
    """`target` is the id of what changed. Erasing `player` takes `reason`, `before` and
    `after`."""

    id: str
    at: str
    actor: Actor
    action: str
    target: str
    player: str | None
    reason: str | None
    before: dict[str, Any] | None
    after: dict[str, Any] | None


class AuditRowPage(TypedDict):
    data: list[AuditRow]
    next: NotRequired[str | None]


class Block(TypedDict):
    player: Person
    since: str


class BlockPage(TypedDict):
    data: list[Block]
    next: NotRequired[str | None]


class Clock(TypedDict):
    """Either `per_move_s`, or `initial_s` and an `increment_s` added after each turn."""

    per_move_s: NotRequired[float | None]
    initial_s: NotRequired[float | None]
    increment_s: NotRequired[float | None]
    on_timeout: NotRequired[Literal["bot"] | Literal["forfeit"]]


class Contender(TypedDict):
    """A seat in the match, with the rating that its player brought."""

    player_id: str | None
    rank: int
    rating: int


class Daily(TypedDict):
    """`match_id` is the caller's run today, if they have begun it. The app has no streaks."""

    league: str
    game: str
    day: str
    ends_at: str
    match_id: str | None
    streak: int
    best_streak: int


class DailyPage(TypedDict):
    data: list[Daily]
    next: NotRequired[str | None]


class Day(TypedDict):
    """`matches` are those created, by game. `webhook_failures` are attempts, by webhook."""

    day: str
    new_players: int
    matches: dict[str, int]
    tickets_matched: int
    mean_wait_s: float | None
    webhook_deliveries: int
    webhook_failures: dict[str, int]


class Debit(TypedDict):
    item: str
    quantity: int
    note: NotRequired[str | None]
    reference: NotRequired[str | None]
    up_to: NotRequired[bool]


class Debited(TypedDict):
    items: dict[str, int]
    taken: int


class Delivery(TypedDict):
    """`status` is `pending`, `delivered` or `failed`. `event_id` is the `id` that was sent."""

    id: str
    event_id: str
    type: str
    data: dict[str, Any]
    status: str
    attempts: int
    response_status: int | None
    error: str | None
    created_at: str
    attempted_at: str | None
    next_attempt_at: str | None


class DeliveryPage(TypedDict):
    data: list[Delivery]
    next: NotRequired[str | None]


class DrawOffer(TypedDict):
    """`seat` made the offer. The match is drawn once every seat still playing has `accepted`."""

    seat: int
    accepted: list[int]


class DrawRequest(TypedDict):
    action: Literal["accept"] | Literal["decline"] | Literal["offer"]


class Emote(TypedDict):
    id: str
    symbol: str
    text: str


class EmotePage(TypedDict):
    data: list[Emote]
    next: NotRequired[str | None]


class Entrant(TypedDict):
    """`status` is `active`, `waiting` (for a partner), `paused`, `withdrawn`, `eliminated` or
    `disqualified`. A Swiss has the `tiebreaks` `buchholz` and `sonneborn_berger`. `rounds`
    has the last 30."""

    rank: int
    player: Person
    partner: Person | None
    seed: int
    points: float
    tiebreaks: dict[str, float]
    status: str
    rounds: list[RoundScore]


class EntrantPage(TypedDict):
    data: list[Entrant]
    next: NotRequired[str | None]


class EventPage(TypedDict):
    data: list[dict[str, Any]]
    next: NotRequired[str | None]


class Fairness(TypedDict):
    """`commitment` is the SHA-256 of the seed's 32 bytes. `seed` is shown once play is over.
    One that a daily challenge or a tournament shares is shown only once all of its runs
    are."""

    commitment: str
    seed: str | None


class FeedEvent(TypedDict):
    """The same as a webhook's body. The schema of each `type`'s `data` is under `webhooks`."""

    id: str
    type: str
    timestamp: str
    data: dict[str, Any]


class FeedPage(TypedDict):
    data: list[FeedEvent]
    next: str


class Friend(TypedDict):
    """`status` is `friend`, `sent` or `received`. Only a friend is ever shown as `online`."""

    player: Person
    status: str
    online: bool
    since: str


class FriendList(TypedDict):
    external_ids: list[str]


class FriendPage(TypedDict):
    data: list[Friend]
    next: NotRequired[str | None]


class FriendsReplaced(TypedDict):
    """`unknown` ids are no player's. Those `skipped` are blocked either way, or have no room."""

    count: int
    unknown: list[str]
    skipped: list[str]


class Game(TypedDict):
    """`rules` is Markdown. `schemas` has JSON Schema for `options`, `move`, `view` and
    `event`."""

    id: str
    name: str
    family: str
    summary: str
    seats: SeatRange
    teams_at: list[int]
    ranked: bool
    bots: bool
    hints: bool
    items: list[str]
    pack_kind: str | None
    screen: bool
    how_to_play: str
    rules: str
    rules_version: int
    schemas: dict[str, Any]


class GameSummary(TypedDict):
    id: str
    name: str
    family: str
    summary: str
    seats: SeatRange
    teams_at: list[int]
    ranked: bool
    bots: bool
    hints: bool
    items: list[str]
    pack_kind: str | None
    screen: bool


class GameSummaryPage(TypedDict):
    data: list[GameSummary]
    next: NotRequired[str | None]


class Grant(TypedDict):
    item: str
    quantity: int
    note: NotRequired[str | None]
    reference: NotRequired[str | None]


class HeadToHead(TypedDict):
    """From their last 1,000 finished matches, leaving out voids and those played as partners."""

    won: int
    drawn: int
    lost: int
    games: dict[str, Tally]


class Hint(TypedDict):
    move: dict[str, Any]


class Inventory(TypedDict):
    items: dict[str, int]


class InvitedMember(TypedDict):
    """Pass on `link`, a path on this gateway that works once. It is null in a repeat's answer."""

    id: str
    email: str
    role: str
    joined: bool
    created_at: str
    link: str | None
    link_expires_at: str


class JoinCode(TypedDict):
    code: str


class Leaderboard(TypedDict):
    """`final` means that the period is closed and every result in it is counted."""

    data: list[LeaderboardRow]
    next: str | None
    metric: str
    starts_at: str | None
    ends_at: str | None
    final: bool


class LeaderboardRow(TypedDict):
    rank: int
    player: Person
    value: float
    achieved_at: str


class League(TypedDict):
    id: str
    game: str
    seats: int
    options: dict[str, Any]
    clock: Clock
    metric: str
    timezone: str
    challenges: NotRequired[bool]
    daily: NotRequired[bool]
    entry: NotRequired[str]
    min_moves: NotRequired[int]
    max_repeats: NotRequired[int | None]
    built_in: NotRequired[bool]


class LeaguePage(TypedDict):
    data: list[League]
    next: NotRequired[str | None]


class LeagueTerms(TypedDict):
    game: str
    seats: NotRequired[int | None]
    options: NotRequired[dict[str, Any]]
    clock: NotRequired[Clock | None]
    metric: NotRequired[Literal["best"] | Literal["rating"] | Literal["wins"] | None]
    timezone: NotRequired[str]
    challenges: NotRequired[bool]
    daily: NotRequired[bool]
    entry: NotRequired[Literal["closed"] | Literal["invited"] | Literal["open"]]
    min_moves: NotRequired[int]
    max_repeats: NotRequired[int | None]


class LedgerEntry(TypedDict):
    """`reason` is `grant`, `debit`, `purchase`, `move` or `prize`. `balance` is what was held
    after the change. A player is shown only the `kind` of its `actor`, which is null in a
    line that release 0.1.0 wrote."""

    id: str
    item: str
    change: int
    balance: int
    reason: str
    match_id: str | None
    at: str
    actor: Actor | None
    note: str | None
    reference: str | None


class LedgerEntryPage(TypedDict):
    data: list[LedgerEntry]
    next: NotRequired[str | None]


class Match(TypedDict):
    """A match as the caller may see it. `status` is `waiting`, `active`, `finished` or
    `cancelled`, and `mode` is `casual` or `ranked`. `view` is null until play starts.
    `legal` is `[]` when it is not the caller's turn, and null where moves cannot be listed.
    `cancel_reason` is `expired`, `abandoned`, `no_show`, `deserted`, `declined`, `voided`
    or `called_off`."""

    id: str
    game: str
    mode: str
    status: str
    version: int
    seats: list[MatchSeat]
    you: int | None
    to_act: list[int]
    view: dict[str, Any] | None
    legal: list[dict[str, Any]] | None
    options: dict[str, Any]
    clock: MatchClock
    result: Result | None
    fairness: Fairness
    join_code: str | None
    league: str | None
    tournament: NotRequired[MatchTournament | None]
    has_setup: bool
    spectators: bool
    draw_offer: DrawOffer | None
    rematch_id: str | None
    cancel_reason: str | None
    void_reason: str | None
    metadata: dict[str, Any]
    created_at: str
    finished_at: str | None
    events: NotRequired[list[dict[str, Any]]]
    words: NotRequired[Words]


class MatchClock(TypedDict):
    """`deadline` is the nearest, of a seat or a timed phase. `remaining_ms` goes by seat."""

    now: str
    deadline: NotRequired[str | None]
    remaining_ms: NotRequired[list[int] | None]
    phase_deadline: NotRequired[str | None]
    paused: NotRequired[bool]
    per_move_s: NotRequired[float | None]
    initial_s: NotRequired[float | None]
    increment_s: NotRequired[float | None]
    on_timeout: NotRequired[str | None]


class MatchPage(TypedDict):
    data: list[Match]
    next: NotRequired[str | None]


class MatchSeat(TypedDict):
    """`status` is `open`, `invited`, `joined` or `left`."""

    player: Person | None
    bot: str | None
    status: str


class MatchStep(TypedDict):
    """`view` is a spectator's, `views` go by seat, and `events` include the private ones."""

    version: int
    at: str
    to_act: list[int]
    view: dict[str, Any] | None
    views: list[dict[str, Any]]
    events: list[dict[str, Any]]
    result: Result | None


class MatchStepPage(TypedDict):
    data: list[MatchStep]
    next: NotRequired[str | None]


class MatchTournament(TypedDict):
    id: str
    round: int


class MatchWebhookData(TypedDict):
    """`status`, `mode` and `cancel_reason` are as in `Match`. A player who creates a match
    chooses its `options` and any setup, so check those before paying."""

    match_id: str
    game: str
    mode: str
    league: str | None
    tournament: MatchTournament | None
    status: str
    version: int
    metadata: dict[str, Any]
    options: dict[str, Any]
    has_setup: bool
    created_by: WebhookCreator
    seats: list[WebhookSeat]
    result: Result | None
    cancel_reason: str | None
    void_reason: str | None


class Member(TypedDict):
    """`joined` is false until they have used their link."""

    id: str
    email: str
    role: str
    joined: bool
    created_at: str


class MemberChange(TypedDict):
    role: Literal["admin"] | Literal["moderator"] | Literal["support"] | Literal["viewer"]


class MemberPage(TypedDict):
    data: list[Member]
    next: NotRequired[str | None]


class MoveRequest(TypedDict):
    move: dict[str, Any]
    version: NotRequired[int | None]


class NamedKey(TypedDict):
    id: str
    name: str
    scopes: list[str]
    created_at: str


class NamedKeyPage(TypedDict):
    data: list[NamedKey]
    next: NotRequired[str | None]


class NamedKeyWithSecret(TypedDict):
    """`key` is shown only this once. It is null in the answer to a repeat."""

    id: str
    name: str
    scopes: list[str]
    created_at: str
    key: str | None


class NewEmote(TypedDict):
    emote: str


class NewEntry(TypedDict):
    player: NotRequired[str | None]
    partner: NotRequired[str | None]


class NewGuest(TypedDict):
    name: NotRequired[str | None]
    language: NotRequired[str | None]
    device_id: str


class NewKey(TypedDict):
    name: str
    scopes: list[Literal["configure"] | Literal["moderate"] | Literal["play"] | Literal["read"] | Literal["store"]]


class NewMatch(TypedDict):
    game: str
    mode: NotRequired[Literal["casual"] | Literal["ranked"] | None]
    league: NotRequired[str | None]
    options: NotRequired[dict[str, Any]]
    clock: NotRequired[Clock | None]
    seats: NotRequired[list[SeatRequest] | None]
    spectators: NotRequired[bool]
    metadata: NotRequired[dict[str, Any]]
    challenge: NotRequired[bool]
    expires_s: NotRequired[int | None]


class NewMember(TypedDict):
    email: str
    role: Literal["admin"] | Literal["moderator"] | Literal["support"] | Literal["viewer"]


class NewPlayer(TypedDict):
    """It needs a `name`, unless it has a `guest_token`."""

    name: NotRequired[str | None]
    language: NotRequired[str | None]
    external_id: str
    guest_token: NotRequired[str | None]
    metadata: NotRequired[dict[str, Any] | None]


class NewReport(TypedDict):
    player: str
    reason: str
    match: NotRequired[str | None]


class NewStaffSession(TypedDict):
    """Give `email`, or the `invitation` from a link. A new account takes `password` as its
    own."""

    email: NotRequired[str | None]
    invitation: NotRequired[str | None]
    password: str
    code: NotRequired[str | None]
    app: NotRequired[str | None]


class NewTicket(TypedDict):
    game: str
    mode: NotRequired[Literal["casual"] | Literal["ranked"] | None]
    league: NotRequired[str | None]
    options: NotRequired[dict[str, Any]]
    clock: NotRequired[Clock | None]
    seats: NotRequired[int | None]
    pool: NotRequired[str | None]
    bot_after_s: NotRequired[int | None]
    partner: NotRequired[str | None]


class NewTournament(TypedDict):
    name: str
    format: Literal["arena"] | Literal["knockout"] | Literal["swiss"]
    game: str
    seats: NotRequired[int | None]
    options: NotRequired[dict[str, Any]]
    clock: NotRequired[Clock | None]
    league: NotRequired[str | None]
    starts_at: NotRequired[str | None]
    entry: NotRequired[Literal["invited"] | Literal["open"]]
    max_entrants: NotRequired[int]
    show_up_s: NotRequired[int | None]
    break_s: NotRequired[int]
    prizes: NotRequired[list[Prize]]
    repeat: NotRequired[Literal["daily"] | Literal["weekly"] | None]
    timezone: NotRequired[str]
    metadata: NotRequired[dict[str, Any]]
    best_of: NotRequired[int | None]
    third_place: NotRequired[bool | None]
    rounds: NotRequired[int | None]
    duration_s: NotRequired[int | None]


class NewWebhook(TypedDict):
    url: str
    events: NotRequired[list[Literal["match.cancelled"] | Literal["match.declined"] | Literal["match.finished"] | Literal["match.invited"] | Literal["match.started"] | Literal["match.voided"] | Literal["match.your_turn"] | Literal["rating.changed"] | Literal["ticket.cancelled"] | Literal["ticket.expired"] | Literal["tournament.cancelled"] | Literal["tournament.finished"] | Literal["tournament.paired"] | Literal["tournament.started"]] | None]
    only_if_away: NotRequired[bool]


class Overview(TypedDict):
    """`players` is all who ever signed up. `catching_up` is true while history is being
    counted."""

    players: int
    days: list[Day]
    catching_up: bool


class Pack(TypedDict):
    hash: str
    kind: str
    language: str
    licence: str
    source: str
    count: int
    name: str
    ranked_only: NotRequired[bool]
    built_in: NotRequired[bool]


class PackFacts(TypedDict):
    hash: str
    kind: str
    language: str
    licence: str
    source: str
    count: int


class PackPage(TypedDict):
    data: list[Pack]
    next: NotRequired[str | None]


class PackWithItems(TypedDict):
    """Saved as a file, this can be uploaded again, or passed to `parlour verify --pack`."""

    hash: str
    kind: str
    language: str
    licence: str
    source: str
    count: int
    name: str
    ranked_only: NotRequired[bool]
    built_in: NotRequired[bool]
    items: list[Any]


class PairedWebhookData(TypedDict):
    """One for each match as it opens, and for each bye, whose `match_id` is null."""

    tournament_id: str
    name: str
    format: str
    game: str
    metadata: dict[str, Any]
    round: int
    table: int
    match_id: str | None
    players: list[WebhookEntrant]


class Pairing(TypedDict):
    """`status` is `pending` until its first match is open, then `playing`, then `finished`.
    `players`, their `names` and their `points` go by seat in its first match."""

    round: int
    table: int
    players: list[str]
    names: list[str]
    points: list[float]
    match_ids: list[str]
    status: str
    bye: bool
    advancing: list[str]
    third_place: bool


class PairingPage(TypedDict):
    data: list[Pairing]
    next: NotRequired[str | None]


class Person(TypedDict):
    """A player as others see them. Only the secret key is shown `external_id`."""

    id: str
    name: str
    external_id: NotRequired[str | None]


class PlayerChange(TypedDict):
    """Sending `banned` replaces the last ban's reason and end. Sending `banned_until` bans."""

    name: NotRequired[str | None]
    language: NotRequired[str | None]
    banned: NotRequired[bool | None]
    ban_reason: NotRequired[str | None]
    banned_until: NotRequired[str | None]
    name_locked: NotRequired[bool | None]
    metadata: NotRequired[dict[str, Any] | None]


class Price(TypedDict):
    """A null `price` takes the item off sale. With a `name`, the price may be left as it is."""

    price: NotRequired[int | None]
    name: NotRequired[str | None]


class Prize(TypedDict):
    rank: int
    item: str
    quantity: int


class Problem(TypedDict):
    """`field` comes with `invalid`, `faults` with a refused pack, and `match` with
    `stale_version`. `reason` is the game's own with `illegal_move`, and names the limit
    with `rate_limited`."""

    type: str
    title: str
    status: int
    code: str
    detail: str
    request_id: str
    field: NotRequired[str]
    reason: NotRequired[str]
    index: NotRequired[int]
    item: NotRequired[str]
    ticket_id: NotRequired[str]
    match_id: NotRequired[str]
    scope: NotRequired[str]
    ban_reason: NotRequired[str]
    banned_until: NotRequired[str]
    match: NotRequired[Match]
    faults: NotRequired[list[RowFault]]


class Profile(TypedDict):
    id: str
    external_id: str | None
    name: str
    guest: bool
    banned: bool
    ban_reason: str | None
    banned_until: str | None
    name_locked: bool
    language: str | None
    emotes_muted: bool
    metadata: dict[str, Any]
    created_at: str


class ProfileChange(TypedDict):
    name: NotRequired[str | None]
    language: NotRequired[str | None]
    emotes_muted: NotRequired[bool | None]


class ProfilePage(TypedDict):
    data: list[Profile]
    next: NotRequired[str | None]


class Proof(TypedDict):
    """`verified` means that the seed and the moves give the stored ending. If not, see
    `fault`."""

    verified: bool
    fault: str | None
    seed: str
    commitment: str
    moves: int


class Purchase(TypedDict):
    quantity: NotRequired[int]


class RatingChange(TypedDict):
    """With `voided`, the change withdrew the match's result."""

    league: str
    match_id: str
    voided: bool
    before: int
    after: int
    seats: list[Contender]
    at: str


class RatingChangePage(TypedDict):
    data: list[RatingChange]
    next: NotRequired[str | None]


class RatingWebhookData(TypedDict):
    """Of two changes to one player's rating in a league, the later has the greater `sequence`."""

    match_id: str
    metadata: dict[str, Any]
    league: str
    player_id: str
    external_id: str | None
    before: int
    after: int
    sequence: int


class MatchRecord(TypedDict):
    """`result` is null if the match was cancelled."""

    format: int
    match_id: str
    game: str
    rules_version: int
    seats: list[MatchSeat]
    options: dict[str, Any]
    packs: list[PackFacts]
    seed: str
    commitment: str
    moves: list[RecordMove]
    result: Result | None


class RecordMove(TypedDict):
    """`by` is `player`, `bot` or `platform`. The platform's moves have no seat."""

    seat: int | None
    move: dict[str, Any]
    at: str
    by: str


class Replay(TypedDict):
    moves: NotRequired[list[ReplayMove]]
    seats: NotRequired[int | None]
    options: NotRequired[dict[str, Any]]
    seed: NotRequired[str | None]
    rules_version: NotRequired[int | None]
    steps: NotRequired[bool]


class ReplayMove(TypedDict):
    """A record's moves fit here as they are. `seat` is null for the platform's own."""

    seat: int | None
    move: dict[str, Any]


class ReplayResult(TypedDict):
    to_act: list[int]
    view: dict[str, Any]
    views: list[dict[str, Any]]
    legal: list[list[dict[str, Any]] | None]
    result: Result | None
    steps: NotRequired[list[Step]]


class Report(TypedDict):
    """`status` is `open`, `resolved` or `dismissed`. `source` is `player`, `app` or
    `automatic`. `kind` is `complaint`, or for Parlour's own `short_losses`, `fed_wins` or
    `too_fast`. `evidence` always has `match_ids`. A player is never shown the `note`."""

    id: str
    player: Person
    reporter: Person | None
    match: str | None
    source: str
    kind: str
    reason: str
    evidence: dict[str, Any]
    status: str
    note: str | None
    created_at: str
    closed_at: str | None


class ReportChange(TypedDict):
    status: Literal["dismissed"] | Literal["open"] | Literal["resolved"]
    note: NotRequired[str | None]


class ReportPage(TypedDict):
    data: list[Report]
    next: NotRequired[str | None]


class Result(TypedDict):
    """By seat. Rank 1 is best, and ties share a rank."""

    ranks: list[int]
    scores: list[float | None]
    reason: str


class ResultsVoided(TypedDict):
    """`match_ids` has the newest 100. Until it is `done`, a `dry_run` counts what is left."""

    count: int
    match_ids: list[str]
    dry_run: bool
    done: bool


class RotatedSecret(TypedDict):
    """`secret` is shown only this once. No older one signs after `overlap_ends_at`."""

    id: str
    secret: str
    overlap_ends_at: str


class RoundScore(TypedDict):
    """What a round added to the points and to each tie-break. `outcome` is `played`, `bye`,
    `forfeit` (a win), `absent`, `void` or `missed`. `score` is a solo run's."""

    round: int
    outcome: str
    opponents: list[str]
    points: float
    tiebreaks: dict[str, float]
    score: float | None


class RowFault(TypedDict):
    row: int
    column: str
    detail: str


class Screen(TypedDict):
    """`text` is all that a player needs, the choices included. Once `over` is true, the last
    page is the one that has no choices."""

    text: str
    choices: list[ScreenChoice]
    cursor: str
    version: int
    over: bool


class ScreenChoice(TypedDict):
    key: str
    label: str


class ScreenInput(TypedDict):
    input: str
    cursor: str
    limit: NotRequired[int | None]
    most_choices: NotRequired[int | None]


class SeatRange(TypedDict):
    min: int
    max: int
    default: int


class SeatRequest(TypedDict):
    """A player's id or `me`, the app's own id for one, or a bot's level. With none, it is
    open."""

    player: NotRequired[str | None]
    external_id: NotRequired[str | None]
    bot: NotRequired[Literal["easy"] | Literal["hard"] | Literal["medium"] | None]


class SeatWebhookData(TypedDict):
    """The match, and whose invitation or turn it is. `status` is as in `Match`."""

    match_id: str
    game: str
    mode: str
    league: str | None
    tournament: MatchTournament | None
    status: str
    version: int
    metadata: dict[str, Any]
    options: dict[str, Any]
    has_setup: bool
    created_by: WebhookCreator
    seats: list[WebhookSeat]
    result: Result | None
    cancel_reason: str | None
    void_reason: str | None
    seat: int
    player_id: str
    external_id: str | None


class SecretRotation(TypedDict):
    overlap_s: NotRequired[int]


class SentEmote(TypedDict):
    match_id: str
    seat: int
    player_id: str
    emote: str
    symbol: str
    text: str
    at: str


class Session(TypedDict):
    id: str
    external_id: str | None
    name: str
    guest: bool
    banned: bool
    ban_reason: str | None
    banned_until: str | None
    name_locked: bool
    language: str | None
    emotes_muted: bool
    metadata: dict[str, Any]
    created_at: str
    token: str
    expires_at: str


class SkippedRows(TypedDict):
    """Rows that no game can use. `rows` numbers the first 100. `reason` is `true_or_false`,
    `several_answers`, `too_few_options`, `too_many_options`, `not_multiple_choice` or
    `not_a_word`."""

    reason: str
    detail: str
    count: int
    rows: list[int]


class Staff(TypedDict):
    """`app` is the session's, and `apps` are all that they can sign in to."""

    id: str
    email: str
    totp: bool
    role: str
    scopes: list[str]
    app: StaffApp
    apps: list[StaffApp]
    expires_at: str


class StaffApp(TypedDict):
    id: str
    name: str
    role: str


class StaffSession(TypedDict):
    id: str
    email: str
    totp: bool
    role: str
    scopes: list[str]
    app: StaffApp
    apps: list[StaffApp]
    expires_at: str
    token: str


class Stats(TypedDict):
    """The streaks are null but in a daily league. One lasts until a whole day is missed."""

    league: str
    game: str
    played: int
    won: int
    drawn: int
    lost: int
    rating: int | None
    best: float | None
    streak: int | None
    best_streak: int | None


class StatsPage(TypedDict):
    data: list[Stats]
    next: NotRequired[str | None]


class Step(TypedDict):
    """`events` are those that led here, private ones included."""

    to_act: list[int]
    view: dict[str, Any]
    views: list[dict[str, Any]]
    legal: list[list[dict[str, Any]] | None]
    result: Result | None
    events: list[dict[str, Any]]


class StoreItem(TypedDict):
    """`price` is in coins, and null while it is not for sale. An app's own item has no
    `games`."""

    item: str
    price: int | None
    games: list[str]
    name: str | None


class StoreItemPage(TypedDict):
    data: list[StoreItem]
    next: NotRequired[str | None]


class Tally(TypedDict):
    won: int
    drawn: int
    lost: int


class Ticket(TypedDict):
    """`status` is `searching`, `matched`, `cancelled` or `expired`. `cancel_reason` is
    `withdrawn`, or `match_not_made` if opponents had been found."""

    id: str
    status: str
    cancel_reason: str | None
    match_id: str | None
    player_id: str
    game: str
    seats: int
    mode: str
    league: str | None
    pool: str | None
    partner: str | None
    created_at: str
    expires_at: str


class TicketPage(TypedDict):
    data: list[Ticket]
    next: NotRequired[str | None]


class TicketWebhookData(TypedDict):
    ticket_id: str
    game: str
    player_id: str
    external_id: str | None
    cancel_reason: str | None


class TotpSecret(TypedDict):
    """`uri` is what an authenticator's QR code holds."""

    secret: str
    uri: str


class Tournament(TypedDict):
    """`status` is `scheduled`, `running`, `finished` or `cancelled`. `cancel_reason` is
    `cancelled` or `too_few_entrants`. `next_id` is the next of its series, from its start.
    `you` is the caller's entry."""

    id: str
    name: str
    format: str
    game: str
    status: str
    seats: int
    pairs: bool
    options: dict[str, Any]
    clock: Clock
    league: str | None
    starts_at: str | None
    entry: str
    entrants: int
    max_entrants: int
    show_up_s: int
    break_s: int
    best_of: int | None
    third_place: bool
    round: int
    rounds: int | None
    duration_s: int | None
    prizes: list[Prize]
    repeat: str | None
    timezone: str
    metadata: dict[str, Any]
    created_at: str
    started_at: str | None
    next_round_at: str | None
    ends_at: str | None
    finished_at: str | None
    cancel_reason: str | None
    next_id: str | None
    you: Entrant | None


class TournamentPage(TypedDict):
    data: list[Tournament]
    next: NotRequired[str | None]


class TournamentWebhookData(TypedDict):
    """Once it has finished, `players` has the first 200 in order, with what they have won."""

    tournament_id: str
    name: str
    format: str
    game: str
    metadata: dict[str, Any]
    cancel_reason: str | None
    players: list[WebhookPlacing]


class TurnWebhookData(TypedDict):
    """`sentence` is for a push notification, in `language`. `status` is as in `Match`.
    `opponent_name` lists the other seats, and is null in a solo run. `deadline` is null
    with no clock."""

    match_id: str
    game: str
    mode: str
    league: str | None
    tournament: MatchTournament | None
    status: str
    version: int
    metadata: dict[str, Any]
    options: dict[str, Any]
    has_setup: bool
    created_by: WebhookCreator
    seats: list[WebhookSeat]
    result: Result | None
    cancel_reason: str | None
    void_reason: str | None
    seat: int
    player_id: str
    external_id: str | None
    deadline: str | None
    opponent_name: str | None
    language: str
    sentence: str


class UploadedPack(TypedDict):
    """The pack, and how its file was read. `skipped` counts the rows in `skips`. `charset` is
    null for a workbook, which has `sheets`. `sample` has up to five items, from the first
    to the last."""

    hash: str
    kind: str
    language: str
    licence: str
    source: str
    count: int
    name: str
    ranked_only: NotRequired[bool]
    built_in: NotRequired[bool]
    skipped: NotRequired[int]
    skips: list[SkippedRows]
    layout: str
    charset: str | None
    sheets: list[str]
    sample: list[Any]
    dry_run: bool


class Verdict(TypedDict):
    legal: bool
    reason: NotRequired[str | None]
    detail: NotRequired[str | None]


class VoidRequest(TypedDict):
    reason: str


class VoidResults(TypedDict):
    reason: str
    since: NotRequired[str | None]
    league: NotRequired[str | None]
    dry_run: NotRequired[bool]


class Webhook(TypedDict):
    id: str
    url: str
    events: list[str]
    only_if_away: bool
    created_at: str


class WebhookCreator(TypedDict):
    """`kind` is `app`, `player` or `matchmaking`. A tournament's matches are the app's. The
    ids are null for all but a player, and for a match that release 0.1.0 created."""

    kind: str
    player_id: str | None
    external_id: str | None


class WebhookEntrant(TypedDict):
    player_id: str
    external_id: str | None


class WebhookPage(TypedDict):
    data: list[Webhook]
    next: NotRequired[str | None]


class WebhookPlacing(TypedDict):
    player_id: str
    external_id: str | None
    rank: int
    prizes: dict[str, int]


class WebhookSeat(TypedDict):
    player_id: str | None
    external_id: str | None
    bot: str | None


class WebhookWithSecret(TypedDict):
    """`secret` checks signatures, as Standard Webhooks says. It is shown only this once."""

    id: str
    url: str
    events: list[str]
    only_if_away: bool
    created_at: str
    secret: str


class Words(TypedDict):
    """`status` is what is asked of the caller, whom they are waiting for, or the result."""

    status: str
    result: str | None
