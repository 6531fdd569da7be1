/** What each page of the console is given. */

import type { GameSummary, Staff } from "../../clients/js/api.js";
import type { Child } from "../kit/dom.js";
import type { StaffClient } from "./client.js";

export interface Desk {
  client: StaffClient;
  staff: Staff;
  games: Map<string, GameSummary>;
  /** Whether the session has a scope. */
  may(scope: string): boolean;
  /** Draws the page afresh, under the news of what was just done. */
  done(news: Child): void;
  /** The same, having read the session again. */
  restart(news?: Child): void;
}

/** `#/players/ID?status=open`. `signal` aborts when the page is left. */
export interface Place {
  id: string;
  query: Record<string, string>;
  signal: AbortSignal;
}

export type Page = (desk: Desk, place: Place) => Promise<Child>;

/** A form's fields by name. One that is empty or unticked is missing. */
export type Values = Record<string, string>;
