// The page speaks the unit's language. The server sends the sentences, by their English.

const MARK = "data-say";
let sentences = new Map();

// What fills a blank is never read as a sentence.
export function say(english, blanks = {}) {
  const sentence = sentences.get(english) ?? english.split("|").at(-1);
  return sentence.replace(/\{(\w+)\}/g, (blank, name) => (name in blanks ? blanks[name] : blank));
}

// The template marks an element's words with `data-say`, and an attribute's with `data-say-NAME`.
export function drawWords(words) {
  sentences = new Map(Object.entries(words.sentences));
  document.documentElement.lang = words.language;
  for (const each of document.body.querySelectorAll("*")) {
    for (const { name, value } of [...each.attributes]) {
      if (name === MARK) each.textContent = say(value);
      else if (name.startsWith(MARK)) each.setAttribute(name.slice(MARK.length + 1), say(value));
    }
  }
}
