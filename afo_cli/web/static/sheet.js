// What slides over a seat. A sheet keeps the moment and the mark that it was opened with, so that it
// acts on what its reader saw.

import { h } from "./dom.js";
import { hue, icon, withCode } from "./parts.js";
import { changed, state } from "./state.js";

export const TEXT_BOX = {
  autofocus: true,
  autocomplete: "off",
  autocorrect: "off",
  autocapitalize: "none",
  spellcheck: "false",
  required: true,
};
let opened = 0;

export function closeSheet() {
  state.sheet = null;
  changed();
}

export function open(title, body, is = {}) {
  const key = ++opened;
  const header = () =>
    h(
      "header",
      h("h2", title),
      h("button.close", { "aria-label": "Close", onclick: closeSheet }, icon("close")),
    );
  state.sheet = () => h(".sheet", { key, is, vars: hue(state.seat) }, header(), body());
  // This gives Back something to leave other than the game.
  if (!history.state?.sheet) history.pushState({ sheet: true }, "");
  changed();
}

addEventListener("popstate", closeSheet);

export const sentence = (text) => text[0].toUpperCase() + text.slice(1) + (/[.?…]$/.test(text) ? "" : ".");

/** Opens a sheet whose body needs the server's answer. `menu` draws the buttons of a refusal. */
export async function openWhenRead(title, answer, body, menu) {
  let found = { refused: "Looking…" };
  const refusal = () => [h("p.reads", withCode(sentence(found.refused))), menu?.(found.buttons ?? [])];
  open(title, () => (found.refused ? refusal() : body(found)));
  found = await answer;
  changed();
}

export const closing = (work) => () => (closeSheet(), work());

export function picks(selector, options, picked, pick) {
  const option = (label, place) =>
    h(
      "button",
      { "aria-pressed": `${place === picked}`, onclick: () => (pick(place), changed()) },
      h("span", label),
    );
  return h(selector, options.map(option));
}

export function box(attributes, label, submit, ready = true) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit(event.target.elements[0].value.trim());
  };
  return h("form.box", { onsubmit }, h("input", attributes), h("button.main", { disabled: !ready }, label));
}
