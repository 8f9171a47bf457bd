// Draws the bananas on their spaces.

import { element, icon } from "../../static/elements.js";

document.addEventListener("board", ({ detail: board }) => {
  const spaces = document.getElementById("spaces").children;
  for (const space of board.extras.bananas ?? []) spaces[space].append(element("span", "banana", icon(board.icons, "banana")));
});
