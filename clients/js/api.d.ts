// Written by scripts/client_types.py from the OpenAPI document. Do not edit.

/**
 * `kind` is `key`, `staff`, `player`, `service`, `command` or `platform`.
 */
export interface Actor {
  kind: string;
  id?: string | null;
  name?: string | null;
}

export interface AppChange {
  guests?: boolean | null;
  guests_ranked?: boolean | null;
  players_may_rename?: boolean | null;
}

export interface AppSettings {
  id: string;
  name: string;
  public_key: string;
  guests: boolean;
  guests_ranked: boolean;
  players_may_rename: boolean;
}

export interface Block {
  player: Person;
  since: string;
}

export interface BlockPage {
  data: Array<Block>;
  next?: string | null;
}

/**
 * Either `per_move_s`, or `initial_s` and an `increment_s` added after each turn.
 */
export interface Clock {
  per_move_s?: number | null;
  initial_s?: number | null;
  increment_s?: number | null;
  on_timeout?: "bot" | "forfeit";
}

/**
 * A seat in the match, with the rating that its player brought.
 */
export interface Contender {
  player_id: string | null;
  rank: number;
  rating: number;
}

export interface Debit {
  item: string;
  quantity: number;
  note?: string | null;
  reference?: string | null;
  up_to?: boolean;
}

export interface Debited {
  items: Record<string, number>;
  taken: number;
}

/**
 * `status` is `pending`, `delivered` or `failed`. `event_id` is the `id` that was sent.
 */
export interface Delivery {
  id: string;
  event_id: string;
  type: string;
  data: Record<string, any>;
  status: string;
  attempts: number;
  response_status: number | null;
  error: string | null;
  created_at: string;
  attempted_at: string | null;
  next_attempt_at: string | null;
}

export interface DeliveryPage {
  data: Array<Delivery>;
  next?: string | null;
}

/**
 * `seat` made the offer. The match is drawn once every seat still playing has `accepted`.
 */
export interface DrawOffer {
  seat: number;
  accepted: Array<number>;
}

export interface DrawRequest {
  action: "accept" | "decline" | "offer";
}

export interface Emote {
  id: string;
  symbol: string;
  text: string;
}

export interface EmotePage {
  data: Array<Emote>;
  next?: string | null;
}

export interface EventPage {
  data: Array<Record<string, any>>;
  next?: string | null;
}

/**
 * `commitment` is the SHA-256 of the seed's 32 bytes. `seed` is shown once play is over.
 */
export interface Fairness {
  commitment: string;
  seed: string | null;
}

/**
 * The same as a webhook's body. The schema of each `type`'s `data` is under `webhooks`.
 */
export interface FeedEvent {
  id: string;
  type: string;
  timestamp: string;
  data: Record<string, any>;
}

export interface FeedPage {
  data: Array<FeedEvent>;
  next: string;
}

/**
 * `status` is `friend`, `sent` or `received`. Only a friend is ever shown as `online`.
 */
export interface Friend {
  player: Person;
  status: string;
  online: boolean;
  since: string;
}

export interface FriendList {
  external_ids: Array<string>;
}

export interface FriendPage {
  data: Array<Friend>;
  next?: string | null;
}

/**
 * `unknown` ids are no player's. Those `skipped` are blocked either way, or have no room.
 */
export interface FriendsReplaced {
  count: number;
  unknown: Array<string>;
  skipped: Array<string>;
}

/**
 * `rules` is Markdown. `schemas` has JSON Schema for `options`, `move`, `view` and
 * `event`.
 */
export interface Game {
  id: string;
  name: string;
  family: string;
  summary: string;
  seats: SeatRange;
  ranked: boolean;
  bots: boolean;
  hints: boolean;
  items: Array<string>;
  pack_kind: string | null;
  screen: boolean;
  how_to_play: string;
  rules: string;
  rules_version: number;
  schemas: Record<string, any>;
}

export interface GameSummary {
  id: string;
  name: string;
  family: string;
  summary: string;
  seats: SeatRange;
  ranked: boolean;
  bots: boolean;
  hints: boolean;
  items: Array<string>;
  pack_kind: string | null;
  screen: boolean;
}

export interface GameSummaryPage {
  data: Array<GameSummary>;
  next?: string | null;
}

export interface Grant {
  item: string;
  quantity: number;
  note?: string | null;
  reference?: string | null;
}

/**
 * From their last 1,000 finished matches, leaving out voids and those played as partners.
 */
export interface HeadToHead {
  won: number;
  drawn: number;
  lost: number;
  games: Record<string, Tally>;
}

export interface Hint {
  move: Record<string, any>;
}

export interface Inventory {
  items: Record<string, number>;
}

export interface JoinCode {
  code: string;
}

/**
 * `final` means that the period is closed and every result in it is counted.
 */
export interface Leaderboard {
  data: Array<LeaderboardRow>;
  next: string | null;
  metric: string;
  starts_at: string | null;
  ends_at: string | null;
  final: boolean;
}

export interface LeaderboardRow {
  rank: number;
  player: Person;
  value: number;
  achieved_at: string;
}

export interface League {
  id: string;
  game: string;
  seats: number;
  options: Record<string, any>;
  clock: Clock;
  metric: string;
  timezone: string;
  challenges?: boolean;
  built_in?: boolean;
}

export interface LeaguePage {
  data: Array<League>;
  next?: string | null;
}

export interface LeagueTerms {
  game: string;
  seats?: number | null;
  options?: Record<string, any>;
  clock?: Clock | null;
  metric?: "best" | "rating" | "wins" | null;
  timezone?: string;
  challenges?: boolean;
}

/**
 * `reason` is `grant`, `debit`, `purchase`, `move` or `prize`. `balance` is what was held
 * after the change. A player is shown only the `kind` of its `actor`, which is null in a
 * line that release 0.1.0 wrote.
 */
export interface LedgerEntry {
  id: string;
  item: string;
  change: number;
  balance: number;
  reason: string;
  match_id: string | null;
  at: string;
  actor: Actor | null;
  note: string | null;
  reference: string | null;
}

export interface LedgerEntryPage {
  data: Array<LedgerEntry>;
  next?: string | null;
}

/**
 * A match as the caller may see it. `status` is `waiting`, `active`, `finished` or
 * `cancelled`, and `mode` is `casual` or `ranked`. `view` is null until play starts.
 * `legal` is `[]` when it is not the caller's turn, and null where moves cannot be listed.
 * `cancel_reason` is `expired`, `abandoned`, `no_show`, `deserted`, `declined` or
 * `voided`.
 */
export interface Match {
  id: string;
  game: string;
  mode: string;
  status: string;
  version: number;
  seats: Array<MatchSeat>;
  you: number | null;
  to_act: Array<number>;
  view: Record<string, any> | null;
  legal: Array<Record<string, any>> | null;
  options: Record<string, any>;
  clock: MatchClock;
  result: Result | null;
  fairness: Fairness;
  join_code: string | null;
  league: string | null;
  has_setup: boolean;
  spectators: boolean;
  draw_offer: DrawOffer | null;
  rematch_id: string | null;
  cancel_reason: string | null;
  void_reason: string | null;
  metadata: Record<string, any>;
  created_at: string;
  finished_at: string | null;
  events?: Array<Record<string, any>>;
  words?: Words;
}

/**
 * `deadline` is the nearest, of a seat or a timed phase. `remaining_ms` goes by seat.
 */
export interface MatchClock {
  now: string;
  deadline?: string | null;
  remaining_ms?: Array<number> | null;
  phase_deadline?: string | null;
  paused?: boolean;
  per_move_s?: number | null;
  initial_s?: number | null;
  increment_s?: number | null;
  on_timeout?: string | null;
}

export interface MatchPage {
  data: Array<Match>;
  next?: string | null;
}

/**
 * `status` is `open`, `invited`, `joined` or `left`.
 */
export interface MatchSeat {
  player: Person | null;
  bot: string | null;
  status: string;
}

/**
 * `status`, `mode` and `cancel_reason` are as in `Match`. A player who creates a match
 * chooses its `options` and any setup, so check those before paying.
 */
export interface MatchWebhookData {
  match_id: string;
  game: string;
  mode: string;
  league: string | null;
  status: string;
  version: number;
  metadata: Record<string, any>;
  options: Record<string, any>;
  has_setup: boolean;
  created_by: WebhookCreator;
  seats: Array<WebhookSeat>;
  result: Result | null;
  cancel_reason: string | null;
  void_reason: string | null;
}

export interface MoveRequest {
  move: Record<string, any>;
  version?: number | null;
}

export interface NewEmote {
  emote: string;
}

export interface NewGuest {
  name?: string | null;
  language?: string | null;
  device_id: string;
}

export interface NewMatch {
  game: string;
  mode?: "casual" | "ranked" | null;
  league?: string | null;
  options?: Record<string, any>;
  clock?: Clock | null;
  seats?: Array<SeatRequest> | null;
  spectators?: boolean;
  metadata?: Record<string, any>;
  challenge?: boolean;
  expires_s?: number | null;
}

/**
 * It needs a `name`, unless it has a `guest_token`.
 */
export interface NewPlayer {
  name?: string | null;
  language?: string | null;
  external_id: string;
  guest_token?: string | null;
  metadata?: Record<string, any> | null;
}

export interface NewTicket {
  game: string;
  mode?: "casual" | "ranked" | null;
  league?: string | null;
  options?: Record<string, any>;
  clock?: Clock | null;
  seats?: number | null;
  pool?: string | null;
  bot_after_s?: number | null;
  partner?: string | null;
}

export interface NewWebhook {
  url: string;
  events?: Array<"match.cancelled" | "match.declined" | "match.finished" | "match.invited" | "match.started" | "match.voided" | "match.your_turn" | "rating.changed" | "ticket.cancelled" | "ticket.expired"> | null;
  only_if_away?: boolean;
}

export interface Pack {
  hash: string;
  kind: string;
  language: string;
  licence: string;
  source: string;
  count: number;
  name: string;
  ranked_only?: boolean;
  built_in?: boolean;
}

export interface PackFacts {
  hash: string;
  kind: string;
  language: string;
  licence: string;
  source: string;
  count: number;
}

export interface PackPage {
  data: Array<Pack>;
  next?: string | null;
}

/**
 * Saved as a file, this can be uploaded again, or passed to `parlour verify --pack`.
 */
export interface PackWithItems {
  hash: string;
  kind: string;
  language: string;
  licence: string;
  source: string;
  count: number;
  name: string;
  ranked_only?: boolean;
  built_in?: boolean;
  items: Array<any>;
}

/**
 * A player as others see them. Only the secret key is shown `external_id`.
 */
export interface Person {
  id: string;
  name: string;
  external_id?: string | null;
}

/**
 * Sending `banned` replaces the last ban's reason and end. Sending `banned_until` bans.
 */
export interface PlayerChange {
  name?: string | null;
  language?: string | null;
  banned?: boolean | null;
  ban_reason?: string | null;
  banned_until?: string | null;
  name_locked?: boolean | null;
  metadata?: Record<string, any> | null;
}

/**
 * A null `price` takes the item off sale. With a `name`, the price may be left as it is.
 */
export interface Price {
  price?: number | null;
  name?: string | null;
}

/**
 * `field` comes with `invalid`, `faults` with a refused pack, and `match` with
 * `stale_version`. `reason` is the game's own with `illegal_move`, and names the limit
 * with `rate_limited`.
 */
export interface Problem {
  type: string;
  title: string;
  status: number;
  code: string;
  detail: string;
  request_id: string;
  field?: string;
  reason?: string;
  index?: number;
  item?: string;
  ticket_id?: string;
  match_id?: string;
  scope?: string;
  ban_reason?: string;
  banned_until?: string;
  match?: Match;
  faults?: Array<RowFault>;
}

export interface Profile {
  id: string;
  external_id: string | null;
  name: string;
  guest: boolean;
  banned: boolean;
  ban_reason: string | null;
  banned_until: string | null;
  name_locked: boolean;
  language: string | null;
  emotes_muted: boolean;
  metadata: Record<string, any>;
  created_at: string;
}

export interface ProfileChange {
  name?: string | null;
  language?: string | null;
  emotes_muted?: boolean | null;
}

export interface ProfilePage {
  data: Array<Profile>;
  next?: string | null;
}

export interface Purchase {
  quantity?: number;
}

/**
 * With `voided`, the change withdrew the match's result.
 */
export interface RatingChange {
  league: string;
  match_id: string;
  voided: boolean;
  before: number;
  after: number;
  seats: Array<Contender>;
  at: string;
}

export interface RatingChangePage {
  data: Array<RatingChange>;
  next?: string | null;
}

/**
 * Of two changes to one player's rating in a league, the later has the greater `sequence`.
 */
export interface RatingWebhookData {
  match_id: string;
  metadata: Record<string, any>;
  league: string;
  player_id: string;
  external_id: string | null;
  before: number;
  after: number;
  sequence: number;
}

/**
 * `result` is null if the match was cancelled.
 */
export interface MatchRecord {
  format: number;
  match_id: string;
  game: string;
  rules_version: number;
  seats: Array<MatchSeat>;
  options: Record<string, any>;
  packs: Array<PackFacts>;
  seed: string;
  commitment: string;
  moves: Array<RecordMove>;
  result: Result | null;
}

/**
 * `by` is `player`, `bot` or `platform`. The platform's moves have no seat.
 */
export interface RecordMove {
  seat: number | null;
  move: Record<string, any>;
  at: string;
  by: string;
}

export interface Replay {
  moves?: Array<ReplayMove>;
  seats?: number | null;
  options?: Record<string, any>;
  seed?: string | null;
  rules_version?: number | null;
  steps?: boolean;
}

/**
 * A record's moves fit here as they are. `seat` is null for the platform's own.
 */
export interface ReplayMove {
  seat: number | null;
  move: Record<string, any>;
}

export interface ReplayResult {
  to_act: Array<number>;
  view: Record<string, any>;
  views: Array<Record<string, any>>;
  legal: Array<Array<Record<string, any>> | null>;
  result: Result | null;
  steps?: Array<Step>;
}

/**
 * By seat. Rank 1 is best, and ties share a rank.
 */
export interface Result {
  ranks: Array<number>;
  scores: Array<number | null>;
  reason: string;
}

/**
 * `secret` is shown only this once. No older one signs after `overlap_ends_at`.
 */
export interface RotatedSecret {
  id: string;
  secret: string;
  overlap_ends_at: string;
}

export interface RowFault {
  row: number;
  column: string;
  detail: string;
}

/**
 * `text` is all that a player needs, the choices included. Once `over` is true, the last
 * page is the one that has no choices.
 */
export interface Screen {
  text: string;
  choices: Array<ScreenChoice>;
  cursor: string;
  version: number;
  over: boolean;
}

export interface ScreenChoice {
  key: string;
  label: string;
}

export interface ScreenInput {
  input: string;
  cursor: string;
  limit?: number | null;
  most_choices?: number | null;
}

export interface SeatRange {
  min: number;
  max: number;
  default: number;
}

/**
 * A player's id or `me`, the app's own id for one, or a bot's level. With none, it is
 * open.
 */
export interface SeatRequest {
  player?: string | null;
  external_id?: string | null;
  bot?: "easy" | "hard" | "medium" | null;
}

/**
 * The match, and whose invitation or turn it is. `status` is as in `Match`.
 */
export interface SeatWebhookData {
  match_id: string;
  game: string;
  mode: string;
  league: string | null;
  status: string;
  version: number;
  metadata: Record<string, any>;
  options: Record<string, any>;
  has_setup: boolean;
  created_by: WebhookCreator;
  seats: Array<WebhookSeat>;
  result: Result | null;
  cancel_reason: string | null;
  void_reason: string | null;
  seat: number;
  player_id: string;
  external_id: string | null;
}

export interface SecretRotation {
  overlap_s?: number;
}

export interface SentEmote {
  match_id: string;
  seat: number;
  player_id: string;
  emote: string;
  symbol: string;
  text: string;
  at: string;
}

export interface Session {
  id: string;
  external_id: string | null;
  name: string;
  guest: boolean;
  banned: boolean;
  ban_reason: string | null;
  banned_until: string | null;
  name_locked: boolean;
  language: string | null;
  emotes_muted: boolean;
  metadata: Record<string, any>;
  created_at: string;
  token: string;
  expires_at: string;
}

/**
 * Rows that no game can use. `rows` numbers the first 100. `reason` is `true_or_false`,
 * `several_answers`, `too_few_options`, `too_many_options`, `not_multiple_choice` or
 * `not_a_word`.
 */
export interface SkippedRows {
  reason: string;
  detail: string;
  count: number;
  rows: Array<number>;
}

export interface Stats {
  league: string;
  game: string;
  played: number;
  won: number;
  drawn: number;
  lost: number;
  rating: number | null;
  best: number | null;
}

export interface StatsPage {
  data: Array<Stats>;
  next?: string | null;
}

/**
 * `events` are those that led here, private ones included.
 */
export interface Step {
  to_act: Array<number>;
  view: Record<string, any>;
  views: Array<Record<string, any>>;
  legal: Array<Array<Record<string, any>> | null>;
  result: Result | null;
  events: Array<Record<string, any>>;
}

/**
 * `price` is in coins, and null while it is not for sale. An app's own item has no
 * `games`.
 */
export interface StoreItem {
  item: string;
  price: number | null;
  games: Array<string>;
  name: string | null;
}

export interface StoreItemPage {
  data: Array<StoreItem>;
  next?: string | null;
}

export interface Tally {
  won: number;
  drawn: number;
  lost: number;
}

/**
 * `status` is `searching`, `matched`, `cancelled` or `expired`. `cancel_reason` is
 * `withdrawn`, or `match_not_made` if opponents had been found.
 */
export interface Ticket {
  id: string;
  status: string;
  cancel_reason: string | null;
  match_id: string | null;
  player_id: string;
  game: string;
  seats: number;
  mode: string;
  league: string | null;
  pool: string | null;
  partner: string | null;
  created_at: string;
  expires_at: string;
}

export interface TicketPage {
  data: Array<Ticket>;
  next?: string | null;
}

export interface TicketWebhookData {
  ticket_id: string;
  game: string;
  player_id: string;
  external_id: string | null;
  cancel_reason: string | null;
}

/**
 * `sentence` is for a push notification, in `language`. `status` is as in `Match`.
 * `opponent_name` lists the other seats, and is null in a solo run. `deadline` is null
 * with no clock.
 */
export interface TurnWebhookData {
  match_id: string;
  game: string;
  mode: string;
  league: string | null;
  status: string;
  version: number;
  metadata: Record<string, any>;
  options: Record<string, any>;
  has_setup: boolean;
  created_by: WebhookCreator;
  seats: Array<WebhookSeat>;
  result: Result | null;
  cancel_reason: string | null;
  void_reason: string | null;
  seat: number;
  player_id: string;
  external_id: string | null;
  deadline: string | null;
  opponent_name: string | null;
  language: string;
  sentence: string;
}

/**
 * The pack, and how its file was read. `skipped` counts the rows in `skips`. `charset` is
 * null for a workbook, which has `sheets`. `sample` has up to five items, from the first
 * to the last.
 */
export interface UploadedPack {
  hash: string;
  kind: string;
  language: string;
  licence: string;
  source: string;
  count: number;
  name: string;
  ranked_only?: boolean;
  built_in?: boolean;
  skipped?: number;
  skips: Array<SkippedRows>;
  layout: string;
  charset: string | null;
  sheets: Array<string>;
  sample: Array<any>;
  dry_run: boolean;
}

export interface Verdict {
  legal: boolean;
  reason?: string | null;
  detail?: string | null;
}

export interface VoidRequest {
  reason: string;
}

export interface Webhook {
  id: string;
  url: string;
  events: Array<string>;
  only_if_away: boolean;
  created_at: string;
}

/**
 * `kind` is `app`, `player` or `matchmaking`. The ids are null for all but a player, and
 * for a match that release 0.1.0 created.
 */
export interface WebhookCreator {
  kind: string;
  player_id: string | null;
  external_id: string | null;
}

export interface WebhookPage {
  data: Array<Webhook>;
  next?: string | null;
}

export interface WebhookSeat {
  player_id: string | null;
  external_id: string | null;
  bot: string | null;
}

/**
 * `secret` checks signatures, as Standard Webhooks says. It is shown only this once.
 */
export interface WebhookWithSecret {
  id: string;
  url: string;
  events: Array<string>;
  only_if_away: boolean;
  created_at: string;
  secret: string;
}

/**
 * `status` is what is asked of the caller, whom they are waiting for, or the result.
 */
export interface Words {
  status: string;
  result: string | null;
}
