// Builds the page's elements. Words go in as text, never as markup.

const FULL_LINES = 2.2; // that a name may take before it shrinks
// German and Dutch write a name as one long word. Few browsers can hyphenate a name, so it may break before these.
const ENDINGS = /(\p{L}{3})(straße|str\.|straat|bahnhof|platz|plein|allee|singel|werk|feld|steuer|belasting)/gu;

export function element(tag, classes, ...children) {
  const made = document.createElement(tag);
  made.className = classes;
  made.append(...children);
  return made;
}

// The style sheets shrink a long word to fit its card or space, by the number of its letters.
export function fittedName(name) {
  const breakable = name.replace(ENDINGS, "$1\u00ad$2");
  const made = element("span", "name", breakable);
  // A letter of East Asia is as wide as two, and a line may end after any.
  const words = breakable.replace(/[\u2e80-\u9fff\uac00-\ud7af]/g, "x ").replaceAll("\u00ad", "x ").split(/[ -]/);
  const line = words.join(" ").length / FULL_LINES;
  made.style.setProperty("--letters", Math.max(line, ...words.map((word) => word.length)));
  return made;
}

export function icon(sheet, name) {
  const [made, use] = ["svg", "use"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  use.setAttribute("href", `${sheet}#${name}`);
  made.setAttribute("class", "icon");
  made.setAttribute("aria-hidden", "true");
  made.append(use);
  return made;
}

export function coinPile(count) {
  const made = element("span", "coins", count);
  made.setAttribute("aria-hidden", "true");
  return made;
}

export function token(player) {
  const made = element("span", "token", player.initials);
  made.dataset.seat = player.seat;
  made.title = player.name;
  made.classList.toggle("jailed", Boolean(player.jailed));
  made.classList.toggle("face-down", Boolean(player.face_down));
  made.setAttribute("aria-hidden", "true");
  return made;
}
