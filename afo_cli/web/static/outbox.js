// Taps wait here, in order and in storage, until the server has answered them. Each has a receipt,
// so sending one again does no harm.

import { post } from "./link.js";
import { state } from "./state.js";
import { forget, recallAll, remember } from "./store.js";

const RUN_PAUSE_MS = 1200;
const RETRY_MS = 700;
const UNREADABLE = [400, 411, 413, 415];

function receipt() {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function answerTo(tap) {
  try {
    // A page that is cut off may show a turn that is over, so the server is told when the tap was made.
    const age = tap.body.act === "enter" ? (Date.now() - tap.order) / 1000 : undefined;
    const response = await post("tap", { ...tap.body, age }, tap.game ?? null);
    if (response.ok) return await response.json();
    return UNREADABLE.includes(response.status) ? { refused: "the server could not read it" } : null;
  } catch {
    return null;
  }
}

/** A tap is its `body` and its `game`, which are sent, and notes for this page, such as `control`. */
export class Outbox {
  taps = recallAll("tap ").sort((one, other) => one.order - other.order);
  run = null; // the last tap, while more of its kind can still add to it
  #on;
  #timer;
  #sending = false;

  constructor(on) {
    this.#on = on;
    document.addEventListener("visibilitychange", () => this.endRun());
    this.#send();
  }

  add(body, notes = {}) {
    this.endRun();
    this.#keep(this.#queued(body, notes));
    this.#send();
  }

  /** Adds to the run on this control, or begins one. `form` has the words before and after the number. */
  addToRun(control, amount, form, body, notes = {}) {
    // A run stays what it began as, though the turn may pass under it.
    if (this.run?.control !== control) {
      this.endRun();
      this.run = this.#queued(body, { ...notes, control, form, amount: 0 });
    }
    const run = this.run;
    run.amount += amount;
    if (run.amount <= 0) return this.cancelRun();
    run.body.text = run.form.before + run.amount + run.form.after;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.endRun(), RUN_PAUSE_MS);
    this.#on.run(run, false);
    this.#keep(run);
  }

  endRun() {
    if (!this.run) return;
    this.run = null;
    this.#on.change();
    this.#send();
  }

  cancelRun() {
    this.#on.run(this.run, true);
    this.#drop(this.run);
    this.endRun();
  }

  /** Drops a tap that waits. It may have been sent with its answer lost, so the server is asked. */
  withdraw(tap) {
    if (tap === this.run) return this.cancelRun();
    this.#drop(tap);
    const { said, form, amount } = tap;
    this.add({ act: "withdraw", of: tap.body.receipt }, { said, form, amount });
  }

  #queued(body, notes) {
    const order = Math.max(Date.now(), (this.taps.at(-1)?.order ?? 0) + 1);
    this.taps.push({
      ...notes,
      order,
      game: state.view.game,
      body: { seat: state.seat ?? 0, ...body, receipt: receipt() },
    });
    return this.taps.at(-1);
  }

  #keep(tap) {
    remember(`tap ${tap.body.receipt}`, tap);
    this.#on.change();
  }

  #drop(tap) {
    forget(`tap ${tap.body.receipt}`);
    this.taps = this.taps.filter((other) => other !== tap);
  }

  async #send() {
    if (this.#sending) return;
    this.#sending = true;
    while (!state.shut && this.taps.length && this.taps[0] !== this.run) {
      const tap = this.taps[0];
      const answer = await answerTo(tap);
      if (!this.taps.includes(tap)) continue;
      if (answer) {
        this.#drop(tap);
        this.#on.answer(tap, answer);
      } else {
        await new Promise((resume) => setTimeout(resume, RETRY_MS));
      }
    }
    this.#sending = false;
  }
}
