// The sheets that show how a line will be read, before it is entered.

import { enter, read } from "./actions.js";
import { h } from "./dom.js";
import { withCode } from "./parts.js";
import { menu } from "./press.js";
import { box, closing, open, openWhenRead, sentence, TEXT_BOX } from "./sheet.js";
import { openUndo } from "./sheets.js";
import { changed, state } from "./state.js";

const TYPING_PAUSE_MS = 200;

const reading = ({ was, reads, warnings }) => [
  h(
    ".reading",
    was && h("del", was),
    reads.map((each) => h("p", each)),
  ),
  warnings.map((warning) => h("p.warning", `${warning}.`)),
];

/** Draws a refusal's buttons. Another wording takes the mended entry's place; a remedy is a new entry. */
const waysOut = (buttons, mends) => menu(buttons.map((each) => (each.line ? { mends, ...each } : each)));

/** Shows what a mend would do, and asks for a yes. */
export function confirmMend(text, mends) {
  openWhenRead(
    text ? "Mend this entry?" : "Drop this entry?",
    read({ read: "line", text, mends }),
    (found) => [
      reading(found),
      h("button.wide.main", { onclick: closing(() => enter(found.send)) }, found.send.label),
    ],
    (buttons) => waysOut(buttons, mends),
  );
}

/** Opens Type. With `mends`, the line takes the place of that entry. */
export function openLine(value = "", mends = undefined) {
  let [text, found, asked, timer] = [value, null, 0];
  async function ask() {
    const [question, { moment }] = [asked, state.view];
    const answer = text && (await read({ read: "line", text, mends }));
    if (question === asked) found = answer && { ...answer, moment, cut: state.cut };
    changed();
  }
  function askSoon() {
    [found, asked] = [null, asked + 1];
    clearTimeout(timer);
    timer = setTimeout(ask, TYPING_PAUSE_MS);
  }
  function oninput({ target }) {
    text = target.value.trim();
    askSoon();
    changed();
  }
  const isUndo = () => text.toLowerCase() === "undo";
  const send = () => (isUndo() ? openUndo() : closing(() => enter(found.send, found.moment))());
  const attributes = {
    ...TEXT_BOX,
    value,
    oninput,
    maxlength: 500,
    enterkeyhint: "send",
    placeholder: "I draw 2 and gain 3 life",
    "aria-label": "Entry",
  };
  function shown() {
    if (!found || isUndo()) return h("p.reads", `“I”, or no name, means ${state.name}.`);
    if (found.send) return reading(found);
    const why = found.readings?.length ? "Which of these is meant?" : sentence(found.refused);
    return [h("p.reads", withCode(why)), waysOut(found.buttons ?? [], mends)];
  }
  function body() {
    // The same words may mean something else in another turn, and a page that was cut off had no answer.
    if (found && (found.moment.turn !== state.view.turn || (found.cut && !state.cut))) askSoon();
    const ready = isUndo() || Boolean(found?.send);
    return [
      box(attributes, found?.send?.label ?? "Enter", send, ready),
      h(".preview", { "aria-live": "polite" }, shown()),
    ];
  }
  open(mends ? "Change the words" : "Enter anything", body, { high: true });
  ask();
}
