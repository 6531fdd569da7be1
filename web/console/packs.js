/** The app's packs, and uploading one after a dry run. */

/** @import { PackPage } from "../../clients/js/api.js" */
/** @import { Desk, Page, Values } from "./desk.js" */

import { ParlourError } from "../../clients/js/parlour.js";
import { fill, html, set } from "../kit/dom.js";
import { path } from "./client.js";
import { beside, choice, form, input, slug } from "./forms.js";
import { faultsIn, preview, rowsOf } from "./pack-preview.js";
import { badge, code, counted, figure, folded, heading, panel, theirs } from "./parts.js";
import { table } from "./tables.js";

const KINDS = [
  ["questions", "Questions"],
  ["categories", "Categories"],
  ["words", "Words"],
];
const USES = [
  ["", "As before, or any match"],
  ["false", "Any match"],
  ["true", "Ranked matches only"],
];

/** @type {(desk: Desk, taken: string[]) => HTMLElement} */
function uploader(desk, taken) {
  const shown = html("div", { tabindex: -1 });
  const chooser = input("File", "file", { type: "file", required: true });
  let edits = 0;

  /** @param {Values} values */
  async function tryOut({ name, file: _, ...query }) {
    const asOf = edits;
    const file = /** @type {File} */ (chooser.querySelector("input")?.files?.[0]);
    // A copy, so that what is uploaded is what was previewed.
    const bytes = await file.arrayBuffer().catch(() => {
      throw new Error("The file has changed since you chose it. Choose it again.");
    });
    const rows = rowsOf(file.name, bytes);
    /** @param {boolean} dry_run */
    const send = (dry_run) =>
      desk.client.request("PUT", path`/v1/packs/${name}`, {
        body: new Blob([bytes]),
        query: { ...query, dry_run },
        retries: 0,
      });
    const upload = form(
      taken.includes(name) ? `Replace ${name}` : `Upload ${name}`,
      null,
      async () => {
        const { count } = await send(false);
        desk.done(`${name} is uploaded, with ${counted(count, "item")}.`);
      },
    );
    fill(shown);
    const found = await send(true).then(
      (pack) => [...preview(pack, rows), upload],
      (error) => {
        if (!(error instanceof ParlourError) || !error.problem.faults?.length) throw error;
        return faultsIn(error.problem.faults, rows);
      },
    );
    if (asOf !== edits) return;
    fill(shown, ...found);
    shown.focus();
  }

  const fields = [
    beside(chooser, slug("Name", "name"), choice("Kind", "kind", KINDS)),
    folded(
      "Language, credit and layout",
      beside(
        input("Language", "language", { placeholder: "en" }),
        input("Licence", "licence"),
        input("Source", "source"),
      ),
      beside(
        choice("Used in", "ranked_only", USES),
        input("Character set", "charset", { placeholder: "Detected" }),
        input("Columns", "columns", { placeholder: "question:Frage,correct_answer:3" }),
      ),
    ),
  ];
  const oninput = () => {
    edits++;
    fill(shown);
  };
  return panel("Upload", set(form("Preview", fields, tryOut), { oninput }), shown);
}

/** @type {Page} */
export async function packsPage(desk) {
  /** @type {PackPage} */
  const { data } = await desk.client.get("/v1/packs");
  const packs = table(
    {
      Name: (pack) => [code(pack.name), " ", pack.ranked_only && badge("ranked only")],
      Kind: (pack) => pack.kind,
      Items: (pack) => figure(pack.count),
      Language: (pack) => pack.language,
      Licence: (pack) => theirs(pack.licence),
      Source: (pack) => theirs(pack.source),
    },
    data,
    "None yet. Games use their built-in packs.",
  );
  return [
    heading("Packs"),
    desk.may("configure") &&
      uploader(
        desk,
        data.map(({ name }) => name),
      ),
    panel("Your packs", packs),
  ];
}
