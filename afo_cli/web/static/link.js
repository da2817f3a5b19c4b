// The line to the server: a stream of views down, and requests up.

import { changed, state } from "./state.js";

const SILENCE_MS = 4000;
const RETRY_MS = 500;
const PATIENCE_MS = 10000;
const SHUT_OUT = 403;

function shutOut() {
  state.shut = true;
  changed();
}

async function ask(path, options) {
  const response = await fetch(path, { ...options, signal: AbortSignal.timeout(PATIENCE_MS) });
  if (response.status === SHUT_OUT) shutOut();
  return response;
}

/** Sends a request about a game, by default the one on screen. It changes no other game. */
export function post(path, body, game = state.view?.game) {
  return ask(`${path}?game=${game}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });
}

/** Asks for the next game, which then comes as a view. Resolves to why it was not started, or to null. */
export async function startRematch() {
  try {
    return (await (await post("rematch", {})).json()).refused ?? null;
  } catch {
    return "the table did not answer";
  }
}

/** `on` has a function for each kind of message, and `cut` for when they stop coming. */
export class Link {
  #on;
  #seat = null;
  #source;
  #timer;

  constructor(on) {
    this.#on = on;
    // A browser allows few connections to one host, so a hidden page gives its own up.
    document.addEventListener("visibilitychange", () => (document.hidden ? this.#hide() : this.#open()));
    addEventListener("online", () => this.#open());
    addEventListener("offline", () => this.#lose());
  }

  follow(seat) {
    this.#seat = seat;
    this.#open();
  }

  #close() {
    clearTimeout(this.#timer);
    this.#source?.close();
  }

  #hide() {
    this.#close();
    this.#on.cut();
  }

  #lose() {
    this.#hide();
    this.#timer = setTimeout(() => this.#open(), RETRY_MS);
  }

  #expect() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lose(), SILENCE_MS);
  }

  #open() {
    this.#close();
    if (state.shut) return;
    this.#expect();
    this.#source = new EventSource(this.#seat === null ? "events" : `events?seat=${this.#seat}`);
    this.#source.addEventListener("shut", shutOut);
    this.#source.onerror = ({ target }) => {
      // A stream that is refused closes, and does not say why. A plain request does.
      if (target.readyState === EventSource.CLOSED) ask("icon.svg").catch(() => {});
      this.#lose();
    };
    for (const kind of ["view", "run", "taken", "trouble", "beat"]) {
      this.#source.addEventListener(kind, (message) => {
        this.#expect();
        this.#on[kind]?.(JSON.parse(message.data));
      });
    }
  }
}
