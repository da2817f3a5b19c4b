// The sheets for a choice, a relic, undo and the menu.

import { sitAt, takeBack } from "./actions.js";
import { h } from "./dom.js";
import { openLog } from "./log.js";
import { colours, nearest, pips } from "./parts.js";
import { menu, pressAt } from "./press.js";
import { closing, open } from "./sheet.js";
import { coverAll } from "./shield.js";
import { state } from "./state.js";
import { openWaiting, waitingTaps } from "./waiting.js";

let offered = null;

const boon = (name, text) => h("p.boon", h("b", name), text);

export function openChoice() {
  const { moment, seat } = state.view;
  const [{ headline, relics, notes, deny }] = seat.choices;
  const option = (button, when, text) =>
    h(
      "button.option",
      { onclick: () => pressAt(button, moment) },
      h("b", button.label, h("small", when)),
      text,
    );
  const offer = (relic) =>
    h(
      ".offer",
      { vars: colours(relic) },
      h("h3", pips(relic), relic.name),
      option(relic.consumes, "once, now", relic.consume),
      option(relic.keeps, "as an emblem", relic.keep),
    );
  open(headline, () => [
    notes.map((note) => h("p.note", note)),
    relics.map(offer),
    deny && h("button.aside", { onclick: () => pressAt(deny, moment) }, deny.label),
  ]);
  state.sheet.isChoice = true;
}

/** Opens a choice that is new, and closes one that was made elsewhere. */
export function offerChoice() {
  const choice = state.view.seat?.choices[0];
  const key = choice?.relics.map(({ id }) => id).join();
  if (key === offered) return;
  offered = key;
  if (state.sheet && !state.sheet.isChoice) return;
  if (choice || state.sheet) coverAll();
  state.sheet = null;
  if (choice) openChoice();
}

export function openRelic(relic) {
  const { view } = state;
  const { goals, emblems } = view.seat.controls;
  const buttons = [...(emblems[relic.id] ?? []), goals[relic.id]?.claim].filter(Boolean);
  open(`${relic.name} (${relic.id}${relic.house ? ", house" : ""})`, () => [
    h(
      ".offer",
      { vars: colours(relic) },
      boon("Goal", relic.goal),
      boon("Consume", relic.consume),
      boon("Keep", relic.keep),
    ),
    relic.counters && h("p.note", `It has ${relic.counters}.`),
    relic.progress && nearest(view, relic),
    buttons.map((button) => h("button.wide", { onclick: () => pressAt(button, view.moment) }, button.label)),
  ]);
}

export function openUndo() {
  if (waitingTaps().length) return openWaiting();
  const { mark, seat } = state.view;
  const button = (selector, act, label, done) =>
    h(selector, { onclick: closing(() => takeBack(act, mark, label, done)) }, label);
  open("Undo", () => [
    h("p.reads.large", seat.undo ?? "There is nothing to undo."),
    seat.undo && button("button.wide.main", "undo", "Take it back", `Undone: ${seat.undo}`),
    seat.redo && button("button.wide", "redo", "Redo what was undone", "Redone"),
    seat.undo && h("button.wide", { onclick: () => openLog() }, "Mend an earlier entry"),
  ]);
}

export function openMore() {
  const { moment, seat, lan } = state.view;
  const invite = () =>
    open("Scan to take a seat", () => h("img.qr", { src: "qr.svg", alt: "This table's address" }));
  open("More", () => [
    menu(seat.more, ".menu", moment),
    h(
      ".menu.of-page",
      h("button", { onclick: closing(() => sitAt(null)) }, "Change seat"),
      h("button", { onclick: () => (location.hash = "board") }, "Show the board"),
      lan && h("button", { onclick: invite }, "Invite a phone"),
    ),
  ]);
}
