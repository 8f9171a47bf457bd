// The loop: touches go to the unit one at a time, and each frame that comes back is drawn.

import { keepAwake } from "../device/awake.js";
import { offerCards, watchForCards } from "../device/cards.js";
import { tumble } from "../show/dice.js";
import { celebrate } from "../show/moments.js";
import { afterPaint } from "../show/motion.js";
import { playTune } from "../show/tunes.js";
import { language, phrase, say, speak } from "../words.js";
import { makeBar } from "./bar.js";
import { el, fill, having } from "./dom.js";
import { Guard } from "./guard.js";
import { Sheet } from "./sheet.js";
import { banners, showNotice } from "./shell.js";
import { deeds, purses, showTable } from "./table.js";

/** @typedef {import("./frames.js").Action} Action */
/** @typedef {import("./frames.js").Frame} Frame */

const ANSWERS = ["choose", "card", "tag"];
const TICK_MS = 500;
const SLOW_MS = 250;
const REHEARSE_AFTER_MS = 30; // Dice have begun to tumble by then, and go on by themselves.
const MARKS = ["data-choice", "data-card", "data-aside"]; // by which a control is known again after drawing

const main = el("main");
const voice = having(el("p", "unseen"), { role: "status" });
const guard = new Guard();
const bar = makeBar(send);
/** @type {import("../unit.js").Unit} */
let unit;
/** @type {Frame | undefined} */
let frame;
/** @type {Sheet | undefined} */
let sheet;
/** @type {{screen: import("./frames.js").Screen, sheet: Sheet} | undefined} Made before its turn. */
let ready;
let queue = Promise.resolve();
let waiting = 0;
let isRead = false;

/**
 * Shows the unit, and keeps it going. Once a frame is drawn, `document` gets a "frame" event with it as its `detail`.
 * @param {typeof unit} started
 */
export async function showUnit(started) {
  unit = started;
  offerCards((uid) => send({ do: "tag", uid }));
  await act({ do: "look", language });
  document.querySelector(".splash")?.remove();
  main.addEventListener("scroll", noteReading, { capture: true, passive: true });
  setInterval(() => waiting || document.hidden || act({ do: "tick" }), TICK_MS);
  document.addEventListener("visibilitychange", () => act({ do: document.hidden ? "hide" : "look" }));
  document.addEventListener("keydown", typeOnKeypad);
  document.addEventListener("mousedown", spareFocus);
  new ResizeObserver(() => fit()).observe(main, { box: "border-box" });
  addEventListener("popstate", () => {
    if (history.state) return;
    const page = document.querySelector("dialog[open]");
    const back = (page ?? bar.element).querySelector('.page-head [data-offer="close"], [data-do="back"]');
    if (!(back instanceof HTMLButtonElement) || back.disabled) return;
    back.click();
    history.forward(); // So that the next Back comes here too.
  });
}

/**
 * What someone at the table does: a touch, or a tag as `{do: "tag", uid}`. It is tied to the question on show.
 * @type {import("./frames.js").Send}
 */
export function send(action, event) {
  if (!frame || document.querySelector("dialog[open]")) return false;
  const { clientX: x = 0, clientY: y = 0 } = event instanceof MouseEvent ? event : {};
  const what = `${action.do} ${action.id ?? action.card ?? action.uid ?? ""}`;
  // A tag has no place on the glass, and is never the second half of a touch. Keys all share one place.
  const place = event ? { x, y } : { x: NaN, y: NaN };
  if (!guard.admits({ what, ...place }, ANSWERS.includes(action.do))) return false;
  // The browser's Back then comes to us, and does not leave the game. It honours only entries made after a touch.
  if (event && navigator.userActivation?.isActive !== false && !history.state) history.pushState({ inGame: true }, "");
  void act({ ...action, question: frame.question, read: isRead });
  return true;
}

/**
 * Does an action in its turn, unguarded, and draws the outcome. `{do: "look"}` only draws.
 * @param {Action} action
 */
export function act(action) {
  waiting += 1;
  if (action.do !== "tick") having(main, { "aria-busy": true });
  // Not a delay in the style, which would have every quick answer wait for an animation to be set up.
  const dimming = setTimeout(() => main.classList.toggle("slow", main.hasAttribute("aria-busy")), SLOW_MS);
  queue = queue
    .then(async () => {
      const next = /** @type {Frame} */ (await unit.act(action));
      if (next.screen) show(next, action);
    })
    .catch(reportFault)
    .finally(() => {
      waiting -= 1;
      clearTimeout(dimming);
      if (waiting) return;
      main.removeAttribute("aria-busy");
      main.classList.toggle("slow", false);
    });
  return queue;
}

/** @param {unknown} error */
function reportFault(error) {
  console.error(error);
  if (document.querySelector("dialog[role=alertdialog]")) return;
  const again = { id: "reload", label: phrase("Start again"), run: () => location.reload() };
  showNotice(say("Something went wrong"), say("Your game is kept, up to the last step that you saw."), [again]);
}

/**
 * @param {Frame} next
 * @param {Action} cause
 */
function show(next, cause) {
  const before = frame;
  const isNew = next.question !== before?.question;
  const { screen } = next;
  const focused = document.activeElement;
  // Removing the focused control lays the page out there and then. Leaving it first, with nothing changed yet, is free.
  if (isNew && focused instanceof HTMLButtonElement && main.contains(focused)) focused.blur();
  // This is read while the layout is still whole.
  const top = isNew ? 0 : (sheet?.element.scrollTop ?? 0);
  frame = next;
  speak(next.language);
  if (!before) document.body.append(el("header", "", el("h1", "unseen", "Pico Banker"), banners, purses, voice), main, deeds, bar.element);
  if (isNew && before) guard.newQuestion(next.step !== before.step);
  document.body.classList.toggle("calm", next.calm);
  showTable(next, send);
  bar.update(next);
  const said = sheet?.view.stage.textContent;
  let isDrawn = false;
  if (!isNew && sheet?.view.update) {
    sheet.view.update(next);
  } else if (isNew || JSON.stringify([screen, next.aside]) !== JSON.stringify([before?.screen, before?.aside])) {
    draw(next);
    isDrawn = true;
  }
  if (ready?.sheet !== sheet) ready?.sheet.element.remove();
  ready = undefined;
  if (!sheet) return;
  const { view } = sheet;
  const { stage } = view;
  // Every change comes before the first measurement, so that the page is laid out once.
  if (isNew || said !== stage.textContent) announce(cause.do === "enter" ? ".row.big, .dots" : ".row, label");
  const tumbles = isNew && screen.kind === "throw" && screen.tumbles;
  const moment = screen.moment || (tumbles ? "roll" : "");
  if (moment) tumble(stage);
  if (isNew) isRead = false;
  if (isDrawn) {
    fit();
    if (top) sheet.element.scrollTop = top;
    main.querySelector(isNew ? ".lit" : ".card.aside")?.scrollIntoView({ block: "nearest" });
  }
  if (isNew && view.focus) view.focus.focus();
  else if (before && focused && !focused.isConnected) focusAgain(focused, isNew);
  const tune = tumbles ? [...next.tune, ...screen.tune] : next.tune;
  if (moment) afterPaint(() => stage.isConnected && celebrate(moment, stage));
  if (tune.length) afterPaint(() => playTune(tune));
  // At a keypad, rehearsing would only hold up the next key.
  if (next.table && !view.update) afterPaint(() => setTimeout(() => rehearse(next).catch(reportFault), REHEARSE_AFTER_MS));
  keepAwake(Boolean(next.table && !next.table.over));
  watchForCards(screen.id);
  document.dispatchEvent(new CustomEvent("frame", { detail: next }));
}

/**
 * A finger has no use for the focus, and moving it costs a layout each time. Keys and screen readers still move it.
 * @param {MouseEvent & {sourceCapabilities?: {firesTouchEvents: boolean}}} event
 */
function spareFocus(event) {
  const isOurs = event.target instanceof Element && event.target.closest("main button");
  if (isOurs && event.sourceCapabilities?.firesTouchEvents) event.preventDefault();
}

/** @param {Frame} next */
function draw(next) {
  const { kind, id } = next.screen;
  sheet = ready?.screen === next.screen ? ready.sheet : new Sheet(next, send);
  having(main, { "data-kind": kind, "data-screen": id });
  sheet.enter(main);
}

/**
 * While the table thinks, the screen after the likeliest answer is made and fitted.
 * @param {Frame} shown
 */
async function rehearse(shown) {
  const isThinking = () => frame === shown && !main.hasAttribute("aria-busy");
  const sight = isThinking() && (await unit.rehearse(shown.question, isRead));
  // A menu lists the phone's own pages too, which may change meanwhile.
  if (!sight || !isThinking() || sight.screen.kind === "menu") return;
  ready = { screen: sight.screen, sheet: new Sheet({ ...shown, ...sight, aside: null }, send) };
  ready.sheet.wait(main);
}

function fit() {
  sheet?.fit();
  noteReading();
}

/** News that was never scrolled to its end is told again. */
function noteReading() {
  isRead ||= Boolean(sheet?.showsEndOfNews());
}

/**
 * The focus goes to the same control, or for a new question to its likeliest answer.
 * @param {Element} old
 * @param {boolean} isNew
 */
function focusAgain(old, isNew) {
  const mark = MARKS.find((name) => old.hasAttribute(name));
  const same = mark && !isNew && document.querySelector(`[${mark}="${CSS.escape(old.getAttribute(mark) ?? "")}"]`);
  const target = same || main.querySelector(".primary:enabled, .lit") || main.querySelector(".dock button") || sheet?.element;
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}

/** @param {string} parts of the stage, for a screen reader to say */
function announce(parts) {
  const lines = [...(sheet?.view.stage.querySelectorAll(parts) ?? [])].map((part) => {
    const pieces = part.children.length && part.matches(".row") ? [...part.children] : [part];
    return pieces.map((piece) => piece.getAttribute("aria-label") ?? piece.textContent).join(" ").trim();
  });
  // A new element, so that the same words are said again.
  fill(voice, el("span", "", lines.filter(Boolean).join(". ")));
}

/** @param {KeyboardEvent} event */
function typeOnKeypad(event) {
  if (event.repeat && event.key === "Enter") event.preventDefault(); // A key held down answers once.
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const id = event.key === "Backspace" ? "erase" : event.key;
  const key = sheet?.element.querySelector(`[data-key="${CSS.escape(id)}"]`);
  if (key instanceof HTMLElement) key.click();
}
