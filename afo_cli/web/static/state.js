// What the page knows. Whoever changes it calls `changed`.

import { recall } from "./store.js";

export const state = {
  view: null, // the server's last
  cut: null, // why that view may be out of date
  shut: false, // this address no longer opens the table
  name: recall("name"), // of the player at this page, from game to game
  seat: null, // that player's, in the game on screen
  taken: [], // the seats that have a page open
  runs: {}, // for each seat, the change of life that is being tapped there
  sheet: null, // a function that draws the one that is open
  toast: null,
  troubles: recall("troubles") ?? [], // taps that were not entered
  putAway: recall("put away") ?? [], // the keys of notices
};

let due = false;

/** Several changes in a row are drawn once. */
export function changed() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    dispatchEvent(new Event("changed"));
  });
}
