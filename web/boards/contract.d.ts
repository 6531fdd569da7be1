/** What a board is given and what it gives back. See docs/adding-a-board.md. */

import type { Result, Verdict } from "../../clients/js/api.js";

/** An event, with the version that it made and the server's sentence for it. */
export type Told<Event = Record<string, any>> = Event & {
  type: string;
  version: number;
  seat?: number | null;
  sentence?: string;
};

/** A match at one version, as this player may see it. */
export interface Position<View = any, Move = any> {
  view: View;
  /** The moves to offer. Empty unless `canAct`, and where the game cannot list them. */
  legal: Move[];
  /** False on others' turns, for a spectator, once play is over, and in a replay. */
  canAct: boolean;
  toAct: number[];
  result: Result | null;
  version: number;
  /** False in a replay. */
  live: boolean;
  /** Every event up to this version, oldest first, even after a reload. Not to be changed. */
  readonly history: Told[];
}

/** What stays the same for a board's life, and its ways to act. */
export interface Table<Move = any> {
  game: string;
  /** The player's seat, or null for a spectator. */
  you: number | null;
  /** A name for each seat, to be shown only as text. */
  names: string[];
  options: Record<string, any>;
  /** Also true in a tournament, which has the same strictness. */
  ranked: boolean;
  /** Fires when the board is taken away. Stop timers and listeners on `window` with it. */
  signal: AbortSignal;
  /**
   * Sends a move, retrying through a lost connection. True once the move has been animated and
   * drawn. False once a refusal has been shown and the position drawn again. While an earlier
   * move is on its way, it is sent only if the position on screen includes that one, and is
   * otherwise false. It never rejects.
   */
  play(move: Move): Promise<boolean>;
  /** Asks whether a move would be accepted. Null if the server could not say. */
  validate(move: Move): Promise<Verdict | null>;
  /** Shows a hint or a piece of advice under the board. What has happened is the frame's to tell. */
  say(sentence: string): void;
  /** Jumps to the end of what is being animated, or of the move that is on its way. */
  skip(): void;
  /** Keeps unsent work, as JSON, in this browser for this match and seat. */
  remember(name: string, value: unknown): void;
  /** What was last remembered under this name, or undefined. */
  recall(name: string): any;
  /** How many of a store item the player has, and its price in coins if it is on sale. */
  stock(item: string): { count: number; price: number | null };
  /** Like `play`, for a move that uses `item`. Buys one first if the player has none. */
  spend(item: string, move: Move): Promise<boolean>;
}

/** How the frame shows a seat. */
export interface SeatLook {
  /** Beside the name: "12 seeds", "White". By default the view's `scores[seat]` or `score`. */
  note?: string;
  /** Any CSS colour, to match the seat's pieces. By default `var(--seat-N)`. */
  colour?: string;
}

export interface Drawing<View = any, Move = any, Event = any> {
  /** Shows a position, whatever came before. It may be given the same or an earlier one. */
  draw(position: Position<View, Move>): void;
  /**
   * Shows one event happening. The events of a version come in order, each awaited, and then
   * `draw(after)`. Ignore types that you do not know. The frame may skip animation altogether.
   */
  animate?(event: Event, before: Position<View, Move>, after: Position<View, Move>): unknown;
  /** Shows the player's own move the moment that it is sent. `draw` undoes it after a refusal. */
  preview?(move: Move, position: Position<View, Move>): void;
  /** The player's time is about to run out: `play` whatever they have made and not sent. */
  lastCall?(position: Position<View, Move>): unknown;
  /** Points out a suggested move, until the next `draw`. Without it there is no Hint button. */
  hint?(move: Move): void;
  seat?(position: Position<View, Move>, seat: number): SeatLook;
  /** In place of the server's prompt, where that does not suit a screen. Asked only if `canAct`. */
  prompt?(position: Position<View, Move>): string | undefined;
}

/** A board module's default export. */
export interface Board<View = any, Move = any, Event = any> {
  /** `new URL("./x.css", import.meta.url)`. They load before `mount`, and apply only to it. */
  styles?: URL[];
  /** Builds the board in the empty `root`. `draw` follows at once. */
  mount(root: HTMLElement, table: Table<Move>): Drawing<View, Move, Event>;
}

/** A group's boards, by game id. */
export type Registry = Record<string, () => Promise<{ default: Board }>>;
