// Joins the phone's reader to the game, and says kindly what stands in its way.

import { addToMenu, hideBanner, showBanner, showNotice } from "../ui/shell.js";
import { phrase, say } from "../words.js";
import { hasReader, isAllowed, startReader } from "./nfc.js";

const BANNER = "reader";
const LEARNING = "awaiting-card"; // the screen that can be answered only by a tag

/** @type {(uid: string) => unknown} */
let onTap = () => undefined;
/** @type {AbortController | undefined} */
let reading;
/** @type {import("./nfc.js").ReaderState} */
let state = "off";
let wasLearning = false;

/** @param {(uid: string) => unknown} tap is given each tag's number, once for each arrival */
export function offerCards(tap) {
  onTap = tap;
  addToMenu({ id: "reader", label: phrase("Real cards"), note: phrase("Tap your stickers"), open: explain, isOffered: () => hasReader });
  // A family that has given leave once need not ask again each evening.
  if (hasReader) void isAllowed().then((allowed) => allowed && start());
}

/**
 * Call it with every frame, so that a screen which waits for a tag never waits on a reader that is not on.
 * @param {string} screenId
 */
export function watchForCards(screenId) {
  const isLearning = screenId === LEARNING;
  if (isLearning === wasLearning) return;
  wasLearning = isLearning;
  if (!isLearning) hideBanner(BANNER);
  else if (!hasReader) showBanner(BANNER, withoutReader());
  else if (!reading) showBanner(BANNER, phrase("The card reader is not on yet."), { offers: [startOffer(phrase("Turn it on"))] });
}

function withoutReader() {
  return isSecureContext
    ? phrase("This browser cannot read cards. Touch a player or a deed instead.")
    : phrase("Cards cannot be read at an http address. Touch a player or a deed instead.");
}

function explain() {
  const close = { id: "close", label: phrase("Close") };
  const text = say("Hold a card against the back of the phone. A card that is new is learnt at its first tap.");
  const offers = reading ? [close, { id: "stop", label: phrase("Stop reading cards"), run: stop }] : [startOffer(phrase("Read cards")), close];
  showNotice(say("Real cards"), text, offers);
}

/** @param {string} label */
function startOffer(label) {
  const run = async () => (await start()) || explainTrouble();
  return { id: "start", label, run };
}

/** @returns {Promise<boolean>} whether it is reading */
async function start() {
  stop();
  hideBanner(BANNER);
  const mine = (reading = new AbortController());
  const result = await startReader(take, mine.signal);
  if (mine !== reading) return true; // A later touch has taken over.
  state = result;
  if (state !== "reading") stop();
  return state === "reading";
}

function stop() {
  reading?.abort();
  reading = undefined;
}

function explainTrouble() {
  if (state === "absent") return showBanner(BANNER, phrase("This phone has no card reader. Touch a player or a deed instead."));
  const text =
    state === "refused"
      ? phrase("This site may not use NFC. Allow it in the browser's site settings, or play on by touch.")
      : phrase("NFC is off. Turn it on in the phone's settings, or play on by touch.");
  showBanner(BANNER, text, { offers: [startOffer(phrase("Try again"))] });
}

/** @param {string} uid */
function take(uid) {
  if (!uid) return showBanner(BANNER, phrase("That card could not be read. Hold it still, or try an NTAG sticker."));
  hideBanner(BANNER);
  // A page that covers the game hides what the tap would pay.
  if (!document.querySelector("dialog[open]")) onTap(uid);
}
