/** What a dry run made of a file: its items, or the rows that are wrong. */

/** @import { RowFault, UploadedPack } from "../../clients/js/api.js" */
/** @import { Child } from "../kit/dom.js" */

import { html } from "../kit/dom.js";
import { aside, badge, counted, facts, spelt, theirs } from "./parts.js";
import { table } from "./tables.js";

const MOST_FAULTS = 100;
const QUOTED_CELL = /(?:^|[,;\t|])"[^"]*(?:""[^"]*)*"/gm;
const LINE_END = /\r\n?|\n/g;

/**
 * A UTF-8 CSV's rows, as a spreadsheet counts them. Only the server can read other files.
 * @type {(name: string, bytes: ArrayBuffer) => string[] | null}
 */
export function rowsOf(name, bytes) {
  if (!/\.[ct]sv$/i.test(name)) return null;
  const text = new TextDecoder().decode(bytes);
  if (/[\0\ufffd]/.test(text)) return null;
  return text.replace(QUOTED_CELL, (cell) => cell.replace(LINE_END, " ")).split(LINE_END);
}

/** @type {(marks: {row: number, detail: string}[], rows: string[] | null) => HTMLElement} */
const marked = (marks, rows) =>
  table(
    {
      Row: ({ row }) => badge(`Row ${row}`, true),
      Why: ({ detail }) => theirs(detail.replace(/^Row \d+[,:] /, "")),
      "In the file": rows !== null && (({ row }) => theirs(rows[row - 1]?.slice(0, 300))),
    },
    marks,
  );

/** @type {(faults: RowFault[], rows: string[] | null) => Child[]} */
export const faultsIn = (faults, rows) => [
  html("h3", {}, `${counted(faults.length, "fault")} to mend`),
  aside(
    "Nothing was uploaded. Mend the file, and choose it again.",
    faults.length >= MOST_FAULTS &&
      ` Only the first ${MOST_FAULTS} faults are listed, so there may be more.`,
  ),
  marked(faults, rows),
];

/** @param {unknown} value @returns {string} */
const plain = (value) => (Array.isArray(value) ? value.map(plain).join("; ") : String(value ?? ""));

/** @param {any[]} sample */
function items(sample) {
  const rows = sample.map((item) => (typeof item === "object" ? item : { item }));
  const names = [...new Set(rows.flatMap(Object.keys))].filter((name) =>
    rows.some((row) => plain(row[name])),
  );
  return table(
    Object.fromEntries(
      names.map((name) => [spelt(name), (/** @type {any} */ row) => theirs(plain(row[name]))]),
    ),
    rows,
  );
}

/** @type {(pack: UploadedPack, rows: string[] | null) => Child[]} */
export function preview(pack, rows) {
  const skipped = pack.skips.flatMap((skip) =>
    skip.rows.map((row) => ({ row, detail: skip.detail })),
  );
  return [
    html("h3", {}, `${counted(pack.count, "item")} ready to upload`),
    facts({
      Layout: spelt(pack.layout),
      "Character set": pack.charset,
      Sheets: pack.sheets.join(", "),
      Language: pack.language,
    }),
    aside("A sample, from the first to the last:"),
    items(pack.sample),
    skipped.length > 0 && [
      html("h3", {}, `${counted(pack.skipped ?? 0, "row")} will be left out`),
      skipped.length < (pack.skipped ?? 0) && aside(`Only ${skipped.length} of them are listed.`),
      marked(
        skipped.sort((a, b) => a.row - b.row),
        rows,
      ),
    ],
  ];
}
