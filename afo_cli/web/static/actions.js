// What a seat does, and what it is told in return.

import { post } from "./link.js";
import { Outbox } from "./outbox.js";
import { changed, state } from "./state.js";
import { remember } from "./store.js";

const TOAST_MS = 3000;
const DOUBLE_TAP_MS = 400;
const MOST_PUT_AWAY = 40;
let toastTimer;

export const outbox = new Outbox({
  change: changed,
  // The other screens show a run while it is still being tapped.
  run({ body: { seat, receipt }, game, life = 0, amount }, cancelled) {
    post("run", { seat, receipt, life: life * amount, cancelled }, game).catch(() => {});
  },
  answer(tap, answer) {
    if (answer.refused || answer.late) setTroubles([...state.troubles, { tap, answer }]);
    else if (tap.typed && answer.added.length) toast(`Entered: ${answer.added.join("; ")}`);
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

const bodyOf = (form, turn) => ({
  act: "enter",
  seat: state.seat,
  turn,
  lasting: form.lasting,
  move: form.move,
});

/** `turn` is the one that was on screen when the button was. */
export function enter(text, turn, form = {}) {
  if (form.move) {
    state.justMoved = true;
    setTimeout(() => {
      state.justMoved = false;
      changed();
    }, DOUBLE_TAP_MS);
  }
  outbox.add({ ...bodyOf(form, turn), text }, { typed: form.typed });
}

export function tapOn(control, amount, form, notes) {
  navigator.vibrate?.(8);
  outbox.addToRun(control, amount, form, bodyOf(form, state.view.turn), notes);
}

export function takeBack(act, mark, done) {
  outbox.add({ act, mark }, { done });
}

/** How far the taps that are not yet entries move a figure. `signOf` gives a tap's part in it. */
export const unentered = (signOf) =>
  outbox.taps.reduce((sum, tap) => sum + (signOf(tap) * tap.amount || 0), 0);
