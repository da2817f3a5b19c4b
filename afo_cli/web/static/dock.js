// The foot of a seat: notices, the moves and the tools.

import { enter, outbox, putAway, setTroubles } from "./actions.js";
import { h } from "./dom.js";
import { openLookUp } from "./look-up.js";
import { distinct, icon, nameOf, withCode } from "./parts.js";
import { openChoice, openLine, openMore, openUndo, press } from "./sheets.js";
import { state } from "./state.js";

function notice({ key, title, text, buttons, is }, close) {
  return h(
    ".notice",
    { key, is, role: is?.trouble ? "alert" : "status" },
    h("h3", title),
    h("button.close", { "aria-label": "Put away", onclick: close }, icon("close")),
    text && h("p", withCode(text)),
    buttons.length > 0 && h(".answers", buttons),
  );
}

function trouble(view, each) {
  const { tap, answer } = each;
  const { receipt, text, act } = tap.body;
  const close = () => setTroubles(state.troubles.filter((other) => other !== each));
  const offer = (label, work) => h("button", { onclick: () => (close(), work()) }, label);
  if (answer.late) {
    const why = "It is entered, but the turn had passed: for the goals, it counts in the new turn.";
    return notice({ key: receipt, title: `Late: ${text}`, text: why, buttons: [] }, close);
  }
  const lines = answer.meant ? [answer.meant] : (answer.readings ?? []);
  const buttons = [
    ...lines.map((line) => offer(line, () => enter(line, view.turn, { typed: true }))),
    answer.stale && text && !tap.body.move && offer("Enter it in this turn", () => enter(text, view.turn)),
    tap.typed && offer("Edit", () => openLine(text)),
  ];
  const title = text ? `Not entered: ${text}` : `Nothing was ${act}ne`;
  const why = answer.readings?.length
    ? "Which of these is meant?"
    : answer.refused[0].toUpperCase() + answer.refused.slice(1);
  return notice(
    { key: receipt, title, text: why, buttons: buttons.filter(Boolean), is: { trouble: true } },
    close,
  );
}

function isUnderWay(button) {
  if (button.move) return state.justMoved || outbox.taps.some((tap) => tap.body.move);
  return Boolean(button.entry) && outbox.taps.some((tap) => tap.body.text === button.entry);
}

function action(view, button, selector = "button") {
  const key = button.entry ?? button.label;
  return h(
    selector,
    { key, disabled: isUnderWay(button), onclick: () => press(button, view.turn) },
    selector === "button" ? h("span", button.label) : distinct(button.label),
  );
}

function notices(view) {
  const open = view.seat.notices.filter(({ key }) => !state.putAway.includes(key));
  return h(
    ".notices",
    state.toast && h("p.toast", { role: "status" }, state.toast),
    state.troubles.map((each) => trouble(view, each)),
    open.map((each) =>
      notice({ ...each, buttons: each.buttons.map((button) => action(view, button)) }, () =>
        putAway(each.key),
      ),
    ),
  );
}

function moves(view) {
  const { choices, moves } = view.seat;
  if (choices.length)
    return h("button.move.main", { key: "choose", onclick: openChoice }, "Choose your boon");
  if (moves.length)
    return moves.map((move) =>
      action(view, move, move === moves.at(-1) ? "button.move.main" : "button.move"),
    );
  if (view.choices.length)
    return h("p.waiting", nameOf(view, view.choices[0].seat), h("span", "is choosing a boon"));
  return h(
    "p.waiting",
    nameOf(view, view.active),
    h("span", `${view.extra_turn ? "Extra turn" : "Turn"} ${view.turn} · ${view.phases.find(({ now }) => now).name}`),
  );
}

export function dock(view) {
  const tool = (name, label, onclick) => h("button", { key: name, onclick }, icon(name), label);
  return h(
    "footer.dock",
    notices(view),
    !view.end && h(".moves", moves(view)),
    h(
      "nav.tools",
      outbox.run ? tool("undo", "Cancel", () => outbox.cancelRun()) : tool("undo", "Undo", openUndo),
      tool("type", "Type", () => openLine("")),
      tool("search", "Look up", openLookUp),
      tool("more", "More", openMore),
    ),
  );
}
