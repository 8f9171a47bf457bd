// A choice as a button.

import { picture } from "../show/pictures.js";
import { say } from "../words.js";
import { tintedAs } from "./colours.js";
import { button, el, having } from "./dom.js";
import { icon } from "./icons.js";
import { drawRows, plain } from "./rows.js";
import { menuEntries } from "./shell.js";

// For a child who cannot read the commonest buttons yet.
const EMBLEMS = new Map([
  ["roll", "die-5"],
  ["build", "house"],
  ["mortgage", "bank"],
  ["trade", "everyone"],
  ["claims", "money"],
  ["deeds", "hotel"],
  ["scores", "crown"],
  ["menu:look", "bulb"],
  ["menu:mend", "spanner"],
  ["menu:games", "rocket"],
  ["menu:settings", "note"],
  ["menu:more", "star"],
  ["help", "chance"],
]);

/**
 * @param {import("./frames.js").Choice} choice
 * @param {import("./frames.js").Frame} frame
 * @param {import("./frames.js").Send} send
 * @param {string} [classes]
 */
export function choiceButton(choice, frame, send, classes = "") {
  const { id, detail, ticked } = choice;
  const leadsOn = /(^| )>$/.test(choice.right);
  const right = leadsOn ? choice.right.slice(0, -1) : choice.right;
  const note = choice.note === choice.label ? "" : choice.note;
  const element = button(
    `choice ${classes}`,
    (event) => send({ do: "choose", id }, event),
    ticked !== undefined && el("span", "box", icon("tick")),
    picture(choice.picture || EMBLEMS.get(id)),
    el("span", "words", el("span", "label", plain(choice.label)), " ", note && el("span", "note", plain(note))),
    " ",
    right && el("span", "right", plain(right)),
    leadsOn && icon("on"),
    detail.length > 0 && el("span", "detail", ...drawRows(detail)),
  );
  if (ticked !== undefined) having(element, { role: "checkbox", "aria-checked": ticked });
  if (id.startsWith("language:")) element.lang = id.split(":")[1].replace("_", "-");
  if (!classes.includes("primary")) tintedAs(element, choice.card || id, frame.table);
  return having(element, { "data-choice": id });
}

/** The phone's own pages. */
export function pageButtons() {
  return menuEntries().map(({ id, label, note, open, isSlight }) => {
    if (isSlight) return having(button("slight", open, say(label)), { "data-page": id });
    const words = el("span", "words", el("span", "label", say(label)), " ", note && el("span", "note", say(note)));
    return having(button("choice own", open, words, icon("on")), { "data-page": id });
  });
}
