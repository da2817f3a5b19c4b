// Picks the screen, and draws it again whenever anything changes.

import { outbox, setTroubles } from "./actions.js";
import { stayAwake } from "./awake.js";
import { board } from "./board.js";
import { draw, fit, h } from "./dom.js";
import { Link } from "./link.js";
import { picker, seat } from "./seat.js";
import { closeSheet } from "./sheet.js";
import { offerChoice } from "./sheets.js";
import { coverVacated, shields } from "./shield.js";
import { changed, state } from "./state.js";
import { recall, remember } from "./store.js";
import { inWords, openWaiting, waitingTaps } from "./waiting.js";

const RUN_SHOWN_MS = 2500;
const NEW_GAME_PAUSE_MS = 600;
const screen = document.getElementById("screen");
const dialog = document.getElementById("sheet");
const onPhone = matchMedia("(max-width: 700px), (max-height: 500px) and (pointer: coarse)").matches;
const runTimers = {};
let followed;

const atSeat = () => (location.hash ? location.hash === "#seat" : onPhone);

/** Drops whatever would act on the last game's behalf. Its waiting taps are sent, and come back refused. */
function moveTo(game) {
  outbox.endRun();
  Object.assign(state, { sheet: null, toast: null, runs: {} });
  if (state.view) {
    // A finger may be on its way to a button of the last game.
    document.body.inert = true;
    setTimeout(() => (document.body.inert = false), NEW_GAME_PAUSE_MS);
  }
  if (recall("game") !== game) {
    remember("game", game);
    remember("put away", (state.putAway = []));
  }
  setTroubles(state.troubles.filter(({ tap, answer }) => tap.game === game || answer.elsewhere));
}

function seatIn({ players }) {
  const place = players.findIndex(({ name }) => name.toLowerCase() === state.name?.toLowerCase());
  return place < 0 ? null : place;
}

const link = new Link({
  view(view) {
    if (view.game !== state.view?.game) moveTo(view.game);
    state.seat = seatIn(view);
    // In a new game, the first view may be of the seat that this player had in the last.
    if (view.seat?.number !== state.seat) view.seat = null;
    Object.assign(state, { view, cut: null });
    offerChoice();
    changed();
  },
  taken(seats) {
    state.taken = seats;
    changed();
  },
  run({ seat, change }) {
    state.runs[seat] = change;
    clearTimeout(runTimers[seat]);
    runTimers[seat] = setTimeout(() => {
      delete state.runs[seat];
      changed();
    }, RUN_SHOWN_MS);
    changed();
  },
  trouble(why) {
    state.cut = why;
    changed();
  },
  cut() {
    state.cut = "Cut off from the table. Trying again…";
    changed();
  },
});

function cutOff() {
  const waiting = waitingTaps().length;
  const taps = waiting === 1 ? "1 entry waits" : `${waiting} entries wait`;
  return h(".cut", { role: "alert" }, state.cut, waiting > 0 && h("button", { onclick: openWaiting }, taps));
}

function shutOut() {
  const lost = waitingTaps().map(inWords);
  return h(
    "main.picker.shut",
    h(
      "header",
      { role: "alert" },
      h("h1", "This address is closed"),
      h("p", "Scan the table's code again, or ask for its new address."),
      lost.length > 0 && h("p", `Not confirmed by the table: ${lost.join("; ")}`),
    ),
  );
}

function content() {
  if (state.shut) return shutOut();
  if (!state.view) return null;
  if (!atSeat()) return board(state.view);
  if (state.seat === null) return picker(state.view);
  return state.view.seat?.number === state.seat && seat(state.view);
}

function show() {
  const wanted = atSeat() ? state.seat : null;
  if (wanted !== followed) link.follow((followed = wanted));
  document.documentElement.className = atSeat() || state.shut ? "at-seat" : "at-board";
  if (state.shut) Object.assign(state, { sheet: null, cut: null });
  // Another phone's tap can take these away, and put one that acts at once under a finger.
  const fleeting = state.sheet ? [] : screen.querySelectorAll(".dock button, .counters button");
  coverVacated(fleeting, () => draw(screen, [state.cut && cutOff(), content(), ...shields()]));
  fit(screen);
  draw(dialog, [state.sheet?.(), ...shields()]);
  if (state.sheet && !dialog.open) dialog.showModal();
  if (!state.sheet && dialog.open) dialog.close();
}

dialog.addEventListener("cancel", closeSheet);
dialog.addEventListener("click", (click) => click.target === dialog && closeSheet());
addEventListener("changed", show);
addEventListener("resize", show);
addEventListener("hashchange", closeSheet);
stayAwake();
show();
