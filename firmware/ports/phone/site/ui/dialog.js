// A question and its answers, an agreement, a list and a quiz.

import { picture } from "../show/pictures.js";
import { choiceButton, pageButtons } from "./choices.js";
import { seatColour, tinted, tintedAs } from "./colours.js";
import { button, el, having } from "./dom.js";
import { drawRows, plain, scene } from "./rows.js";

/** @typedef {(frame: import("./frames.js").Frame, send: import("./frames.js").Send) => import("./frames.js").View} Drawer */

/**
 * A card in the colour of whoever the screen is for.
 * @param {import("./frames.js").Frame} frame
 * @param {import("./dom.js").Child[]} content
 */
export function questionCard({ screen, table }, ...content) {
  const card = el("div", "card question", ...content);
  return table && screen.player >= 0 ? tinted(card, seatColour(table, screen.player)) : card;
}

const emblem = () => scene(["hat", "die-5", "die-3", "car"], "bank");

/** @type {Drawer} */
export function dialog(frame, send) {
  const { screen, corrections } = setCorrectionsApart(frame.screen);
  const { shared, choices } = placeDetails(screen);
  const core = drawRows(screen.core.flatMap((row) => (row.style === "detail" ? shared : [row])));
  const lead = drawRows(screen.lead);
  const terms = screen.terms && el("div", "terms", ...drawRows(screen.terms));
  const layout = layoutOf(choices);
  const offer = corrections.length > 0 && offerCorrections(corrections, send);
  const stage = el(
    "div",
    "stage",
    screen.id === "home" && emblem(),
    lead.length > 0 && el("div", "card news", scene(screen.scene), ...lead),
    core.length > 0 && questionCard(frame, wantedDeed(frame, send), ...core, terms),
    ...asides(frame, send),
    layout !== "list" && offer, // A list may scroll, so its answers come first.
  );
  const hasLikeliest = layout === "answers" || (layout === "list" && choices.length < 4);
  const isOpen = !hasLikeliest || choices[screen.selected]?.id === "close";
  const buttons = choices.map((choice, place) =>
    choiceButton(choice, frame, send, place === screen.selected && !isOpen ? "primary" : ""),
  );
  const own = screen.id === "home" ? pageButtons() : [];
  return { stage, dock: el("div", `dock choices ${layout}`, ...buttons, ...own, layout === "list" && offer) };
}

/**
 * An offer to correct a number comes and goes. Among the answers it would push Roll away from a child's thumb.
 * @param {import("./frames.js").Screen} whole
 */
function setCorrectionsApart(whole) {
  const corrections = whole.choices.filter((choice) => choice.id.startsWith("correct:"));
  const choices = whole.choices.filter((choice) => !corrections.includes(choice));
  const selected = Math.max(0, choices.findIndex((choice) => choice === whole.choices[whole.selected]));
  return { screen: corrections.length ? { ...whole, choices, selected } : whole, corrections };
}

/**
 * @param {import("./frames.js").Choice[]} corrections
 * @param {import("./frames.js").Send} send
 */
function offerCorrections(corrections, send) {
  const chips = corrections.map(({ id, label }) => {
    const chip = button("chip", (event) => send({ do: "choose", id }, event), plain(label));
    return having(chip, { "data-choice": id });
  });
  return el("div", "chips corrections", ...drawRows(corrections[0]?.detail ?? []), ...chips);
}

/**
 * A detail belongs on its answer, unless all answers share it or the screen has no other question.
 * @param {import("./frames.js").Screen} screen
 */
function placeDetails({ core, choices, selected }) {
  const usual = choices[selected]?.detail ?? [];
  const sharing = choices.filter((choice) => JSON.stringify(choice.detail) === JSON.stringify(usual));
  const isLifted = sharing.length === choices.length || (core.length === 1 && sharing.length > 1);
  const hasPlace = core.some((row) => row.style === "detail");
  return {
    shared: isLifted ? usual : [],
    choices: choices.map((each) => (!hasPlace || (isLifted && sharing.includes(each)) ? { ...each, detail: [] } : each)),
  };
}

/**
 * Players are equals, and so are No and Yes. Otherwise the likeliest answer is the largest.
 * @param {import("./frames.js").Choice[]} choices
 */
function layoutOf(choices) {
  if (choices.some((choice) => choice.detail.length)) return "list";
  if (choices.filter((choice) => choice.card && choice.picture).length > 1) return "tiles";
  return choices.length === 2 && choices[0]?.id === "no" ? "side-by-side" : "answers";
}

/**
 * The deed that the screen is about. If it is asked for, a touch taps it.
 * @param {import("./frames.js").Frame} frame
 * @param {import("./frames.js").Send} send
 */
function wantedDeed({ screen, table }, send) {
  const deed = table?.deeds.find((each) => each.card === (screen.wanted || screen.deed));
  if (!deed) return null;
  if (!screen.wanted) return tintedAs(el("span", "band"), deed.card, table);
  const tap = button("title-deed", (event) => send({ do: "card", card: deed.card }, event), picture(deed.picture), deed.name);
  return having(tintedAs(tap, deed.card, table), { "data-wanted": deed.card });
}

/**
 * @param {import("./frames.js").Frame} frame
 * @param {import("./frames.js").Send} send
 */
function asides({ screen, aside }, send) {
  const chips = screen.asides.map(({ id, label }) => {
    const chip = button("chip", (event) => send({ do: "aside", id }, event), label);
    return having(chip, { "data-aside": id, "aria-expanded": aside?.id === id });
  });
  const rows = aside && drawRows(aside.rows.map((row) => ({ ...row, rank: 0 })));
  return [chips.length > 0 && el("div", "chips", ...chips), rows && el("div", "card aside", ...rows)];
}

/** @type {Drawer} */
export function menu(frame, send) {
  const { screen } = frame;
  const buttons = screen.choices.map((choice, place) => {
    // The first entry is selected by default, which means something only among a setting's values.
    const isLit = place === screen.selected && (place > 0 || /^(value|language):/.test(choice.id));
    const ends = ["done", "next"].includes(choice.id);
    return choiceButton(choice, frame, send, ends ? "primary" : isLit ? "lit" : "");
  });
  const own = screen.id === "menu" ? pageButtons() : [];
  const rows = drawRows(screen.head);
  const head = screen.head.some((row) => row.style === "banner") ? questionCard(frame, ...rows) : el("div", "title", ...rows);
  const areTiles = screen.choices.length > 4 && screen.choices.every((each) => each.picture && !each.right && !each.note);
  const dock = el("div", areTiles ? "dock choices tiles" : "dock choices list", ...buttons, ...own);
  return { stage: el("div", "stage", screen.id === "first-language" && emblem(), head), dock };
}

/** @type {Drawer} */
export function quiz(frame, send) {
  const [skip, ...answers] = frame.screen.choices.map((choice) => choiceButton(choice, frame, send));
  return {
    stage: el("div", "stage", questionCard(frame, ...drawRows(frame.screen.head))),
    dock: el("div", "dock choices", el("div", "guesses", ...answers), skip),
  };
}
