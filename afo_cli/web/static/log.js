// The log, and the sheets that mend an entry of it.

import { read } from "./actions.js";
import { h } from "./dom.js";
import { menu } from "./press.js";
import { openWhenRead } from "./sheet.js";

export function openEntry(number) {
  openWhenRead("Mend an entry", read({ read: "entry", number }), ({ turn, text, buttons }) => [
    h("p.reads.large", h("small", `Turn ${turn}`), text),
    menu(buttons, ".menu"),
  ]);
}

/** Lists the entries that `wanted` picks, the newest first. */
export function openLog(title = "The log", wanted = () => true) {
  openWhenRead(title, read({ read: "log" }), ({ rows }) => {
    const turns = new Map();
    for (const row of rows.filter(wanted)) turns.set(row.turn, [...(turns.get(row.turn) ?? []), row]);
    return [
      h("p.reads", turns.size ? "Tap an entry to mend it." : "There is no such entry yet."),
      [...turns].map(([turn, entries]) => [h("h3.turn", `Turn ${turn}`), menu(entries)]),
    ];
  });
}

export const wholeLog = () => h("button.whole-log", { onclick: () => openLog() }, "The whole log");
