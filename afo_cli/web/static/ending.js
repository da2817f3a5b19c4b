// A finished game: the places, the life chart, the standings over all games, and the rematch.

import { h } from "./dom.js";
import { startRematch } from "./link.js";
import { hue, nameOf, relicChip } from "./parts.js";
import { closing, open } from "./sheet.js";

const STEPS = [1, 2, 5];

/** Round numbers from 0 to `most`, at most `count` steps apart. */
function ticks(most, count) {
  const scale = 10 ** Math.max(Math.floor(Math.log10(most / count)), 0);
  const step = [...STEPS, 10].map((each) => each * scale).find((each) => most / each <= count);
  return Array.from({ length: Math.floor(most / step) + 1 }, (_, place) => place * step);
}

function chart(view, { top, cut_off, turns, lines }) {
  const x = (turn) => turn / Math.max(turns, 1);
  const y = (life) => 1 - life / top;
  // The winner's line lies on top.
  const seats = view.end.standings.map(({ seat }) => seat).reverse();
  const points = (seat) => lines[seat].map((life, turn) => `${x(turn) * 100},${y(life) * 100}`).join(" ");
  return h(
    "figure.chart",
    h("figcaption", "Life, turn by turn", cut_off && ` (drawn up to ${top})`),
    h(
      ".plot",
      ticks(top, 5).map((life) => h("span.level", { vars: { y: y(life) } }, life)),
      ticks(turns, 8).map((turn) => h("span.moment", { vars: { x: x(turn) } }, turn || "start")),
      h(
        "svg",
        {
          viewBox: "0 0 100 100",
          preserveAspectRatio: "none",
          role: "img",
          "aria-label": "Each player's life",
        },
        seats.map((seat) => h("polyline", { vars: hue(seat), points: points(seat) })),
      ),
      seats.map((seat) =>
        h("i.last", { vars: { ...hue(seat), x: x(lines[seat].length - 1), y: y(lines[seat].at(-1)) } }),
      ),
    ),
  );
}

function season(view) {
  const cells = (tag, texts) => texts.map((text) => h(tag, text));
  return h(
    "table.season",
    h("tr", cells("th", ["Standings", "Points", "Wins", "Games"])),
    view.end.season.map(({ seat, figures }) => h("tr", h("td", nameOf(view, seat)), cells("td", figures))),
  );
}

/** It asks first, since every screen leaves this game. */
function openRematch() {
  async function start() {
    const why = await startRematch();
    if (why) open("No rematch was started", () => h("p.reads", why[0].toUpperCase() + why.slice(1)));
  }
  open("Play again?", () => [
    h(
      "p.reads",
      "The same players get a new deal, and the next seat starts. Every screen moves to the new game.",
    ),
    h("button.wide.main", { onclick: closing(start) }, "Start the rematch"),
  ]);
}

export function ending(view) {
  const { headline, standings } = view.end;
  return h(
    "section.ending",
    { is: { crowded: standings.length > 5 } },
    h(
      "header",
      h("h2.fit", headline),
      view.rematch && h("button.rematch", { onclick: openRematch }, "Rematch"),
    ),
    h(
      "ol.standings",
      standings.map(({ place, seat, fate, won }) =>
        h(
          "li",
          { vars: hue(seat), is: { first: place === 1 } },
          h("span.place", place),
          h("h3", nameOf(view, seat)),
          h("p", fate),
          h(".held", { is: { many: won.length > 2 } }, won.map(relicChip)),
        ),
      ),
    ),
    season(view),
    chart(view, view.end.chart),
  );
}
