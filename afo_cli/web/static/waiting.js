// The taps that have not reached the table.

import { outbox } from "./actions.js";
import { h } from "./dom.js";
import { open } from "./sheet.js";

export const waitingTaps = () => outbox.taps.filter(({ body }) => body.act !== "withdraw");

/** A tap in words. One made on a number has that number after its control's name. */
export const inWords = (tap) => (tap.form ? `${tap.said} ${tap.amount}` : (tap.said ?? tap.body.text));

export function openWaiting() {
  const row = (tap) =>
    h(
      ".unsent",
      { key: tap.body.receipt },
      h("p", inWords(tap), tap.body.turn && h("small", `Turn ${tap.body.turn}`)),
      h("button", { "aria-label": `Drop: ${inWords(tap)}`, onclick: () => outbox.withdraw(tap) }, "Drop"),
    );
  open("Waiting taps", () => [
    h("p.reads", waitingTaps().length ? "These are sent once the table answers." : "No tap is waiting."),
    waitingTaps().map(row),
  ]);
}
