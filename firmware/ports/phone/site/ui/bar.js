// The buttons that are always under the thumb.

import { phrase, worded } from "../words.js";
import { button, el, having } from "./dom.js";
import { icon } from "./icons.js";

/** @param {import("./frames.js").Send} send */
export function makeBar(send) {
  /**
   * @param {Parameters<typeof icon>[0]} name
   * @param {string} label
   * @param {(event: Event) => unknown} [onTouch]
   */
  const tool = (name, label, onTouch = (event) => send({ do: name }, event)) =>
    having(button("tool", onTouch, icon(name), worded(el("span"), label)), { "data-do": name });

  /** @param {boolean} isOpen On a narrow screen, the deeds take the place of the question. */
  function showDeeds(isOpen) {
    document.body.classList.toggle("deeds-open", isOpen);
    having(deeds, { "aria-expanded": isOpen });
  }
  const areDeedsOpen = () => document.body.classList.contains("deeds-open");

  const back = tool("back", phrase("Back"), (event) => (areDeedsOpen() ? showDeeds(false) : send({ do: "back" }, event)));
  const undo = tool("undo", phrase("Undo"));
  const deeds = tool("deeds", phrase("Deeds"), () => {
    showDeeds(!areDeedsOpen());
    back.disabled = !(canGoBack || areDeedsOpen());
  });
  // Translators: under a button that turns a tablet's page upside down. One short word.
  const turn = tool("turn", phrase("Turn round"), () => document.body.classList.toggle("turned"));
  const menu = tool("menu", phrase("Menu"));
  let canGoBack = false;
  having(deeds, { "aria-controls": "deeds" });
  return {
    element: el("nav", "bar", back, undo, deeds, turn, tool("help", phrase("Help")), menu),
    /** @param {import("./frames.js").Frame} frame */
    update({ can, table }) {
      showDeeds(false);
      canGoBack = can.back;
      back.disabled = !can.back;
      undo.disabled = !can.undo;
      menu.disabled = !can.menu;
      deeds.disabled = !table?.deeds.length;
    },
  };
}
