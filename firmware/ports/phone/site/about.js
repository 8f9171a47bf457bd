// The page that says what this is, and whose work it holds.

import { el, having } from "./ui/dom.js";
import { addToMenu, openPage } from "./ui/shell.js";
import { phrase, say } from "./words.js";

/** @param {string} paragraph A licence holds only in its own words, so it is never translated. */
function smallPrint(paragraph) {
  return having(el("p", "small-print", paragraph.replace(/\n(?! {2}\S)/g, " ")), { lang: "en" });
}

async function openAbout() {
  const reply = await fetch("licences.txt").catch(() => undefined);
  const failure = el("p", "", say("The licences did not load. Check the connection."));
  openPage(say("Licences"), reply?.ok ? (await reply.text()).split(/\n{2,}/).map(smallPrint) : [failure]);
}

export function offerAbout() {
  addToMenu({ id: "licences", label: phrase("Licences"), open: openAbout, isSlight: true });
}
