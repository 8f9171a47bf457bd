// The form in which a board's spaces are renamed. Python checks it, as it does a spreadsheet for `banker board`.

import { setColour, tinted } from "../ui/colours.js";
import { el, fill, having } from "../ui/dom.js";
import { openPage, showNotice } from "../ui/shell.js";
import { phrase, say, sayCount } from "../words.js";
import { draftOf, dropDraft, keepDraft } from "./drafts.js";
import { isNotSaved, offer } from "./offers.js";
import { callSpelling, NoSpellings } from "./spellings.js";

/** @typedef {import("./drafts.js").Form} Form */
/** @typedef {{usual: string, kind: string, colour: string, price: number}} Space */
/** @typedef {{input: HTMLInputElement, note: HTMLElement}} Field */
/** @typedef {Record<string, string>} ByField */
/** @typedef {{title: string, shorts: string[], hint: string, problems: ByField, warnings: ByField, saved: boolean}} Checked */

const CHECK_AFTER_MS = 250;
const SPACES_A_SIDE = 10;

/**
 * @param {import("../unit.js").Unit} unit
 * @param {string} id Of the board to edit, or of the edition to start from.
 * @returns {Promise<string>} Once the form has closed: what to tell the family, if anything.
 */
export async function editBoard(unit, id) {
  /** @type {{form: Form, spaces: Space[]}} */
  let opened;
  try {
    opened = await callSpelling(unit, "begin", { id });
  } catch (error) {
    return explained(error);
  }
  const { spaces } = opened;
  const start = draftOf(id) ?? opened.form;
  /** @type {Map<string, Field>} */
  const fields = new Map();
  let told = "";
  let waiting = 0;

  /**
   * @param {string} name As Python's problems have it.
   * @param {string} value
   * @param {string} hint
   */
  function field(name, value = "", hint = "") {
    const note = having(el("p", "family-note"), { id: `note-${name}` });
    const input = having(el("input"), {
      type: "text",
      name,
      placeholder: hint,
      autocomplete: "off",
      autocapitalize: "words",
      spellcheck: false,
      enterkeyhint: "next",
      "aria-describedby": note.id,
    });
    input.value = value;
    fields.set(name, { input, note });
    return { input, note };
  }

  /** @returns {Form} */
  function typed() {
    const value = (/** @type {string} */ name) => fields.get(name)?.input.value ?? "";
    const [names, shorts] = ["name", "short"].map((column) => spaces.map((_, at) => value(`${column}-${at}`)));
    return { id, title: value("title-0"), currency: value("currency-0"), names, shorts };
  }

  /** @param {boolean} isFinal Until then, a title that is yet to be typed is no mistake. */
  async function check(isFinal) {
    clearTimeout(waiting);
    const form = typed();
    /** @type {Checked} */
    let checked;
    try {
      checked = await callSpelling(unit, "check", { form, save: isFinal });
    } catch (error) {
      return fill(summary, explained(error));
    }
    if (checked.saved) {
      dropDraft(id);
      told = say("{title} is saved. Choose it in New game.", { title: checked.title });
      return page.close();
    }
    if (!isFinal && !form.title) delete checked.problems["title-0"];
    checked.warnings["currency-0"] ??= checked.hint;
    const [first, ...others] = mark(fields, checked);
    const wrong = sayCount("One thing needs correcting.", "{count} things need correcting.", others.length + 1);
    fill(summary, first && wrong);
    if (isFinal && first) {
      first.focus({ preventScroll: true });
      first.scrollIntoView({ block: "center" });
    }
  }

  /**
   * @param {Space} space
   * @param {number} at
   */
  function row({ usual, kind, colour, price }, at) {
    const name = field(`name-${at}`, start.names[at], usual);
    const short = field(`short-${at}`, start.shorts[at]);
    short.input.setAttribute("aria-label", say("On the handheld: space {number}", { number: at }));
    const about = `${at} · ${withCapital(kind)}`;
    const parts = el(
      "div",
      "family-space",
      el("label", "", el("span", "family-about", el("span", "", about), price > 0 && ` ${price}`), name.input),
      name.note,
      el("label", "family-short", el("span", "", say("On the handheld")), short.input),
      short.note,
    );
    const side = at % SPACES_A_SIDE === 0 && el("h3", "", say("Side {number}", { number: at / SPACES_A_SIDE + 1 }));
    return [side, colour ? tinted(parts, setColour(colour)) : parts];
  }

  function askToDiscard() {
    const run = () => {
      dropDraft(id);
      page.close();
    };
    showNotice(say("Discard your changes?"), say("What you typed since it was last saved will go."), [
      { id: "keep", label: phrase("Keep typing") },
      { id: "discard", label: phrase("Discard them"), run },
    ]);
  }

  const title = field("title-0", start.title, say("Our town"));
  const currency = field("currency-0", start.currency);
  currency.input.autocapitalize = "off";
  const summary = having(el("p", "family-note problem"), { role: "status", "data-outcome": "form" });
  const unkept = el("p", "family-note");
  const body = el(
    "div",
    "family-part",
    el("p", "", say("Go round your board from GO. An empty name stays as it is shown.")),
    el(
      "div",
      "family-heading",
      el("label", "", say("board|Title"), title.input),
      el("label", "", say("Currency"), currency.input),
    ),
    title.note,
    currency.note,
    ...spaces.flatMap(row),
    el("div", "choices", offer("discard", say("Discard changes"), askToDiscard)),
  );
  const save = offer("save", say("Save the board"), () => check(true), "choice primary");
  const page = openPage(say("Name the spaces"), [body]);
  page.element.append(el("div", "family-foot", unkept, summary, save));

  body.addEventListener("input", () => {
    fill(unkept, !keepDraft(typed()) && say("This browser keeps no draft, so save before you leave."));
    clearTimeout(waiting);
    waiting = setTimeout(() => check(false), CHECK_AFTER_MS);
  });
  body.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    const inputs = [...fields.values()].map(({ input }) => input);
    const later = inputs.slice(inputs.indexOf(event.target) + 1);
    (later.find((input) => !input.name.startsWith("short")) ?? save).focus();
  });
  await check(false);
  await page.closed;
  clearTimeout(waiting);
  return told;
}

/**
 * Puts each finding beside its field.
 * @param {Map<string, Field>} fields
 * @param {Checked} checked
 * @returns {HTMLInputElement[]} Those that have a problem.
 */
function mark(fields, { shorts, problems, warnings }) {
  shorts.forEach((short, at) => fields.get(`short-${at}`)?.input.setAttribute("placeholder", short));
  for (const [name, { input, note }] of fields) {
    const finding = problems[name] ?? warnings[name] ?? "";
    fill(note, withCapital(finding));
    note.classList.toggle("problem", name in problems);
    input.setAttribute("aria-invalid", String(name in problems));
  }
  return [...fields].filter(([name]) => name in problems).map(([, { input }]) => input);
}

/** @param {string} text */
function withCapital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {unknown} error */
function explained(error) {
  if (error instanceof NoSpellings) return say("The page could not load its spellings. Check the Wi-Fi, and try again.");
  if (isNotSaved(error)) return say("The board is not saved. What you typed is still here.");
  throw error;
}
