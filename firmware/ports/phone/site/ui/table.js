// What lies on the table: everyone's cash, and the deeds. A touch on either is a tap of its card.

import { afterPaint, wantsStillness } from "../show/motion.js";
import { picture } from "../show/pictures.js";
import { onNewLanguage, phrase, say, worded } from "../words.js";
import { seatColour, setColour, tinted } from "./colours.js";
import { button, el, fill, having } from "./dom.js";

/** @typedef {import("./frames.js").Table} Table */

const seats = el("div", "seats");
const round = el("span");
const ribbon = el("span", "ribbon"); // how much of the board is sold, at a glance
const pot = el("strong");
const standing = el("p", "standing", round, ribbon, pot);
export const purses = worded(el("section", "purses", seats, standing), phrase("Everyone's cash"), "aria-label");
export const deeds = worded(having(el("aside", "deeds"), { id: "deeds" }), phrase("Deeds"), "aria-label");
/** @type {Table | null} */
let shown = null;
onNewLanguage(() => (shown = null));

/**
 * @param {import("./frames.js").Frame} frame
 * @param {import("./frames.js").Send} send
 */
export function showTable({ table, calm }, send) {
  const before = shown;
  shown = table;
  purses.hidden = !table;
  deeds.hidden = !table?.deeds.length;
  if (!table) return;
  // Only what has changed is drawn again, since a slow phone spends longer on styles than on the rules.
  if (before?.players.length !== table.players.length) {
    purses.dataset.count = String(table.players.length);
    purses.classList.toggle("crowded", table.players.length > 4);
    fill(seats, ...table.players.map((player, seat) => purse(table, player, seat, send)));
  }
  for (const [seat, had] of before?.players.length === table.players.length ? before.players.entries() : []) {
    const player = table.players[seat];
    if (differ({ ...had, cash: player.cash }, player)) seats.children[seat].replaceWith(purse(table, player, seat, send));
    else if (before?.turn !== table.turn) having(seats.children[seat], { "aria-current": seat === table.turn });
    const cash = seats.children[seat].querySelector(".cash");
    if (had.cash === player.cash || !(cash instanceof HTMLElement)) continue;
    showCash(cash, player);
    if (!calm && !wantsStillness()) afterPaint(() => cash.animate({ transform: ["none", "scale(1.2)", "none"] }, 400));
  }
  if (before?.round !== table.round) round.textContent = table.round > 0 ? say("Round {round}", { round: table.round }) : "";
  if (before?.pot !== table.pot) pot.textContent = table.pot && say("Pot {sum}", { sum: table.pot });
  showDeeds(table, before, send);
}

/**
 * @param {Table} table
 * @param {Table | null} before
 * @param {import("./frames.js").Send} send
 */
function showDeeds(table, before, send) {
  /** @param {Table} each */
  const plan = (each) => [each.players.map(({ name, picture: token }) => name + token), each.deeds.map(({ card, group }) => card + group)];
  const inSets = sets(table);
  if (!before || differ(plan(before), plan(table))) {
    fill(ribbon, ...inSets.flat().map((deed) => tinted(el("span", deed.owner < 0 ? "" : "sold"), setColour(deed.group))));
    fill(deeds, ...inSets.map((set) => el("div", `set of-${set.length}`, ...set.map((deed) => deedButton(table, deed, send)))));
    return;
  }
  inSets.flat().forEach((deed, place) => {
    if (!differ(deed, before.deeds[table.deeds.indexOf(deed)])) return;
    ribbon.children[place].classList.toggle("sold", deed.owner >= 0);
    deeds.querySelectorAll(".deed")[place].replaceWith(deedButton(table, deed, send));
  });
}

/**
 * @param {HTMLElement} element
 * @param {import("./frames.js").Player} player
 */
function showCash(element, { cash, out }) {
  element.textContent = out ? say("player|Out") : cash;
  element.style.setProperty("--figures", String(Math.max(5, cash.length)));
  return element;
}

/**
 * @param {unknown} one
 * @param {unknown} other
 */
function differ(one, other) {
  return JSON.stringify(one) !== JSON.stringify(other);
}

/**
 * @param {Table} table
 * @param {import("./frames.js").Player} player
 * @param {number} seat
 * @param {import("./frames.js").Send} send
 */
function purse(table, player, seat, send) {
  const { name, card, out, jailed, computer, won, picture: token } = player;
  const badge = picture(won ? "crown" : jailed && !out ? "jail" : "");
  const element = button(
    out ? "purse out" : "purse",
    (event) => send({ do: "card", card }, event),
    picture(token),
    el("span", "name", name),
    " ",
    showCash(el("span", "cash"), player),
    computer ? el("span", "computer", say("computer")) : null,
    badge && having(el("span", "badge", badge), { role: "img", "aria-label": won ? say("Winner") : say("In Jail") }),
  );
  element.style.setProperty("--letters", String(Math.max(6, name.length)));
  return having(tinted(element, seatColour(table, seat)), { "data-card": card, "aria-current": seat === table.turn });
}

/** @param {Table} table */
function sets(table) {
  const groups = new Set(table.deeds.map((deed) => deed.group));
  return [...groups].map((group) => table.deeds.filter((deed) => deed.group === group));
}

/**
 * @param {Table} table
 * @param {import("./frames.js").Deed} deed
 * @param {import("./frames.js").Send} send
 */
function deedButton(table, { card, name, group, owner, price, status }, send) {
  const holder = table.players[owner];
  const whose = holder
    ? tinted(el("span", "owner", holder.name.length < 7 && picture(holder.picture), holder.name), seatColour(table, owner))
    : el("span", "price", price);
  const element = button(
    holder ? "deed sold" : "deed",
    (event) => send({ do: "card", card }, event),
    el("span", "name", name),
    " ",
    whose,
    " ",
    status && el("span", "status", status),
  );
  return having(tinted(element, setColour(group)), { "data-card": card });
}
