// Dice that tumble. They show the firmware's faces from the first frame, so nobody waits or misreads.

import { wantsStillness } from "./motion.js";

const TUMBLE_MS = 390; // All dice have landed by the time that the next answer is taken.

// Made once, since reading keyframes takes longer than copying them.
const THROWS = [1, -1].map((way, place) => {
  const frames = [
    { transform: `rotate(${-400 * way}deg) scale(0.45)`, easing: "ease-out" },
    { transform: `translateY(-10%) rotate(${-170 * way}deg) scale(0.7, 0.8)`, offset: 0.3 },
    { transform: `translateY(4%) rotate(${-50 * way}deg) scale(0.85, 0.7)`, offset: 0.55 },
    { transform: `translateY(-4%) rotate(${12 * way}deg) scale(0.95)`, offset: 0.8 },
    { transform: "none" },
  ];
  return new KeyframeEffect(null, frames, TUMBLE_MS + place * 50);
});
/** @type {WeakMap<Element, Animation>} */
const thrown = new WeakMap();

/**
 * Tumbles each `picture("die-N")` within `parent`, and the faces that are pictures too. One that is in the air goes on.
 * @param {ParentNode} parent
 */
export function tumble(parent) {
  if (wantsStillness()) return;
  diceIn(parent).forEach((die, place) => {
    if (thrown.get(die)?.playState === "running") return;
    const effect = new KeyframeEffect(THROWS[place % THROWS.length]);
    effect.target = die;
    const animation = new Animation(effect);
    thrown.set(die, animation);
    animation.play();
  });
}

/** @param {ParentNode} parent */
export function diceIn(parent) {
  return [...parent.querySelectorAll(".picture")].filter((each) =>
    /^(die-\d|bus|banker|coins|\w+-shell|blooper|pow|lightning|peel)$/.test(each.getAttribute("data-picture") ?? ""),
  );
}
