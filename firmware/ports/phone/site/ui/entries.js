// Entering a name, on the phone's own keyboard, or the grown-up code.

import { say } from "../words.js";
import { choiceButton } from "./choices.js";
import { questionCard } from "./dialog.js";
import { button, el, fill, having } from "./dom.js";
import { icon } from "./icons.js";

/** @type {import("./dialog.js").Drawer} */
export function keyboard(frame, send) {
  const { screen } = frame;
  const field = having(el("input"), {
    maxlength: screen.longest,
    autocomplete: "off",
    autocapitalize: "words",
    spellcheck: false,
    enterkeyhint: "done",
  });
  field.value = screen.text;
  const [done] = screen.choices.map((choice) =>
    choiceButton(choice, frame, (action, event) => send({ ...action, value: field.value.normalize() }, event), "primary"),
  );
  const check = () => done?.toggleAttribute("disabled", !field.value.trim());
  field.addEventListener("input", check);
  field.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && done?.click());
  check();
  // The button stays near the top, where the keyboard cannot cover it.
  const stage = el("div", "stage top", questionCard(frame, el("label", "", say("Type a name"), field)));
  return { stage, dock: el("div", "dock choices", done), update() {}, focus: field };
}

/** @type {import("./dialog.js").Drawer} */
export function secret(frame, send) {
  const dots = having(el("span", "dots"), { role: "img" });
  const answer = el("div", "side-by-side");
  /**
   * @param {string} value
   * @param {string} label
   * @param {Node} drawing
   */
  const key = (value, label, drawing) => {
    const element = button("key", (event) => send({ do: "enter", id: value, value }, event), drawing);
    return having(element, { "data-key": value || "erase", "aria-label": label });
  };
  const keys = [key("L", say("button|Left"), icon("back")), key("R", say("button|Right"), icon("on")), key("", say("Rub out"), icon("erase"))];

  /** @param {import("./frames.js").Frame} next */
  function update(next) {
    const { entered, choices, selected } = next.screen;
    fill(dots, ...Array.from({ length: entered }, () => el("span")));
    having(dots, { "aria-label": say("Presses so far: {count}", { count: entered }) });
    const choice = choices[selected];
    if (choice && answer.firstElementChild?.getAttribute("data-choice") !== choice.id) {
      fill(answer, choiceButton(choice, next, send, selected ? "primary" : ""));
    }
  }

  update(frame);
  return {
    stage: el("div", "stage", questionCard(frame, el("span", "row heading", frame.screen.title), dots)),
    dock: el("div", "dock choices", el("div", "keys code", ...keys), answer),
    update,
  };
}
