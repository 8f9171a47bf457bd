// The tray of cards, and the reader, which shows the cards lying on it and offers the one that the screen asks for.

import { element, fittedName, token } from "./elements.js";
import { say } from "./words.js";

const leave = document.getElementById("leave");
const reader = document.getElementById("reader");

function drawCard(card, onReader, board) {
  const made = element("button", `card ${card.kind}`);
  made.type = "button";
  made.title = card.name;
  made.dataset.uid = card.uid;
  made.append(fittedName(onReader ? card.name : card.short));
  made.setAttribute("aria-label", card.name);
  if (card.kind === "deed") {
    const space = board.spaces[card.space];
    made.dataset.colour = space.colour;
    if (space.owner !== null) made.append(token(board.players[space.owner]));
  }
  const seat = card.kind === "player" ? board.card_seats[card.id.replace("player:", "")] : undefined;
  if (seat !== undefined) made.dataset.seat = seat;
  return made;
}

// Redrawing must not take the keyboard's focus away from a card.
function refill(id, cards) {
  const holder = document.getElementById(id);
  const focused = holder.contains(document.activeElement) && document.activeElement.dataset.uid;
  holder.replaceChildren(...cards);
  cards.find((card) => card.dataset.uid === focused)?.focus({ preventScroll: true });
}

function hint({ lying, wanted }) {
  if (lying.length) return say("Lying on the reader. Choose it to lift it.");
  return wanted ? say("The unit asks for this card. Tap it.") : say("Choose a card in the tray to tap it here.");
}

export function drawCards(tray, state, board) {
  const draw = (onReader) => (card) => {
    const made = drawCard(card, onReader, board);
    const [lying, wanted] = [state.lying.includes(card.uid), state.wanted === card.uid];
    made.classList.toggle("lying", lying);
    made.classList.toggle("wanted", wanted);
    if (lying || wanted) made.setAttribute("aria-description", lying ? say("lying on the reader") : say("asked for"));
    return made;
  };
  refill("deeds", tray.filter((card) => card.kind === "deed").map(draw(false)));
  refill("player-cards", tray.filter((card) => card.kind !== "deed").map(draw(false)));
  refill("reader-cards", tray.filter((card) => state.lying.includes(card.uid) || state.wanted === card.uid).map(draw(true)));
  document.getElementById("reader-hint").textContent = hint(state);
  reader.classList.toggle("reading", state.reading);
}

export function wireCards(send) {
  document.addEventListener("click", (click) => {
    const card = click.target.closest(".card");
    if (!card) return;
    const lying = card.classList.contains("lying");
    send(lying ? "lift" : leave.checked || click.shiftKey ? "place" : "tap", card.dataset.uid);
    // On a phone the tray is below the unit, and the answer is on its screen.
    const screen = document.getElementById("bezel").getBoundingClientRect();
    if (screen.top < 0) document.getElementById("handheld").scrollIntoView({ behavior: "smooth" });
  });
}
