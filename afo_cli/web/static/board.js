// The board, for a laptop or a television.

import { h } from "./dom.js";
import { ending } from "./ending.js";
import {
  archenemyTag,
  colours,
  coming,
  commanderDamage,
  emblem,
  hue,
  icon,
  life,
  nameOf,
  nearest,
  news,
  pips,
  poison,
  relicChip,
  titles,
} from "./parts.js";
import { changed, state } from "./state.js";

// More emblems than fit take turns, a page at a time.
const EMBLEMS_A_PAGE = 6;
const PAGE_MS = 12000;
let pagesTurned = 0;
let pageTimer;

function header(view) {
  return h(
    "header.top",
    h("span.turn", `Turn ${view.turn}`),
    view.end
      ? h("h1", "Game over")
      : [
          h("h1", nameOf(view, view.active)),
          view.extra_turn && h("span.chip.title", "Extra turn"),
          coming(view),
          h(
            "ol.phases",
            { vars: hue(view.active) },
            view.phases.map(({ name, now }) => h("li", { is: { now } }, name)),
          ),
        ],
    h("a.join", { href: "#seat" }, "Take a seat"),
  );
}

function playerCard(view, player, seat) {
  const archenemy = view.archenemy === seat;
  const standing = () => [
    life(player, state.runs[seat]),
    h(
      ".facts.fit",
      h(".marks", poison(player), player.commander_damage.map(commanderDamage), titles(player)),
      h(".held", { is: { many: player.relics.length > 3 } }, player.relics.map(relicChip)),
    ),
    h(
      "p.notes.fit",
      player.notes.map((note) => h("b", note)),
      player.counts.map((count) => h("span", count)),
    ),
  ];
  return h(
    "article.player",
    { key: seat, is: { active: view.active === seat, archenemy, out: player.out }, vars: hue(seat) },
    h("h2", nameOf(view, seat)),
    h(
      "p.commanders",
      player.commanders.map((name) => h("bdi", name)),
    ),
    archenemy && archenemyTag(),
    player.out ? h(".gone", h("b", "Out"), player.out) : standing(),
  );
}

function turnPage() {
  pagesTurned += 1;
  pageTimer = null;
  changed();
}

function emblems(view) {
  const all = view.players.flatMap(({ relics }, seat) =>
    relics.filter(({ kept }) => kept).map((relic) => emblem(relic, nameOf(view, seat))),
  );
  if (!all.length) return null;
  const pages = Math.ceil(all.length / EMBLEMS_A_PAGE);
  const [page, size] = [pagesTurned % pages, Math.ceil(all.length / pages)];
  if (pages > 1) pageTimer ??= setTimeout(turnPage, PAGE_MS);
  const shown = all.slice(page * size, (page + 1) * size);
  const inFirstRow = shown.length > EMBLEMS_A_PAGE / 2 ? Math.ceil(shown.length / 2) : shown.length;
  return h(
    "section.emblems.fit",
    { is: { paged: pages > 1 }, "aria-label": "Emblems" },
    h(".row", shown.slice(0, inFirstRow)),
    h(".row", shown.slice(inFirstRow)),
    pages > 1 && h("small", `${page + 1} of ${pages}`),
  );
}

/** Questions that differ only in the name at their end are shown as one. */
function questions(view) {
  const alike = new Map();
  for (const { seats, title } of view.questions) {
    const tail = seats && ` ${view.players[seats[0]].name}?`;
    const named = tail && title.endsWith(tail);
    const start = named ? title.slice(0, -tail.length) : title;
    alike.set(start, [...(alike.get(start) ?? []), ...(named ? seats : [])]);
  }
  const question = ([start, seats]) =>
    h(
      "li",
      start,
      seats.map((seat, place) => [place ? ", " : " ", nameOf(view, seat)]),
      seats.length > 0 && "?",
    );
  return h(
    "section.questions.fit",
    h("h2", "Asked on the phones"),
    h("ol", [...alike].map(question)),
    view.held && h("p", `Then: ${view.held.text}`),
  );
}

function pile(view, { size, top }, place) {
  const cards = `Pile ${place + 1} · ${size} left`;
  if (!size) return h("article.pile.covered.empty", { key: `empty ${place}` }, "Empty");
  if (!top) return h("article.pile.covered", { key: place }, icon("gem"), "Face down", h("small", cards));
  return h(
    "article.pile",
    { key: top.id, is: { met: top.progress?.met, deep: size > 1 }, vars: colours(top) },
    h("header", pips(top), h("small", cards, top.house && h("span", "house"))),
    h(".text.fit", h("h3", top.name), h("p.goal", top.goal), nearest(view, top)),
  );
}

function archenemyPanel(view) {
  const loot = (prize) =>
    h(
      ".loot",
      h("h3", pips(prize), h("bdi", prize.name)),
      h("p.goal", prize.goal),
      prize.progress && nearest(view, prize),
    );
  return h(
    "section.menace",
    h(
      "h2",
      icon("horns"),
      view.open_to_theft.length ? "Steal from" : "Archenemy:",
      nameOf(view, view.archenemy),
    ),
    h(".hoard.fit", { is: { many: view.open_to_theft.length > 3 } }, view.open_to_theft.map(loot)),
  );
}

function choice(view) {
  const [{ seat, headline, relics, notes }, ...later] = view.choices;
  return h(
    "section.choosing.fit",
    { vars: hue(seat), is: { several: relics.length > 2 } },
    h(
      "header",
      h("h2", headline),
      notes.map((note) => h("p.note", note)),
      later.map((next) => h("p", `Then: ${next.headline}`)),
    ),
    h(".offer.heads", h("span"), h("b", "Consume it: once, now"), h("b", "Keep it: as an emblem")),
    relics.map((relic) =>
      h(".offer", h("h3", pips(relic), h("span", relic.name)), h("p", relic.consume), h("p", relic.keep)),
    ),
  );
}

export function board(view) {
  if (view.end) return h("main.board.over", header(view), ending(view));
  const count = view.players.length;
  return h(
    "main.board",
    { is: { "in-choice": view.choices.length } },
    header(view),
    h(
      "section.players",
      { is: { crowded: count > 4 }, vars: { columns: count > 4 ? Math.ceil(count / 2) : count } },
      view.players.map((player, seat) => playerCard(view, player, seat)),
    ),
    h(
      "aside.side",
      view.questions.length > 0 && questions(view),
      view.archenemy !== null && archenemyPanel(view),
      view.lan &&
        view.turn === 1 &&
        h(".invite", h("img", { src: "qr.svg", alt: "This table's address" }), "Scan to take your seat"),
      view.news.length ? news(view.news) : h("p.quiet", "What happens shows here."),
    ),
    !view.choices.length && emblems(view),
    view.choices.length
      ? choice(view)
      : h(
          "section.piles",
          view.piles.map((each, place) => pile(view, each, place)),
        ),
  );
}
