// What a seat does, and what it is told in return.

import { post } from "./link.js";
import { Outbox } from "./outbox.js";
import { mayRepeat } from "./shield.js";
import { changed, state } from "./state.js";
import { remember } from "./store.js";

const TOAST_MS = 3000;
const MOST_PUT_AWAY = 40;
let toastTimer;

export const outbox = new Outbox({
  change: changed,
  // The other screens show a run while it is still being tapped.
  run({ body: { seat, receipt }, game, life = 0, amount }, cancelled) {
    post("run", { seat, receipt, life: life * amount, cancelled }, game).catch(() => {});
  },
  answer(tap, answer) {
    if (answer.refused) setTroubles([...state.troubles, { tap, answer }]);
    else if (answer.late) toast(`Counted in turn ${answer.late}: ${answer.said}`);
    else if (tap.body.act === "amend") toast(answer.said ? `Mended: ${answer.said}` : "Dropped");
    else if (tap.done) toast(tap.done);
    changed();
  },
});

function toast(text) {
  state.toast = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => {
    state.toast = null;
    changed();
  }, TOAST_MS);
}

export function setTroubles(troubles) {
  remember("troubles", (state.troubles = troubles));
  changed();
}

export function putAway(key) {
  remember("put away", (state.putAway = [...state.putAway, key].slice(-MOST_PUT_AWAY)));
  changed();
}

export function sitAt(seat) {
  outbox.endRun();
  state.seat = seat;
  remember("name", (state.name = state.view.players[seat]?.name ?? null));
  changed();
}

/** Asks for something to show. It changes nothing, and so does not wait in the outbox. */
export async function read(body) {
  try {
    return await (await post("read", { ...body, seat: state.seat })).json();
  } catch {
    return { refused: "the table did not answer" };
  }
}

/** Sends a button's entry for the moment that was on screen with it, or for the turn that it names. */
export function enter(button, moment = state.view.moment) {
  const { entry: text, mends, move, answers, skips, confirmed, turn } = button;
  const body = mends
    ? { act: "amend", text, mends }
    : { act: "enter", text, ...(turn ? { turn } : moment), move, answers, skips, confirmed };
  outbox.add(body, { said: button.said ?? button.label });
}

export function tapOn(control, amount, form, notes) {
  navigator.vibrate?.(8);
  mayRepeat();
  const said = `${form.label}:${form.before.endsWith("-") ? " less" : ""}`;
  outbox.addToRun(control, amount, form, { act: "enter", ...state.view.moment }, { ...notes, said });
}

export function takeBack(act, mark, said, done) {
  outbox.add({ act, mark }, { said, done });
}

/** How far the taps that are not yet entries move a figure. `signOf` gives a tap's part in it. */
export const unentered = (signOf) =>
  outbox.taps.reduce((sum, tap) => sum + (signOf(tap) * tap.amount || 0), 0);
