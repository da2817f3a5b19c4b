// The guard against double taps. After a tap, a patch covers its spot for a moment, so the second half
// lands on nothing, whatever has opened or closed beneath. Taps elsewhere go through at once.

import { h } from "./dom.js";
import { changed } from "./state.js";

const DOUBLE_TAP_MS = 450;
const SETTLE_MS = 600;
let patches = [];
let repeats = false;

function cover(vars, ms) {
  const patch = { vars };
  patches.push(patch);
  setTimeout(() => {
    patches = patches.filter((other) => other !== patch);
    changed();
  }, ms);
  changed();
}

/** Covers the screen as it changes by itself, since a finger may be on its way to what was there. */
export const coverAll = () => cover({ x: "50vw", y: "50vh", width: "100vw", height: "200vh" }, SETTLE_MS);

function placeOf(button) {
  const { x, y, width, height } = button.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, width, height };
}

/** Redraws the page, and covers the place of each of these buttons that was in sight and has left it. */
export function coverVacated(buttons, redraw) {
  const inSight = [...buttons]
    .map((button) => [button, placeOf(button)])
    .filter(([button, { x, y }]) => button.contains(document.elementFromPoint(x, y)));
  redraw();
  for (const [button, was] of inSight) {
    const { x, y } = placeOf(button);
    if (Math.abs(x - was.x) < was.width / 2 && Math.abs(y - was.y) < was.height / 2) continue;
    cover(Object.fromEntries(Object.entries(was).map(([name, size]) => [name, `${size}px`])), SETTLE_MS);
  }
}

/** Leaves the tap that is being handled uncovered: on a counter, two taps mean two. */
export const mayRepeat = () => (repeats = true);

// Without a handler, a browser would hand the tap to the nearest button.
export const shields = () => patches.map(({ vars }) => h(".shield", { vars, onclick: () => {} }));

addEventListener("click", (click) => {
  // The path is as it was before the tap redrew the page.
  const acts =
    click.target.matches("dialog") || click.composedPath().some((each) => each.matches?.("button, a"));
  const isPointed = click.detail > 0;
  if (acts && isPointed && !repeats)
    cover({ x: `${click.clientX}px`, y: `${click.clientY}px` }, DOUBLE_TAP_MS);
  repeats = false;
});
