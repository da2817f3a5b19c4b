// The pieces that the board and the seats share.

import { h } from "./dom.js";
import { distinct, hue, nameOf } from "./names.js";

export { distinct, hue, nameOf };

const LABEL_LENGTH = 30; // about, in letters, before an emblem's text
const ICONS = {
  sword: "M20 4v4L10 18l-4-4L16 4zM4 12l8 8M8 16l-4 4",
  poison: "M12 3c4 5 6 8 6 11.5a6 6 0 0 1-12 0C6 11 8 8 12 3z",
  horns: "M4 3c0 4 1 6 4 7h8c3-1 4-3 4-7 2 4 2 8-2 11l-2 5-4 2-4-2-2-5C2 11 2 7 4 3zM9 14l1.5 1M15 14l-1.5 1",
  monarch: "M4 18h16l1-11-5 4-4-7-4 7-5-4z",
  initiative: "M6 21V4h13l-3 4 3 4H6",
  gem: "M12 3l8 7-8 11-8-11zM4 10h16M12 3l-3 7 3 11 3-11z",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  type: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L20 20",
  more: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l4 4L19 7",
};

export const icon = (name) =>
  h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d: ICONS[name] }));
export const signed = (number) => (number < 0 ? `−${-number}` : `+${number}`);
export const pips = (relic) =>
  h(
    "span.pips",
    [...relic.id].map((colour) => h(`i.pip.${colour}`, colour)),
  );

/** A relic's colours, for a border or a band. */
export function colours(relic) {
  const stops = [...relic.id].map((colour) => `var(--${colour})`);
  return { colours: `linear-gradient(100deg, ${stops[0]}, ${stops.join(", ")}, ${stops.at(-1)})` };
}

export function life(player, change) {
  return h(
    ".life",
    { is: { low: player.low }, vars: { digits: Math.max(player.life.length, 2) } },
    h("span.total", { key: player.life }, player.life.replace("-", "−")),
    Boolean(change) && h("span.change", { is: { up: change > 0 } }, signed(change)),
  );
}

export function poison({ poison }) {
  const title = poison && `${poison.amount} of ${poison.of} poison`;
  return (
    poison &&
    h("span.chip.poison", { is: { danger: poison.danger }, title }, icon("poison"), h("b", poison.amount))
  );
}

export const titles = (player) =>
  player.titles.map((title) => h("span.chip.title", icon(title), h("span", title)));

export function commanderDamage({ seat, name, amount, of, danger }) {
  const title = `${amount} of ${of} commander damage from ${name}`;
  return h(
    "span.chip.hit",
    { is: { danger }, vars: hue(seat), title },
    icon("sword"),
    h("b", amount),
    h("span.who", distinct(name)),
  );
}

export const heldRelic = (relic) => [pips(relic), h("bdi", relic.name)];
export const relicChip = (relic) =>
  h("span.chip.relic", { is: { consumed: relic.kept === false }, title: relic.name }, heldRelic(relic));

/** What a kept relic does, after its name and its counters. */
export const emblem = (relic, owner) =>
  h(
    "p.emblem",
    { key: relic.id, vars: { length: relic.keep.length + LABEL_LENGTH } },
    h("span.label", owner, pips(relic), h("b", relic.name), relic.counters && h("em", relic.counters)),
    " ",
    relic.keep,
  );

/** Who plays next, or whose extra turns are to come. */
export const coming = (view) =>
  h(
    "p.coming",
    { is: { extra: view.coming[0].extra } },
    h("span", view.coming[0].extra ? `Extra turn${view.coming.length > 1 ? "s" : ""} next:` : "Next:"),
    view.coming.map(({ seat }) => nameOf(view, seat)),
  );

export const archenemyTag = () => h("span.archenemy-tag", icon("horns"), "Archenemy");
export const bar = (progress) => h(".bar", { is: { met: progress.met }, vars: { share: progress.share } });

export const toGo = ({ to_go: words }) =>
  Boolean(words) &&
  h(
    ".to-go",
    words.split(/(\d+)/).map((part, place) => (place % 2 ? h("b", part) : part)),
  );

export function nearest(view, prize) {
  const { progress, nearest: seats, tied } = prize;
  if (!progress) return h(".nearest.nobody", prize.judged_by_table ? "The table judges" : "Nobody yet");
  const names = (some) => some.map((seat) => nameOf(view, seat));
  const everyone = seats.length > 2 && seats.length === view.players.filter(({ out }) => !out).length;
  return h(
    ".nearest",
    { is: { met: progress.met }, vars: seats.length === 1 ? hue(seats[0]) : {} },
    h(
      ".names",
      { is: { many: seats.length > 2 } },
      everyone ? h("b", "Everyone") : names(seats),
      progress.met && h("span.meets", icon("check"), "meets it"),
    ),
    tied.length > 0 && h(".names.tied", "Later in turn order:", names(tied)),
    toGo(progress),
    bar(progress),
  );
}

/** With `pick`, each item is a button that is given its entry's number. */
export function news(items, pick) {
  const words = (item) => [h("p", item.text), item.detail && h("small", item.detail)];
  return h(
    "ol.news",
    items.map((item) =>
      h(
        `li.of-${item.kind}`,
        { key: `${item.number} ${item.text}` },
        pick ? h("button", { onclick: () => pick(item.number) }, words(item)) : words(item),
      ),
    ),
  );
}

/** Text in which `backticks` mark what to type. */
export const withCode = (text) => text.split("`").map((part, place) => (place % 2 ? h("code", part) : part));
