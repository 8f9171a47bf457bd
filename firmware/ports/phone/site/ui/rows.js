// Each kind of row that a screen may hold.

import { picture } from "../show/pictures.js";
import { phrase, say } from "../words.js";
import { el, having } from "./dom.js";
import { icon } from "./icons.js";

/** @typedef {import("./frames.js").Row} Row */

const ONLY_IF_ASKED = 3;
const MOST_COINS = 60; // Nobody counts more.
const FACES = new Map([
  ["bus", phrase("Bus")],
  ["banker", phrase("Banker")],
  ["coins", phrase("Coins")],
  ["green-shell", phrase("Green Shell")],
  ["red-shell", phrase("Red Shell")],
  ["spiny-shell", phrase("Spiny Shell")],
  ["blooper", phrase("Blooper")],
  ["pow", phrase("POW")],
  ["lightning", phrase("Lightning")],
  ["peel", phrase("Banana")],
]);

/**
 * A tab keeps a name on one line of the handheld's screen.
 * @param {string} text
 */
export const plain = (text) => text.replaceAll("\t", " ").trim();

/**
 * Spans throughout, since a button may hold them.
 * @param {Row[]} rows
 * @returns {HTMLElement[]}
 */
export function drawRows(rows) {
  return rows.filter((row) => row.rank < ONLY_IF_ASKED).flatMap((row) => drawRow(row) ?? []);
}

/** @param {Row} row */
function drawRow(row) {
  const text = plain(row.text);
  const right = row.right && el("span", "right", plain(row.right));
  switch (row.style) {
    case "big":
    case "banner":
      return el(
        "span",
        `row ${row.style}`,
        picture(row.picture),
        el("span", text.length > 9 ? "large long" : "large", text),
        (row.above || row.below) && el("span", "notes", note(row.above), " ", note(row.below)),
      );
    case "dice": {
      const faces = (row.faces ?? []).map(face);
      return el("span", "row dice", el("span", "faces", ...faces), el("span", "text", text, " ", right), way(row));
    }
    case "scene":
      return scene(row.pictures ?? [], row.picture);
    case "comic":
      return el(
        "span",
        row.banner ? "row comic whose" : "row comic",
        el("span", "parts", ...(row.parts ?? []).map((part) => (typeof part === "number" ? coins(part) : picture(part)))),
        el("span", "caption", el("span", "text", text), " ", right),
      );
    case "purses": // Everyone's cash is in view already.
    case "detail":
      return null;
    default:
      return text || right ? el("span", `row ${row.style}${row.joined ? " joined" : ""}`, el("span", "text", text), " ", right) : null;
  }
}

/** @param {string | undefined} text */
const note = (text) => text && el("span", "", plain(text));

/** @param {number | string} value */
export function face(value) {
  const drawn = picture(typeof value === "number" ? `die-${value}` : value) ?? el("span", "face", String(value));
  const label = typeof value === "number" ? say("A die shows {number}", { number: value }) : say(FACES.get(value) ?? value);
  return having(el("span", "die", drawn), { role: "img", "aria-label": label });
}

/**
 * To count, in frames of ten.
 * @param {number} count
 */
function coins(count) {
  const frames = [];
  for (let left = count > MOST_COINS ? 0 : count; left > 0; left -= 10) {
    frames.push(el("span", "ten", ...Array.from({ length: Math.min(left, 10) }, () => picture("penny"))));
  }
  return el("span", "coins", ...frames);
}

/** @param {Row} row */
function way(row) {
  return row.count ? el("span", "way", picture(row.picture), icon("on"), picture(row.goal)) : null;
}

/**
 * @param {string[]} ids
 * @param {string} [large] stands in their midst
 */
export function scene(ids, large) {
  const pictures = ids.flatMap((id) => picture(id) ?? []);
  const middle = picture(large);
  middle?.classList.add("middle");
  if (middle) pictures.splice(Math.ceil(pictures.length / 2), 0, middle);
  return pictures.length ? el("span", "row scene", ...pictures) : null;
}
