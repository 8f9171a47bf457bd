// Puts the family's two pages in the menu. Each is loaded when it is first opened.

import { addToMenu } from "../ui/shell.js";
import { phrase } from "../words.js";

/**
 * @param {import("../unit.js").Unit} unit
 * @param {() => unknown} redraw Shows the game afresh, since a page may have changed what there is to play.
 */
export function offerFamilyPages(unit, redraw) {
  addToMenu({
    id: "boards",
    label: phrase("Your boards"),
    note: phrase("Rename the spaces to match your box"),
    open: async () => (await import("./boards.js")).openBoards(unit, redraw),
  });
  addToMenu({
    id: "file",
    label: phrase("Save or bring in a file"),
    note: phrase("Move games, cards and boards"),
    open: async () => (await import("./file.js")).openFilePage(unit, redraw),
  });
}
