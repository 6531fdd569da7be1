// The events of a player's stream, which the OpenAPI document does not describe.

import type { Match, PairedWebhookData, Ticket, TournamentWebhookData } from "./api.js";

export type TournamentChange = Omit<TournamentWebhookData, "players">;
export type TournamentPlacing = TournamentChange & { rank: number; prizes: Record<string, number> };
/** `match_id` is null for a bye. */
export type TournamentPairing = Omit<PairedWebhookData, "players">;

export type NewsEvent =
  | { event: "match"; data: Match }
  | { event: "ticket"; data: Ticket }
  | { event: "tournament.started" | "tournament.cancelled"; data: TournamentChange }
  | { event: "tournament.paired"; data: TournamentPairing }
  | { event: "tournament.finished"; data: TournamentPlacing };
