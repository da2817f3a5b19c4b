// A seat, for a phone in one hand.

import { outbox, sitAt, tapOn, unentered } from "./actions.js";
import { dock } from "./dock.js";
import { h } from "./dom.js";
import { ending } from "./ending.js";
import { openEntry, wholeLog } from "./log.js";
import { openBlow, openPad } from "./pad.js";
import {
  archenemyTag,
  bar,
  coming,
  commanderDamage,
  distinct,
  emblem,
  heldRelic,
  hue,
  icon,
  life,
  nameOf,
  nearest,
  news,
  pips,
  poison,
  relicChip,
  signed,
  titles,
  toGo,
} from "./parts.js";
import { press } from "./press.js";
import { openRelic } from "./sheets.js";
import { state } from "./state.js";

const NEAREST_SHOWN = 3;
const MOST_PIPS = 3; // on an opponent's button, which otherwise counts their relics

export function picker(view) {
  return h(
    "main.picker",
    h("header", icon("gem"), h("h1", "Who are you?"), h("p", "This phone will remember.")),
    view.players.map((player, seat) =>
      h(
        "button.pick",
        { vars: hue(seat), is: { taken: state.taken.includes(seat) }, onclick: () => sitAt(seat) },
        nameOf(view, seat),
        h("small", player.commanders.join(" + ")),
        state.taken.includes(seat) && h("em.chip", icon("check"), "Taken"),
      ),
    ),
    h("a", { href: "#board" }, "Show the board"),
  );
}

function header(view) {
  const last = view.news[0];
  return h(
    "header.head",
    h("h1", nameOf(view, state.seat)),
    h("p.latest", { key: last?.number, "aria-live": "polite" }, last?.text),
  );
}

function lifeButtons(control, form, sign) {
  return h(
    `.steps.${control}`,
    { role: "group", "aria-label": form.label },
    h("small", distinct(form.label)),
    [1, 5].map((amount) =>
      h(
        "button",
        { key: form.before + amount, onclick: () => tapOn(control, amount, form, { life: sign }) },
        signed(sign * amount),
      ),
    ),
  );
}

function lifeCard(view, me, controls) {
  const archenemy = view.archenemy === state.seat;
  return h(
    "section.mine",
    { is: { archenemy } },
    archenemy && archenemyTag(),
    h(
      ".marks",
      poison(me),
      titles(me),
      me.notes.map((note) => h("span.chip", note)),
    ),
    h(
      "button.set",
      { "aria-label": `${me.life} life: set it`, onclick: () => openPad("Set a total", controls.set) },
      life(
        me,
        unentered((tap) => tap.life),
      ),
    ),
    h(
      ".held",
      me.relics.map((relic) =>
        h(
          "button.chip",
          { is: { consumed: !relic.kept }, "aria-label": relic.name, onclick: () => openRelic(relic) },
          heldRelic(relic),
        ),
      ),
    ),
    h(
      ".life-buttons",
      lifeButtons("damage", controls.damage, -1),
      lifeButtons("lose", controls.lose, -1),
      lifeButtons("gain", controls.gain, 1),
    ),
  );
}

/** What can be told of an opponent at a glance. `standing` has it in words. */
function badges(player) {
  const { relics } = player;
  const badge = (relic) => h("span", { is: { consumed: !relic.kept }, title: relic.name }, pips(relic));
  return h(
    "span.badges",
    poison(player),
    player.titles.map((title) => h("span.title", { title }, icon(title))),
    relics.map(({ id }) => id).join("").length > MOST_PIPS
      ? h("span.chip", { title: relics.map(({ name }) => name).join(", ") }, icon("gem"), relics.length)
      : relics.map(badge),
  );
}

function opponent(view, other) {
  const player = view.players[other.seat];
  const archenemy = view.archenemy === other.seat;
  const change = state.runs[other.seat];
  const partners = other.commanders.length > 1 && other.commanders.map(({ name }) => name);
  return h(
    ".opponent",
    { key: other.seat, vars: hue(other.seat), is: { archenemy, active: view.active === other.seat } },
    h(
      "button.face",
      { "aria-label": `Damage to or from ${player.name}`, onclick: () => openBlow(other) },
      h("span.name", archenemy && icon("horns"), distinct(player.name)),
      h("b", player.life, Boolean(change) && h("small", signed(change))),
      badges(player),
    ),
    h(
      ".commanders",
      other.commanders.map((commander, place) =>
        h(
          "button",
          {
            is: { danger: commander.danger },
            "aria-label": `Commander damage from ${commander.name}`,
            onclick: () => openBlow(other, place),
          },
          icon("sword"),
          h("b", commander.amount),
          partners ? h("small.partner", distinct(commander.name, partners)) : h("small", `/${commander.of}`),
        ),
      ),
    ),
  );
}

function counter(view, each) {
  if (each.entry)
    return h("button.counter.single", { key: each.entry, onclick: () => press(each) }, each.label);
  const { name, label, value, add, take, set } = each;
  const [up, down] = [`more ${name}`, `fewer ${name}`];
  const change = unentered((tap) => ({ [up]: 1, [down]: -1 })[tap.control]);
  const running = outbox.run?.control;
  const pad = () => openPad(set ? set.label : `Add to ${label.toLowerCase()}`, [set ?? add]);
  const more = () => (running === down ? tapOn(down, -1, take) : add ? tapOn(up, 1, add) : pad());
  const fewer = () => (running === up ? tapOn(up, -1, add) : tapOn(down, 1, take));
  return h(
    ".counter",
    { key: name },
    h(
      "button.fewer",
      { "aria-label": `${label} −1`, disabled: !take && running !== up, onclick: fewer },
      "−",
    ),
    h(
      "button.value",
      { "aria-label": `${label}: ${value}`, onclick: pad },
      h("b", value, Boolean(change) && h("em", signed(change))),
      h("small", label),
    ),
    h("button.more", { "aria-label": `${label} +1`, onclick: more }, "+"),
  );
}

const prizesOf = (view) => [...view.piles.map((pile) => pile.top).filter(Boolean), ...view.open_to_theft];

function nearestGoals(view, { goals, nearest }) {
  const row = (prize) =>
    h(
      "span.near",
      { key: prize.id },
      h("span.relic", heldRelic(prize)),
      goals[prize.id].met ? h(".to-go.met", "yours when the phase ends") : toGo(goals[prize.id]),
      bar(goals[prize.id]),
    );
  const prizes = nearest.slice(0, NEAREST_SHOWN).map((id) => prizesOf(view).find((prize) => prize.id === id));
  const showAll = () => document.querySelector(".goals").scrollIntoView({ behavior: "smooth" });
  return h(
    "button.nearest-goals",
    { onclick: showAll },
    prizes.length ? prizes.map(row) : "No relic is in play",
  );
}

/** With `controls`, it shows this seat's own distance too, and opens the relic. */
function goal(view, prize, controls) {
  const mine = controls?.goals[prize.id];
  const pile = view.piles.findIndex(({ top }) => top === prize) + 1;
  const othersLead = prize.nearest.some((seat) => seat !== state.seat);
  return h(
    controls ? "button.goal-row" : ".goal-row",
    { key: prize.id, onclick: controls ? () => openRelic(prize) : null },
    h("h3", heldRelic(prize), h("small", { is: { theft: !pile } }, pile ? `pile ${pile}` : "open to theft")),
    h("p", prize.goal),
    mine && [h(".own", h("b", "You"), mine.met ? h(".to-go.met", "meet it") : toGo(mine)), bar(mine)],
    othersLead && nearest(view, prize),
  );
}

function standing(view, player, seat) {
  const archenemy = view.archenemy === seat;
  return h(
    "article.standing",
    { key: seat, is: { out: player.out } },
    h("h3", nameOf(view, seat), archenemy && archenemyTag(), h("b", player.out ? "Out" : player.life)),
    h("small", player.out ?? [player.commanders.join(" + "), ...player.counts].filter(Boolean).join(" · ")),
    !player.out &&
      h(
        ".marks",
        poison(player),
        player.commander_damage.map(commanderDamage),
        titles(player),
        player.notes.map((note) => h("span.chip", note)),
        player.relics.filter(({ kept }) => !kept).map(relicChip),
      ),
    player.relics.filter(({ kept }) => kept).map((relic) => emblem(relic)),
  );
}

/** What everyone can see: the players and the relics in play. */
function wholeTable(view, controls) {
  return [
    h(
      "section.table",
      h("h2", "The table"),
      coming(view),
      view.players.map((player, seat) => standing(view, player, seat)),
    ),
    h(
      "section.goals",
      h("h2", "Relics in play"),
      prizesOf(view).map((prize) => goal(view, prize, controls)),
    ),
  ];
}

function playing(view, me, controls) {
  const count = controls.opponents.length;
  return [
    nearestGoals(view, controls),
    lifeCard(view, me, controls),
    h(
      "section.opponents",
      { is: { crowded: count > 4 }, vars: { columns: count > 4 ? Math.ceil(count / 2) : count } },
      controls.opponents.map((other) => opponent(view, other)),
    ),
    h(
      "section.counters",
      controls.counters.map((each) => counter(view, each)),
    ),
    ...wholeTable(view, controls),
  ];
}

const watching = (view, me) => [h("section.gone", h("b", "You are out"), me.out), ...wholeTable(view)];

export function seat(view) {
  const me = view.players[state.seat];
  const { controls } = view.seat;
  const body = view.end ? ending(view) : controls ? playing(view, me, controls) : watching(view, me);
  return h(
    "main.seat",
    { vars: hue(state.seat), is: { "my-turn": !view.end && view.active === state.seat } },
    header(view),
    h(".scroll", body, view.news.length > 0 && h("section.log", h("h2", "Latest"), news(view.news, openEntry), wholeLog())),
    dock(view),
  );
}
