// Draws the boss cards that are still to come, the top one first.

import { coinPile, element, fittedName, icon } from "./elements.js";

function drawBoss(boss) {
  const name = fittedName(boss.name);
  const made = element("li", "boss", icon("crown"), name, element("b", "worth", `${boss.points} pts`), element("span", "terms", boss.terms));
  made.title = `${boss.name}, ${boss.points} points. ${boss.terms}`;
  made.classList.toggle("fighting", boss.fighting);
  if (boss.fighting) made.prepend(element("span", "call", "Boss fight"));
  if (boss.stakes) made.append(coinPile(boss.stakes), element("span", "unseen", `Coins on the card: ${boss.stakes}`));
  return made;
}

export function drawBosses(bosses) {
  document.getElementById("bosses").replaceChildren(...bosses.map(drawBoss));
}
