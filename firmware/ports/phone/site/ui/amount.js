// Entering a number: a keypad, or a button for each value if there are few.

import { say } from "../words.js";
import { choiceButton } from "./choices.js";
import { questionCard } from "./dialog.js";
import { button, el, fill, having } from "./dom.js";
import { icon } from "./icons.js";
import { drawRows, face, plain } from "./rows.js";

const LONGEST_SIGN = 3; // Any longer unit is a word.
const MOST_DIGITS = 9;

/** @type {import("./dialog.js").Drawer} */
export function amount(frame, send) {
  let { screen } = frame;
  let entered = screen.amount.value;
  let isFresh = true; // The first digit replaces the value that was offered.
  const card = questionCard(frame);
  const why = having(el("p", "problem"), { role: "status" });
  const switcher = having(button("chip", (event) => send({ do: "switch" }, event)), { "data-key": "switch" });

  /**
   * @param {string} id
   * @param {() => number} next
   * @param {import("./dom.js").Child[]} label
   */
  function key(id, next, ...label) {
    /** @param {Event} event */
    const press = (event) => {
      const value = next();
      if (String(value).length > MOST_DIGITS || !send({ do: "enter", id, value }, event)) return;
      entered = value;
      isFresh = !/^(\d+|erase)$/.test(id);
    };
    return having(button("key", press, ...label), { "data-key": id });
  }

  /** @param {string} digits */
  const digitKey = (digits) => key(digits, () => Number((isFresh ? "" : String(entered)) + digits), digits);

  /** @param {number} by */
  function stepKey(by) {
    const next = () => Math.max(screen.amount.low, Math.min(entered + by, screen.amount.high));
    return key(`by:${by}`, next, by > 0 ? `+${by}` : `−${-by}`);
  }

  function keypad() {
    const erase = key("erase", () => Math.floor(entered / 10), icon("erase"));
    having(erase, { "aria-label": say("Rub out") });
    const { step, notes } = screen.amount;
    const larger = notes.findLast((note) => note >= step * 5) ?? notes.find((note) => note < step);
    const [less, more, most] = [stepKey(-step), stepKey(step), larger ? stepKey(larger) : null];
    const digits = [..."123456789", "00", "0"].map(digitKey);
    return el("div", "pad", el("div", "steps", less, more, most), el("div", "keys", ...digits, erase));
  }

  const options = screen.options.map(([value, label], place) => {
    const side = screen.sides?.[place];
    return key(`value:${value}`, () => value, typeof side === "string" && face(side), plain(label));
  });
  const [done, ...others] = screen.choices.map((choice, place) =>
    choiceButton(choice, frame, (action, event) => send({ ...action, value: entered }, event), place ? "" : "primary"),
  );

  /** @param {import("./frames.js").Frame} next */
  function update(next) {
    screen = next.screen;
    const { low, high, why_low, why_high, unit } = screen.amount;
    const fits = low <= entered && entered <= high;
    // Out of bounds, the firmware's rows are about the nearest bound, which is not what was typed.
    const large = screen.rows.findLast((row) => row.style === "big");
    // A sign that follows its figure opens with a space.
    const sign = unit.trim().length <= LONGEST_SIGN ? unit : "";
    const typed = /^\s/.test(sign) ? `${entered}${sign}` : `${sign}${entered}`;
    const rows = screen.rows.map((row) => (row === large && !fits ? { ...row, text: typed, above: "", below: "" } : row));
    fill(card, ...drawRows(rows));
    card.classList.toggle("out-of-bounds", !fits);
    why.textContent = fits ? "" : plain(entered < low ? why_low : why_high);
    if (done) done.disabled = !fits;
    switcher.textContent = screen.switch;
    switcher.hidden = !screen.switch;
    options.forEach((option, place) => having(option, { "aria-pressed": screen.options[place]?.[0] === entered }));
  }

  update(frame);
  const keys = options.length ? el("div", "keys options", ...options) : keypad();
  const dock = el("div", "dock choices", keys, el("div", "side-by-side", ...others, done));
  return { stage: el("div", "stage entry", card, why, switcher), dock, update };
}
