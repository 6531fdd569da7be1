/** The fields that a tournament and a league share: a game, its seats, its clock and its rules. */

/** @import { GameSummary, PackPage } from "../../clients/js/api.js" */
/** @import { Desk, Values } from "./desk.js" */

import { houseRules } from "../hall/options.js";
import { fill, html } from "../kit/dom.js";
import { beside, choice, input, number, numeric, watched } from "./forms.js";
import { explain } from "./parts.js";

export const timeZone = () =>
  input("Time zone", "timezone", {
    required: true,
    value: Intl.DateTimeFormat().resolvedOptions().timeZone,
  });

/**
 * @param {Desk} desk
 * @param {(game: GameSummary) => boolean} suits
 * @param {(game: string) => void} [changed]
 */
export async function termsFields({ client, games }, suits, changed) {
  /** @type {PackPage} */
  const packs = await client.get("/v1/packs");
  const more = html("div", { class: "stack" });
  /** @type {ReturnType<typeof houseRules> | undefined} */
  let rules;
  let current = "";

  /** @param {string} id */
  async function choose(id) {
    [current, rules] = [id, undefined];
    changed?.(id);
    const { seats, pack_kind } = /** @type {GameSummary} */ (games.get(id));
    const own = packs.data.filter(({ kind }) => kind === pack_kind).map(({ name }) => [name]);
    fill(
      more,
      beside(
        seats.min < seats.max &&
          number("Seats", "seats", { min: seats.min, max: seats.max, placeholder: seats.default }),
        number("Seconds a move", "per_move_s", { placeholder: "Usual clock" }),
        own.length > 0 && choice("Pack", "pack", [["", "Built in"], ...own]),
      ),
    );
    try {
      const { schemas } = await client.game(id);
      if (id !== current || rules) return;
      rules = houseRules(id, schemas.options);
      more.append(rules.element || "");
    } catch (error) {
      if (id === current) more.append(`The house rules could not be loaded. ${explain(error)}`);
    }
  }

  const offered = [...games.values()].filter(suits).sort((a, b) => a.name.localeCompare(b.name));
  return {
    game: watched(
      choice(
        "Game",
        "game",
        offered.map(({ id, name }) => [id, name]),
      ),
      choose,
    ),
    more,
    /** @param {Values} values */
    read({ game, seats, per_move_s, pack }) {
      const options = { ...rules?.read(), ...(pack && { pack }) };
      const clock = per_move_s && { per_move_s: Number(per_move_s), on_timeout: "forfeit" };
      return { game, seats: numeric(seats), options, clock };
    },
  };
}
