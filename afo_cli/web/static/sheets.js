// The sheets for a choice, a relic, undo, a typed line and the menu.

import { enter, outbox, sitAt, takeBack } from "./actions.js";
import { h } from "./dom.js";
import { openPad } from "./pad.js";
import { colours, nearest, pips } from "./parts.js";
import { box, closing, open, TEXT_BOX } from "./sheet.js";
import { changed, state } from "./state.js";

// A choice opens by itself, perhaps under a finger that was on its way to another button.
const SETTLE_MS = 600;
let offered = null;

/** Any of the server's buttons. */
export function press(button, turn) {
  if (button.pad) return openPad(button.label, button.pad);
  if (button.line) return openLine(button.line);
  const go = closing(() => enter(button.entry, turn, button));
  if (button.sure) open(`${button.label}?`, () => h("button.wide.main", { onclick: go }, button.label));
  else go();
}

const boon = (name, text) => h("p.boon", h("b", name), text);

export function openChoice() {
  const { turn, seat } = state.view;
  const [{ headline, relics, notes, deny }] = seat.choices;
  let settled = false;
  setTimeout(() => {
    settled = true;
    changed();
  }, SETTLE_MS);
  const option = (button, when, text) =>
    h(
      "button.option",
      { disabled: !settled, onclick: () => press(button, turn) },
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
    deny && h("button.aside", { disabled: !settled, onclick: () => press(deny, turn) }, deny.label),
  ]);
  state.sheet.isChoice = true;
}

/** Opens a choice that is new, and closes one that was made elsewhere. */
export function offerChoice() {
  const choice = state.view.seat?.choices[0];
  const key = choice?.relics.map(({ id }) => id).join();
  if (key === offered) return;
  offered = key;
  if (state.sheet?.isChoice) state.sheet = null;
  if (choice && !state.sheet) openChoice();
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
    buttons.map((button) => h("button.wide", { onclick: () => press(button, view.turn) }, button.label)),
  ]);
}

export function openUndo() {
  const { mark, seat } = state.view;
  const waiting = outbox.taps.length > 0;
  const button = (selector, act, label, done) =>
    h(selector, { onclick: closing(() => takeBack(act, mark, done)) }, label);
  open("Undo", () =>
    waiting
      ? h("p.reads", "Your last entry has not reached the table yet.")
      : [
          h("p.reads.large", seat.undo ?? "There is nothing to undo."),
          seat.undo && button("button.wide.main", "undo", "Take it back", `Undone: ${seat.undo}`),
          seat.redo && button("button.wide", "redo", "Redo what was undone", "Redone"),
        ],
  );
}

export function openLine(value) {
  const { turn, players } = state.view;
  function send(text) {
    if (text.toLowerCase() === "undo") openUndo();
    else if (text) closing(() => enter(text, turn, { typed: true }))();
  }
  const attributes = {
    ...TEXT_BOX,
    value,
    maxlength: 500,
    enterkeyhint: "send",
    placeholder: "I draw 2 and gain 3 life",
    "aria-label": "Entry",
  };
  open(
    "Enter anything",
    () => [
      box(attributes, "Enter", send),
      h("p.reads", `“I”, or no name, means ${players[state.seat].name}.`),
    ],
    { high: true },
  );
}

export function openMore() {
  const { turn, seat, lan } = state.view;
  const invite = () =>
    open("Scan to take a seat", () => h("img.qr", { src: "qr.svg", alt: "This table's address" }));
  open("More", () => [
    h(
      ".menu",
      seat.more.map((button) => h("button", { onclick: () => press(button, turn) }, h("span", button.label))),
    ),
    h(
      ".menu.of-page",
      h("button", { onclick: closing(() => sitAt(null)) }, "Change seat"),
      h("button", { onclick: () => (location.hash = "board") }, "Show the board"),
      lan && h("button", { onclick: invite }, "Invite a phone"),
    ),
  ]);
}
