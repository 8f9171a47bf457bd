// What the phone itself has to say or offer, around the firmware's screens: banners, notices and pages.
// All of it works before the unit has started, and if it never does.
// Labels, notes and a banner's text are phrases, which are said as they are drawn.

import { onNewLanguage, phrase, say, worded } from "../words.js";
import { button, el, fill, having } from "./dom.js";

/** @typedef {{id: string, label: string, run?: () => unknown}} Offer A button. Its id is its `data-offer`. */
/** @typedef {{id: string, label: string, note?: string, open: () => unknown, isOffered?: () => boolean, isSlight?: boolean}} MenuEntry */
/** @typedef {{element: HTMLDialogElement, close: () => void, closed: Promise<void>}} Page */

/** @type {MenuEntry[]} */
const entries = [];
export const banners = worded(having(el("section", "banners"), { "aria-live": "polite" }), phrase("Notices"), "aria-label");
/** @type {Map<string, () => void>} How to show each banner again. */
const shown = new Map();
onNewLanguage(() => [...shown.values()].forEach((show) => show()));

/**
 * Gives one of the phone's own pages a place on the first screen and in the menu, as `data-page="ID"`.
 * @param {MenuEntry} entry
 */
export function addToMenu(entry) {
  entries.push(entry);
}

export function menuEntries() {
  return entries.filter((entry) => entry.isOffered?.() ?? true).sort((one, other) => Number(one.isSlight ?? 0) - Number(other.isSlight ?? 0));
}

/**
 * A line above the game, which goes on. It replaces any with the same id, and is `data-banner="ID"`.
 * @param {string} id
 * @param {string} text
 * @param {{offers?: Offer[], closable?: boolean, onClose?: () => unknown}} [options]
 */
export function showBanner(id, text, { offers = [], closable = true, onClose } = {}) {
  hideBanner(id);
  shown.set(id, () => showBanner(id, text, { offers, closable, onClose }));
  const close = () => {
    hideBanner(id);
    onClose?.();
  };
  const all = closable ? [...offers, { id: "close", label: phrase("Close"), run: close }] : offers;
  const buttons = all.map((offer) => offerButton(offer, "chip"));
  banners.append(having(el("div", "banner-line", el("p", "", say(text)), ...buttons), { "data-banner": id }));
  if (!banners.isConnected) document.body.prepend(banners);
}

/** @param {string} id */
export function hideBanner(id) {
  shown.delete(id);
  for (const line of banners.children) if (line.getAttribute("data-banner") === id) line.remove();
}

/**
 * A page over the game. In it, `input`, `select`, `label`, `p`, `h3` and the classes `choice`, `choice primary`,
 * `choices`, `chip` and `problem` are styled.
 * @param {string} title
 * @param {import("./dom.js").Child[]} content
 * @param {{closable?: boolean}} [options]
 * @returns {Page}
 */
export function openPage(title, content, { closable = true } = {}) {
  const element = having(el("dialog", "page"), { "aria-label": title });
  let isWanted = true;
  const close = () => {
    isWanted = false;
    element.close();
  };
  const closer = closable && offerButton({ id: "close", label: phrase("Close"), run: close }, "chip");
  const body = having(el("div", "page-body", ...content), { tabindex: 0 });
  fill(element, el("div", "page-head", el("h2", "", title), closer), body);
  element.addEventListener("cancel", (event) => closable || event.preventDefault());
  /** @type {Promise<void>} */
  const closed = new Promise((resolve) => {
    element.addEventListener("close", () => {
      // A browser lets a second Escape through, whatever the page says.
      if (isWanted && !closable) return element.showModal();
      element.remove();
      resolve();
    });
  });
  element.dataset.closable = String(closable);
  document.body.append(element);
  element.showModal();
  return { element, close, closed };
}

/**
 * Stops the game until it is answered. Any offer closes it. With no offers, only `close()` does.
 * @param {string} title
 * @param {string} text
 * @param {Offer[]} [offers]
 * @returns {Page}
 */
export function showNotice(title, text, offers = [{ id: "done", label: phrase("Done") }]) {
  const buttons = offers.map((offer, place) => {
    const run = () => {
      page.close();
      return offer.run?.();
    };
    return offerButton({ ...offer, run }, place ? "choice" : "choice primary");
  });
  const page = openPage(title, [el("p", "", text), el("div", "choices", ...buttons)], { closable: false });
  page.element.setAttribute("role", "alertdialog");
  return page;
}

/**
 * @param {Offer} offer
 * @param {string} classes
 */
function offerButton({ id, label, run }, classes) {
  return having(
    button(classes, () => run?.(), say(label)),
    { "data-offer": id },
  );
}
