// What the page says when the firmware crashes, or cannot run.

import { showBanner, showNotice } from "./ui/shell.js";
import { phrase, say } from "./words.js";

export function tellOfRestart() {
  showBanner("restarted", phrase("Something went wrong, so the bank started again. Check that your last touch counted."));
}

/**
 * For when starting again crashes too.
 * @returns {Promise<"again" | "aside">}
 */
export function askAboutCrashes() {
  return new Promise((resolve) => {
    showNotice(say("The bank keeps stopping"), say("You can put this game aside and play another. It stays saved."), [
      { id: "again", label: phrase("Try again"), run: () => resolve("again") },
      { id: "aside", label: phrase("Put the game aside"), run: () => resolve("aside") },
    ]);
  });
}

/**
 * Only loading the page again goes on from here.
 * @param {unknown} error
 * @param {boolean} [hadStarted]
 * @returns {Promise<never>}
 */
export function tellOfFailedStart(error, hadStarted = false) {
  const offers = [{ id: "reload", label: phrase("Try again"), run: () => location.reload() }];
  if (typeof WebAssembly !== "object") {
    const advice = say("It needs WebAssembly. Use a newer browser, or leave this site out of Lockdown Mode.");
    showNotice(say("This browser cannot run the bank"), advice, offers);
  } else {
    console.error(error);
    if (hadStarted) showNotice(say("The bank has stopped"), say("It will go on from the last saved step."), offers);
    else showNotice(say("The bank did not load"), say("Check the connection. Saved games are not harmed."), offers);
  }
  return new Promise(() => {});
}
