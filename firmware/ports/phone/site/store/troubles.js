// What the family is told when a game cannot be stored.

import { showBanner, showNotice } from "../ui/shell.js";
import { phrase, say } from "../words.js";
import { reloadNewest } from "./updates.js";

/** @type {Promise<never> | undefined} */
let stopped;

/**
 * Only loading the page again goes on from here.
 * @param {string} title
 * @param {string} text
 * @param {import("../ui/shell.js").Offer} offer
 */
function stop(title, text, offer) {
  return (stopped ??= new Promise(() => showNotice(title, text, [offer])));
}

export function tellOfOtherTab() {
  const text = say("Only one tab can be the bank. Nothing is lost: play there, or bring the game back here.");
  const offer = { id: "take-over", label: phrase("Play here"), run: () => location.reload() };
  return stop(say("The bank is open in another tab"), text, offer);
}

export function tellOfNewerStore() {
  const text = say("A newer version of the bank saved them, and they are unharmed. Go online and update.");
  return stop(say("Your games need an update"), text, { id: "update", label: phrase("Update"), run: reloadNewest });
}

/** @returns {Promise<void>} once the family chooses to play all the same */
export function askToPlayUnsaved() {
  const text = say(
    "It has refused the bank its storage. Leave private browsing, or allow this site to keep data. Otherwise the game is lost when this page closes.",
  );
  return new Promise((resolve) => {
    const play = () => {
      showBanner("unsaved", phrase("This game is not being saved."), { closable: false });
      resolve();
    };
    showNotice(say("This browser cannot save games"), text, [
      { id: "reload", label: phrase("Try again"), run: () => location.reload() },
      { id: "unsaved", label: phrase("Play without saving"), run: play },
    ]);
  });
}

/** @param {boolean} isFull */
export function tellOfLostTouch(isFull) {
  const advice = isFull
    ? say("The phone's storage is full. Delete some photos, an app or an old saved game, then do it again. The game is safe up to the step before.")
    : say("The browser could not save it. Do it again, and if that fails, close the browser and open it again. The game is safe up to the step before.");
  showNotice(say("That last touch did not count"), advice);
}
