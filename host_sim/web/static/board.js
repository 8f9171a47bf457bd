// Draws the board and the balances from board_view.py's data. It works nothing out but where each space goes.

import { coinPile, element, fittedName, icon, token } from "./elements.js";
import { say } from "./words.js";

// Play starts at the bottom right and runs clockwise.
function position(index, perEdge) {
  const along = index % perEdge;
  const last = perEdge + 1;
  return [
    { edge: "bottom", row: last, column: last - along },
    { edge: "left", row: last - along, column: 1 },
    { edge: "top", row: 1, column: 1 + along },
    { edge: "right", row: 1 + along, column: last },
  ][Math.floor(index / perEdge)];
}

function drawSpace(space, index, board) {
  const perEdge = board.spaces.length / 4;
  const { edge, row, column } = position(index, perEdge);
  const description = space.facts.join(", ");
  const face = [fittedName(space.short), element("small", "", space.note)];
  face[1].style.setProperty("--letters", space.note.length);
  face.forEach((part) => part.setAttribute("aria-hidden", "true"));
  const made = element("li", `space ${index % perEdge ? edge : "corner"}`, ...face);
  made.style.gridArea = `${row} / ${column}`;
  made.title = description;
  made.classList.toggle("owned", space.owner !== null);
  made.classList.toggle("mortgaged", space.mortgaged);
  made.classList.toggle("current", space.tokens.some(({ seat }) => board.players[seat].current));
  if (space.owner !== null) made.dataset.seat = space.owner;
  if (space.colour) {
    made.dataset.colour = space.colour;
    made.append(element("span", "band", ...space.buildings.map((building) => element("i", building))));
  }
  if (space.icon) made.prepend(icon(board.icons, space.icon));
  if (space.coins) made.append(coinPile(space.coins));
  made.append(element("span", "standing", ...space.tokens.map(token)), element("span", "unseen", description));
  return made;
}

function drawBalance(player, icons) {
  const made = element("li", "", ...player.tokens.map(token), element("span", "who", player.name), element("span", "status", player.status));
  const trophies = player.trophies.map((name) => element("span", "trophy", icon(icons, "crown"), name));
  made.append(element("span", "cash", ...(player.cash_icon ? [icon(icons, player.cash_icon)] : []), player.cash));
  if (player.points !== null) made.append(element("span", "points", say("{points} pts", { points: player.points })));
  if (trophies.length) made.append(element("span", "trophies", ...trophies));
  made.dataset.seat = player.seat;
  made.classList.toggle("current", player.current);
  made.classList.toggle("out", player.out);
  return made;
}

export function drawBoard(board) {
  document.getElementById("board").style.setProperty("--side", board.spaces.length / 4 + 1);
  document.getElementById("spaces").replaceChildren(...board.spaces.map((space, index) => drawSpace(space, index, board)));
  document.getElementById("balances").replaceChildren(...board.players.map((player) => drawBalance(player, board.icons)));
  // A game's own scripts listen for this, and draw its `extras`.
  document.dispatchEvent(new CustomEvent("board", { detail: board }));
  document.getElementById("board").dataset.game = board.game;
  document.getElementById("edition").textContent = board.title;
  document.getElementById("board-note").textContent = board.note;
  document.getElementById("first-steps").hidden = board.players.length > 0;
}
