// Asks the browser to keep the games for good, offers the home screen, and warns once where they may be dropped.

import { addToMenu, showBanner, showNotice } from "../ui/shell.js";
import { phrase, say } from "../words.js";
import { NAME } from "./database.js";
import { keepOffline } from "./updates.js";

const isInstalled = () => matchMedia("(display-mode: standalone)").matches;
/** Every browser on an iPhone has Safari's rules. */
const isSafari = () => navigator.vendor.startsWith("Apple");

/** @type {(Event & {prompt(): Promise<unknown>}) | undefined} */
let invitation;
let isLasting = false;

/** @param {string} what True only the first time on this phone. */
function isFirst(what) {
  try {
    if (localStorage.getItem(`${NAME} ${what}`)) return false;
    localStorage.setItem(`${NAME} ${what}`, "done");
    return true;
  } catch {
    return false;
  }
}

function explain() {
  const done = { id: "done", label: phrase("Done") };
  const install = () => {
    void invitation?.prompt();
    invitation = undefined;
  };
  let text = say("Add the bank to the home screen from the browser's menu, and save games that matter to a file.");
  if (isSafari()) {
    text = say("Touch Share, then Add to Home Screen, and play from there. It starts with no games: to bring one along, save it to a file here and open that file there.");
  } else if (isInstalled() || !isSecureContext) {
    text = say("Save games that matter to a file, from the menu.");
  }
  const offers = invitation ? [{ id: "install", label: phrase("Add to the home screen"), run: install }, done] : [done];
  showNotice(say("Keep your games safe"), text, offers);
}

/** @param {string} text */
function warnOnce(text) {
  if (isFirst("warned")) showBanner("lasting", text, { offers: [{ id: "how", label: phrase("What to do"), run: explain }] });
}

async function askToLast() {
  try {
    // Firefox asks the family, so it is asked once. The others decide silently, and may change their minds.
    const mayAsk = !navigator.userAgent.includes("Firefox") || isFirst("asked");
    isLasting = await (mayAsk ? navigator.storage.persist() : navigator.storage.persisted());
  } catch {
    isLasting = false; // as over plain HTTP
  }
  if (!isLasting && !isInstalled()) warnOnce(phrase("If the phone runs short of space, the browser may delete saved games."));
}

/** Call before the first frame is shown. The work waits for that frame, so as not to slow it. */
export function keepForLater() {
  let isPlaying = false;
  let hasAsked = false;
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault(); // The browser's own bar would cover the game.
    invitation = /** @type {typeof invitation} */ (event);
  });
  const isOffered = () => !isInstalled() || (hasAsked && !isLasting);
  addToMenu({ id: "keep", label: phrase("Keep your games safe"), open: explain, isOffered });
  document.addEventListener("frame", (event) => {
    const { table } = /** @type {CustomEvent} */ (event).detail;
    isPlaying = Boolean(table && !table.over);
    if (isPlaying && !hasAsked) {
      hasAsked = true;
      void askToLast();
    }
  });
  const begin = () => {
    // Before any game, since Safari's games do not follow to the home screen.
    if (isSafari() && !isInstalled()) warnOnce(phrase("Safari may delete saved games after seven days away, unless the bank is on the home screen."));
    void keepOffline(() => isPlaying);
  };
  document.addEventListener("frame", begin, { once: true });
}
