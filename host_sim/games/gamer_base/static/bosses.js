// Draws the boss cards or race cards that are still to come, the top one first.

import { coinPile, element, fittedName, icon } from "../../static/elements.js";
import { say } from "../../static/words.js";

const deck = element("ol", "bosses");
deck.id = "bosses";
document.getElementById("edition").after(deck);

function drawBoss(boss, icons) {
  const name = fittedName(boss.name);
  const made = element("li", "boss", icon(icons, boss.icon), name, element("b", "worth", say("{points} pts", { points: boss.points })), element("span", "terms", boss.terms));
  made.title = boss.title;
  made.classList.toggle("fighting", boss.fighting);
  if (boss.fighting) made.prepend(element("span", "call", boss.call));
  if (boss.stakes) made.append(coinPile(boss.stakes), element("span", "unseen", say("Coins on the card: {count}", { count: boss.stakes })));
  return made;
}

document.addEventListener("board", ({ detail: board }) => {
  deck.setAttribute("aria-label", board.extras.deck ?? "");
  deck.replaceChildren(...(board.extras.bosses ?? []).map((boss) => drawBoss(boss, board.icons)));
});
