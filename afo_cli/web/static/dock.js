// The foot of a seat: notices, the moves and the tools.

import { outbox, putAway, setTroubles } from "./actions.js";
import { h } from "./dom.js";
import { openLine } from "./line.js";
import { openLookUp } from "./look-up.js";
import { distinct, icon, nameOf, withCode } from "./parts.js";
import { press } from "./press.js";
import { sentence } from "./sheet.js";
import { openChoice, openMore, openUndo } from "./sheets.js";
import { changed, state } from "./state.js";
import { inWords } from "./waiting.js";

// A notice comes by itself, perhaps under a finger that was on its way to a counter.
const SETTLE_MS = 400;
let arrivals = new Map(); // for each notice on screen, when it came

function notice({ key, title, text, buttons, is, close }) {
  const settling = performance.now() - arrivals.get(key) < SETTLE_MS;
  return h(
    ".notice",
    { key, is: { ...is, settling }, role: is?.trouble ? "alert" : "status" },
    h("h3", title),
    close && h("button.close", { "aria-label": "Put away", onclick: close }, icon("close")),
    text && h("p", withCode(text)),
    buttons.length > 0 && h(".answers", buttons),
  );
}

function trouble(each) {
  const { tap, answer } = each;
  const close = () => setTroubles(state.troubles.filter((other) => other !== each));
  const again = (button) =>
    press(button.entry === tap.body.text ? { ...button, said: inWords(tap) } : button);
  const offer = (button) => h("button", { onclick: () => (close(), again(button)) }, h("span", button.label));
  const lead = answer.asks
    ? "Not entered yet"
    : ({ enter: "Not entered", withdraw: "Not dropped" }[tap.body.act] ?? "Not done");
  return {
    key: tap.body.receipt,
    title: `${lead}: ${inWords(tap)}`,
    text: sentence(answer.refused),
    buttons: (answer.buttons ?? []).map(offer),
    is: { trouble: true },
    close,
  };
}

function isUnderWay(button) {
  if (button.move) return outbox.taps.some((tap) => tap.body.move);
  return Boolean(button.entry) && outbox.taps.some((tap) => tap.body.text === button.entry);
}

function action(button, selector = "button") {
  const key = button.label;
  return h(
    selector,
    { key, is: { quiet: button.skips }, disabled: isUnderWay(button), onclick: () => press(button) },
    selector === "button" ? h("span", button.label) : distinct(button.label),
  );
}

function newestFirst(all) {
  const now = performance.now();
  if (all.some(({ key }) => !arrivals.has(key))) setTimeout(changed, SETTLE_MS + 20);
  arrivals = new Map(all.map(({ key }) => [key, arrivals.get(key) ?? now]));
  return all.sort((one, other) => arrivals.get(other.key) - arrivals.get(one.key));
}

function notices(view) {
  const open = view.seat.notices
    .filter(({ key }) => !state.putAway.includes(key))
    .map((each) => ({
      ...each,
      buttons: each.buttons.map((button) => action(button)),
      close: !each.stays && (() => putAway(each.key)),
    }));
  const all = newestFirst([...state.troubles.map(trouble).reverse(), ...open]);
  // The key makes a new list for a new notice, so that it is scrolled to the top.
  return h(".notices", { key: all[0]?.key }, all.map(notice));
}

function held(view) {
  const { text, for: seats } = view.held;
  const stay = () => outbox.add({ act: "stay" }, { said: "Cancel the move" });
  const whom = seats.includes(state.seat)
    ? "your answer"
    : seats.map((seat) => view.players[seat].name).join(", ");
  return [
    h("p.held-move", h("b", `Waiting for ${whom || "an answer"}`), h("span", `Then: ${text}`)),
    [view.held.seat, view.active].includes(state.seat) && h("button.stay", { onclick: stay }, "Cancel it"),
  ];
}

function moves(view) {
  const { choices, moves } = view.seat;
  if (view.held && (view.held.asks || !choices.length)) return held(view);
  if (choices.length)
    return h("button.move.main", { key: "choose", onclick: openChoice }, "Choose your boon");
  if (moves.length)
    return moves.map((move) => action(move, move === moves.at(-1) ? "button.move.main" : "button.move"));
  if (view.choices.length)
    return h("p.waiting", nameOf(view, view.choices[0].seat), h("span", "is choosing a boon"));
  return h(
    "p.waiting",
    nameOf(view, view.active),
    h(
      "span",
      `${view.extra_turn ? "Extra turn" : "Turn"} ${view.turn} · ${view.phases.find(({ now }) => now).name}`,
    ),
  );
}

export function dock(view) {
  const tool = (name, label, onclick) => h("button", { key: name, onclick }, icon(name), label);
  return h(
    "footer.dock",
    state.toast && h("p.toast", { role: "status" }, state.toast),
    notices(view),
    !view.end && h(".moves", moves(view)),
    h(
      "nav.tools",
      outbox.run ? tool("undo", "Cancel", () => outbox.cancelRun()) : tool("undo", "Undo", openUndo),
      tool("type", "Type", () => openLine()),
      tool("search", "Look up", openLookUp),
      tool("more", "More", openMore),
    ),
  );
}
