// Spellings for the Latin letters and the signs that the handheld's font lacks. They are read when a name first needs one.

/** @type {[number, string[]][] | undefined} */
let table;

export class NoSpellings extends Error {}

async function loadTable() {
  try {
    /** @type {[number, string][]} */
    const runs = await (await fetch(new URL("spellings.json", import.meta.url))).json();
    return runs.map(([first, all]) => /** @type {[number, string[]]} */ ([first, all.split("\t")]));
  } catch {
    throw new NoSpellings();
  }
}

/** @param {string} letter */
export async function spellingOf(letter) {
  const runs = (table ??= await loadTable());
  const code = letter.codePointAt(0) ?? 0;
  const run = runs.find(([first, all]) => code >= first && code < first + all.length);
  return run ? run[1][code - run[0]] : "";
}

/**
 * Calls a function of the board page's Python, and again with whatever spellings it lacked.
 * @param {import("../unit.js").Unit} unit
 * @param {string} name
 * @param {object} request
 */
export async function callSpelling(unit, name, request) {
  /** @type {Record<string, string>} */
  const spellings = {};
  for (;;) {
    const answer = await unit.call("family_board_page", name, { ...request, spellings });
    if (!answer.unspelt) return answer;
    for (const letter of answer.unspelt) spellings[letter] = await spellingOf(letter);
  }
}
