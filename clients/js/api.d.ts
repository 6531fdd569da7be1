// Written by scripts/client_types.py from the OpenAPI document. Do not edit.

/**
 * `password` and `code` are those that the account has now.
 */
export interface AccountChange {
  password: string;
  code?: string | null;
  new_password?: string | null;
  totp_secret?: string | null;
  totp_code?: string | null;
}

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

/**
 * `target` is the id of what changed. Erasing `player` takes `reason`, `before` and
 * `after`.
 */
export interface AuditRow {
  id: string;
  at: string;
  actor: Actor;
  action: string;
  target: string;
  player: string | null;
  reason: string | null;
  before: Record<string, any> | null;
  after: Record<string, any> | null;
}

export interface AuditRowPage {
  data: Array<AuditRow>;
  next?: string | null;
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

/**
 * `match_id` is the caller's run today, if they have begun it. The app has no streaks.
 */
export interface Daily {
  league: string;
  game: string;
  day: string;
  ends_at: string;
  match_id: string | null;
  streak: number;
  best_streak: number;
}

export interface DailyPage {
  data: Array<Daily>;
  next?: string | null;
}

/**
 * `matches` are those created, by game. `webhook_failures` are attempts, by webhook.
 */
export interface Day {
  day: string;
  new_players: number;
  matches: Record<string, number>;
  tickets_matched: number;
  mean_wait_s: number | null;
  webhook_deliveries: number;
  webhook_failures: Record<string, number>;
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

/**
 * `status` is `active`, `waiting` (for a partner), `paused`, `withdrawn`, `eliminated` or
 * `disqualified`. A Swiss has the `tiebreaks` `buchholz` and `sonneborn_berger`. `rounds`
 * has the last 30.
 */
export interface Entrant {
  rank: number;
  player: Person;
  partner: Person | null;
  seed: number;
  points: number;
  tiebreaks: Record<string, number>;
  status: string;
  rounds: Array<RoundScore>;
}

export interface EntrantPage {
  data: Array<Entrant>;
  next?: string | null;
}

export interface EventPage {
  data: Array<Record<string, any>>;
  next?: string | null;
}

/**
 * `commitment` is the SHA-256 of the seed's 32 bytes. `seed` is shown once play is over.
 * One that a daily challenge or a tournament shares is shown only once all of its runs
 * are.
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
  teams_at: Array<number>;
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
  teams_at: Array<number>;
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

/**
 * Pass on `link`, a path on this gateway that works once. It is null in a repeat's answer.
 */
export interface InvitedMember {
  id: string;
  email: string;
  role: string;
  joined: boolean;
  created_at: string;
  link: string | null;
  link_expires_at: string;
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
  daily?: boolean;
  entry?: string;
  min_moves?: number;
  max_repeats?: number | null;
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
  daily?: boolean;
  entry?: "closed" | "invited" | "open";
  min_moves?: number;
  max_repeats?: number | null;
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
 * `cancel_reason` is `expired`, `abandoned`, `no_show`, `deserted`, `declined`, `voided`
 * or `called_off`.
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
  tournament?: MatchTournament | null;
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
 * `view` is a spectator's, `views` go by seat, and `events` include the private ones.
 */
export interface MatchStep {
  version: number;
  at: string;
  to_act: Array<number>;
  view: Record<string, any> | null;
  views: Array<Record<string, any>>;
  events: Array<Record<string, any>>;
  result: Result | null;
}

export interface MatchStepPage {
  data: Array<MatchStep>;
  next?: string | null;
}

export interface MatchTournament {
  id: string;
  round: number;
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
  tournament: MatchTournament | null;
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

/**
 * `joined` is false until they have used their link.
 */
export interface Member {
  id: string;
  email: string;
  role: string;
  joined: boolean;
  created_at: string;
}

export interface MemberChange {
  role: "admin" | "moderator" | "support" | "viewer";
}

export interface MemberPage {
  data: Array<Member>;
  next?: string | null;
}

export interface MoveRequest {
  move: Record<string, any>;
  version?: number | null;
}

export interface NamedKey {
  id: string;
  name: string;
  scopes: Array<string>;
  created_at: string;
}

export interface NamedKeyPage {
  data: Array<NamedKey>;
  next?: string | null;
}

/**
 * `key` is shown only this once. It is null in the answer to a repeat.
 */
export interface NamedKeyWithSecret {
  id: string;
  name: string;
  scopes: Array<string>;
  created_at: string;
  key: string | null;
}

export interface NewEmote {
  emote: string;
}

export interface NewEntry {
  player?: string | null;
  partner?: string | null;
}

export interface NewGuest {
  name?: string | null;
  language?: string | null;
  device_id: string;
}

export interface NewKey {
  name: string;
  scopes: Array<"configure" | "moderate" | "play" | "read" | "store">;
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

export interface NewMember {
  email: string;
  role: "admin" | "moderator" | "support" | "viewer";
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

export interface NewReport {
  player: string;
  reason: string;
  match?: string | null;
}

/**
 * Give `email`, or the `invitation` from a link. A new account takes `password` as its
 * own.
 */
export interface NewStaffSession {
  email?: string | null;
  invitation?: string | null;
  password: string;
  code?: string | null;
  app?: string | null;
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

export interface NewTournament {
  name: string;
  format: "arena" | "knockout" | "swiss";
  game: string;
  seats?: number | null;
  options?: Record<string, any>;
  clock?: Clock | null;
  league?: string | null;
  starts_at?: string | null;
  entry?: "invited" | "open";
  max_entrants?: number;
  show_up_s?: number | null;
  break_s?: number;
  prizes?: Array<Prize>;
  repeat?: "daily" | "weekly" | null;
  timezone?: string;
  metadata?: Record<string, any>;
  best_of?: number | null;
  third_place?: boolean | null;
  rounds?: number | null;
  duration_s?: number | null;
}

export interface NewWebhook {
  url: string;
  events?: Array<"match.cancelled" | "match.declined" | "match.finished" | "match.invited" | "match.started" | "match.voided" | "match.your_turn" | "rating.changed" | "ticket.cancelled" | "ticket.expired" | "tournament.cancelled" | "tournament.finished" | "tournament.paired" | "tournament.started"> | null;
  only_if_away?: boolean;
}

/**
 * `players` is all who ever signed up. `catching_up` is true while history is being
 * counted.
 */
export interface Overview {
  players: number;
  days: Array<Day>;
  catching_up: boolean;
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
 * One for each match as it opens, and for each bye, whose `match_id` is null.
 */
export interface PairedWebhookData {
  tournament_id: string;
  name: string;
  format: string;
  game: string;
  metadata: Record<string, any>;
  round: number;
  table: number;
  match_id: string | null;
  players: Array<WebhookEntrant>;
}

/**
 * `status` is `pending` until its first match is open, then `playing`, then `finished`.
 * `players`, their `names` and their `points` go by seat in its first match.
 */
export interface Pairing {
  round: number;
  table: number;
  players: Array<string>;
  names: Array<string>;
  points: Array<number>;
  match_ids: Array<string>;
  status: string;
  bye: boolean;
  advancing: Array<string>;
  third_place: boolean;
}

export interface PairingPage {
  data: Array<Pairing>;
  next?: string | null;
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

export interface Prize {
  rank: number;
  item: string;
  quantity: number;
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

/**
 * `verified` means that the seed and the moves give the stored ending. If not, see
 * `fault`.
 */
export interface Proof {
  verified: boolean;
  fault: string | null;
  seed: string;
  commitment: string;
  moves: number;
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
 * `status` is `open`, `resolved` or `dismissed`. `source` is `player`, `app` or
 * `automatic`. `kind` is `complaint`, or for Parlour's own `short_losses`, `fed_wins` or
 * `too_fast`. `evidence` always has `match_ids`. A player is never shown the `note`.
 */
export interface Report {
  id: string;
  player: Person;
  reporter: Person | null;
  match: string | null;
  source: string;
  kind: string;
  reason: string;
  evidence: Record<string, any>;
  status: string;
  note: string | null;
  created_at: string;
  closed_at: string | null;
}

export interface ReportChange {
  status: "dismissed" | "open" | "resolved";
  note?: string | null;
}

export interface ReportPage {
  data: Array<Report>;
  next?: string | null;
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
 * `match_ids` has the newest 100. Until it is `done`, a `dry_run` counts what is left.
 */
export interface ResultsVoided {
  count: number;
  match_ids: Array<string>;
  dry_run: boolean;
  done: boolean;
}

/**
 * `secret` is shown only this once. No older one signs after `overlap_ends_at`.
 */
export interface RotatedSecret {
  id: string;
  secret: string;
  overlap_ends_at: string;
}

/**
 * What a round added to the points and to each tie-break. `outcome` is `played`, `bye`,
 * `forfeit` (a win), `absent`, `void` or `missed`. `score` is a solo run's.
 */
export interface RoundScore {
  round: number;
  outcome: string;
  opponents: Array<string>;
  points: number;
  tiebreaks: Record<string, number>;
  score: number | null;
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
  tournament: MatchTournament | null;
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

/**
 * `app` is the session's, and `apps` are all that they can sign in to.
 */
export interface Staff {
  id: string;
  email: string;
  totp: boolean;
  role: string;
  scopes: Array<string>;
  app: StaffApp;
  apps: Array<StaffApp>;
  expires_at: string;
}

export interface StaffApp {
  id: string;
  name: string;
  role: string;
}

export interface StaffSession {
  id: string;
  email: string;
  totp: boolean;
  role: string;
  scopes: Array<string>;
  app: StaffApp;
  apps: Array<StaffApp>;
  expires_at: string;
  token: string;
}

/**
 * The streaks are null but in a daily league. One lasts until a whole day is missed.
 */
export interface Stats {
  league: string;
  game: string;
  played: number;
  won: number;
  drawn: number;
  lost: number;
  rating: number | null;
  best: number | null;
  streak: number | null;
  best_streak: number | null;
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
 * `uri` is what an authenticator's QR code holds.
 */
export interface TotpSecret {
  secret: string;
  uri: string;
}

/**
 * `status` is `scheduled`, `running`, `finished` or `cancelled`. `cancel_reason` is
 * `cancelled` or `too_few_entrants`. `next_id` is the next of its series, from its start.
 * `you` is the caller's entry.
 */
export interface Tournament {
  id: string;
  name: string;
  format: string;
  game: string;
  status: string;
  seats: number;
  pairs: boolean;
  options: Record<string, any>;
  clock: Clock;
  league: string | null;
  starts_at: string | null;
  entry: string;
  entrants: number;
  max_entrants: number;
  show_up_s: number;
  break_s: number;
  best_of: number | null;
  third_place: boolean;
  round: number;
  rounds: number | null;
  duration_s: number | null;
  prizes: Array<Prize>;
  repeat: string | null;
  timezone: string;
  metadata: Record<string, any>;
  created_at: string;
  started_at: string | null;
  next_round_at: string | null;
  ends_at: string | null;
  finished_at: string | null;
  cancel_reason: string | null;
  next_id: string | null;
  you: Entrant | null;
}

export interface TournamentPage {
  data: Array<Tournament>;
  next?: string | null;
}

/**
 * Once it has finished, `players` has the first 200 in order, with what they have won.
 */
export interface TournamentWebhookData {
  tournament_id: string;
  name: string;
  format: string;
  game: string;
  metadata: Record<string, any>;
  cancel_reason: string | null;
  players: Array<WebhookPlacing>;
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
  tournament: MatchTournament | null;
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

export interface VoidResults {
  reason: string;
  since?: string | null;
  league?: string | null;
  dry_run?: boolean;
}

export interface Webhook {
  id: string;
  url: string;
  events: Array<string>;
  only_if_away: boolean;
  created_at: string;
}

/**
 * `kind` is `app`, `player` or `matchmaking`. A tournament's matches are the app's. The
 * ids are null for all but a player, and for a match that release 0.1.0 created.
 */
export interface WebhookCreator {
  kind: string;
  player_id: string | null;
  external_id: string | null;
}

export interface WebhookEntrant {
  player_id: string;
  external_id: string | null;
}

export interface WebhookPage {
  data: Array<Webhook>;
  next?: string | null;
}

export interface WebhookPlacing {
  player_id: string;
  external_id: string | null;
  rank: number;
  prizes: Record<string, number>;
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
