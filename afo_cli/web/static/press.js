// What the server's buttons do. render/screens/buttons.py says what they hold.

import { enter, outbox } from "./actions.js";
import { h } from "./dom.js";
import { confirmMend, openLine } from "./line.js";
import { openEntry } from "./log.js";
import { openPad } from "./pad.js";
import { closeSheet, open } from "./sheet.js";
import { state } from "./state.js";

/** Acts for the moment at which the button was put on screen. */
export function pressAt(button, moment) {
  const { label, mends, answers, skips } = button;
  const inherit = (each) => ({ answers, ...each });
  const hint = button.hint && h("p.reads", button.hint);
  if (button.opens) return openEntry(button.opens);
  if (button.line) return openLine(button.line, mends);
  if (button.menu) return open(label, () => [hint, menu(button.menu.map(inherit), ".rows", moment)]);
  if (button.pad) {
    const above = () => [hint, button.usual && menu([button.usual], ".rows.usual", moment)];
    return openPad(
      label,
      button.pad.map((form) => inherit({ mends, ...form })),
      moment,
      above,
    );
  }
  if (mends) return confirmMend(button.entry, mends);
  if (button.sure) {
    const yes = () => pressAt({ ...button, sure: null }, moment);
    return open(`${label}?`, () => [
      h("p.reads", button.sure),
      h("button.wide.main", { onclick: yes }, label),
    ]);
  }
  closeSheet();
  if (button.entry) enter(button, moment);
  else if (skips) outbox.add({ act: "skip", topic: skips }, { said: "Skip a question" });
}

export const press = (button) => pressAt(button, state.view.moment);

export function menu(buttons, selector = ".rows", moment = state.view.moment) {
  const item = (button) => h("button", { onclick: () => pressAt(button, moment) }, h("span", button.label));
  return h(selector, buttons.map(item));
}
