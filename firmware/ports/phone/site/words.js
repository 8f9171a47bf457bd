// The page's own few words, in the unit's language. All the rest come from the firmware.

import { TRANSLATIONS } from "./translations.js";

const ENGLISH = "en";
const KEPT_AS = `pico-banker ${new URL(".", import.meta.url).pathname} language`;

/** @type {Set<() => void>} */
const rewordings = new Set();
const browsers = navigator.languages.flatMap((tag) => [tag.replace("-", "_"), tag.split("-")[0]]);
/** Until the firmware runs, this is the best guess, and what a first start suggests. */
export let language = [lastSpoken(), ...browsers].find(isKnown) ?? ENGLISH;
document.documentElement.lang = language.replace("_", "-");

/** @param {string} code */
function isKnown(code) {
  return code === ENGLISH || Object.hasOwn(TRANSLATIONS, code);
}

function lastSpoken() {
  try {
    return localStorage.getItem(KEPT_AS) ?? "";
  } catch {
    return "";
  }
}

/**
 * Follows the unit. Whatever stays on the page is worded afresh.
 * @param {string} code
 */
export function speak(code) {
  if (code === language) return;
  language = code;
  document.documentElement.lang = code.replace("_", "-");
  for (const reword of rewordings) reword();
  try {
    localStorage.setItem(KEPT_AS, code);
  } catch {
    // The next start then opens in the browser's language.
  }
}

/** @param {() => void} reword Runs at each change of language. */
export function onNewLanguage(reword) {
  rewordings.add(reword);
}

/**
 * Gives an element that lasts as long as the page its words, or those of an attribute, in whatever language is spoken.
 * @template {Element} Some
 * @param {Some} element
 * @param {string} text a phrase
 * @param {string} [attribute]
 */
export function worded(element, text, attribute) {
  const reword = () => (attribute ? element.setAttribute(attribute, say(text)) : element.replaceChildren(say(text)));
  reword();
  onNewLanguage(reword);
  return element;
}

/**
 * Every sentence passes through here, whole and with named blanks, so that a translation can take its place.
 * @param {string} text with its meaning and a bar before it, if it could have two
 * @param {Record<string, string | number>} [blanks]
 */
export function say(text, blanks = {}) {
  return filled(TRANSLATIONS[language]?.sentences[text]?.[0] ?? text, blanks);
}

/**
 * Either form may have the blank {count}.
 * @param {string} one
 * @param {string} many
 * @param {number} count
 */
export function sayCount(one, many, count) {
  const { sentences, forms } = TRANSLATIONS[language] ?? {};
  const found = sentences?.[one]?.[Number(forms?.[count < 100 ? count : 100 + (count % 100)])];
  return filled(found ?? (count === 1 ? one : many), { count });
}

/**
 * Marks a sentence that goes through `say` when it is shown.
 * @param {string} text
 */
export const phrase = (text) => text;

/**
 * What fills a blank is never read as a sentence.
 * @param {string} text
 * @param {Record<string, string | number>} blanks
 */
function filled(text, blanks) {
  const sentence = text.slice(text.indexOf("|") + 1);
  return sentence.replace(/\{(\w+)\}/g, (blank, name) => (name in blanks ? String(blanks[name]) : blank));
}
