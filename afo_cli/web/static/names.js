// Names that stay distinct, however little room they get.

import { h } from "./dom.js";
import { state } from "./state.js";

const ALWAYS_SHOWN = 3; // letters, at the start of any name

/**
 * A name, or a label that ends in one, in pieces that are each cut short by themselves. A piece starts
 * wherever the name parts from another, so the letters that tell them apart always show.
 */
export function distinct(text, names = state.view.players.map(({ name }) => name)) {
  const [name = text] = names.filter((each) => text.endsWith(each)).sort((a, b) => b.length - a.length);
  const letters = [...name];
  const parting = ([...other]) => letters.findIndex((letter, place) => letter !== other[place]);
  const starts = [...new Set(names.map(parting))].filter((at) => at >= ALWAYS_SHOWN).sort((a, b) => a - b);
  const pieces = [0, ...starts].map((start, place) => letters.slice(start, starts[place]).join(""));
  pieces[0] = text.slice(0, -name.length) + pieces[0];
  return h("bdi.pieces", starts.length ? pieces.map((piece) => h("span", piece)) : h("span", text));
}

export const hue = (seat) => ({ seat: seat === null ? "var(--soft)" : `var(--seat-${seat})` });
export const nameOf = (view, seat) => h("span.who", { vars: hue(seat) }, distinct(view.players[seat].name));
