// Draws the boss cards or race cards that are still to come, the top one first.

import { coinPile, element, fittedName, icon } from "../../static/elements.js";

const deck = element("ol", "bosses");
deck.id = "bosses";
document.getElementById("edition").after(deck);

function drawBoss(boss, icons) {
  const name = fittedName(boss.name);
  const made = element("li", "boss", icon(icons, boss.icon), name, element("b", "worth", `${boss.points} pts`), element("span", "terms", boss.terms));
  made.title = `${boss.name}, ${boss.points} points. ${boss.terms}`;
  made.classList.toggle("fighting", boss.fighting);
  if (boss.fighting) made.prepend(element("span", "call", boss.call));
  if (boss.stakes) made.append(coinPile(boss.stakes), element("span", "unseen", `Coins on the card: ${boss.stakes}`));
  return made;
}

document.addEventListener("board", ({ detail: board }) => {
  deck.setAttribute("aria-label", board.extras.deck ?? "");
  deck.replaceChildren(...(board.extras.bosses ?? []).map((boss) => drawBoss(boss, board.icons)));
});
