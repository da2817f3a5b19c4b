// The sheets that ask for a number.

import { h } from "./dom.js";
import { openLog } from "./log.js";
import { nameOf } from "./parts.js";
import { pressAt } from "./press.js";
import { box, open, picks, TEXT_BOX } from "./sheet.js";
import { state } from "./state.js";

const NUMBERS = Array.from({ length: 20 }, (_, place) => place + 1);

/** `said` gives the entry in words, for the list of waiting taps. Without a form, no key works. */
function pad(form, moment, said) {
  const send = (number) =>
    pressAt({ ...form, entry: form.before + number + form.after, label: said(number) }, moment);
  const key = (number) => h("button", { disabled: !form, onclick: () => send(number) }, number);
  const other = {
    ...TEXT_BOX,
    autofocus: false,
    inputmode: "numeric",
    pattern: "[0-9]{1,18}",
    placeholder: "Another number",
    "aria-label": "Another number",
  };
  return h(".pad", NUMBERS.map(key), key(0), box(other, "Enter", send, Boolean(form)));
}

const labels = (forms) => forms.map(({ label }) => label);

export function openPad(title, forms, moment = state.view.moment, above = () => null) {
  let kind = 0;
  const said = (number) => `${title}: ${number}${forms.length > 1 ? ` (${forms[kind].label})` : ""}`;
  open(title, () => [
    above(),
    forms.length > 1 && picks(".kinds", labels(forms), kind, (place) => (kind = place)),
    pad(forms[kind], moment, said),
  ]);
}

const isCommander = (form) => form?.commander !== undefined;

/** Returns the form of the same kind in the other direction. Of two partners, neither is taken for granted. */
function alike(form, forms) {
  const same = forms.filter((each) => (isCommander(form) ? isCommander(each) : each.label === form?.label));
  return same.length === 1 ? same[0] : null;
}

/** Opens a hit to or from an opponent. With `commander`, it is commander damage. */
export function openBlow(other, commander) {
  const { view, seat } = state;
  const [me, them] = [seat, other.seat].map((each) => view.players[each].name);
  const ways = [other.taken, other.dealt];
  const sword = other.taken.find((form) => isCommander(form) && form.commander === commander);
  let way = view.active === seat ? 1 : 0;
  let form = !sword ? ways[way][0] : way ? alike(sword, other.dealt) : sword;
  const turnRound = (place) => place !== way && ([way, form] = [place, alike(form, ways[place])]);
  const said = (number) => `${way ? `You hit ${them}` : `${them} hits you`}: ${number} ${form.says}`;
  const isHit = ({ hits }) => hits.some((pair) => pair.includes(me) && pair.includes(them));
  const mend = () => openLog("Commander damage", isHit);
  open(them, () => [
    picks(".ways", ["They hit me", "I hit them"], way, turnRound),
    picks(".kinds", labels(ways[way]), ways[way].indexOf(form), (place) => (form = ways[way][place])),
    h(
      ".blow",
      { is: { taken: !way }, "aria-live": "polite" },
      h("p", way ? ["You hit ", nameOf(view, other.seat)] : [nameOf(view, other.seat), " hits you"]),
      h("small", form?.says ?? "Pick its kind above."),
    ),
    pad(form, view.moment, said),
    sword && h("button.aside", { onclick: mend }, "Lower commander damage"),
  ]);
}
