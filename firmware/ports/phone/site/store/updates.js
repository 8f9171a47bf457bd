// Starts the service worker. An update waits until the bank is closed, or until the family asks for it.

import { addToMenu, hideBanner, showBanner } from "../ui/shell.js";
import { phrase } from "../words.js";

/** There is none over plain HTTP, and a browser that refuses storage refuses this too. */
async function register() {
  try {
    return await navigator.serviceWorker.register("worker.js", { updateViaCache: "none" });
  } catch {
    return undefined;
  }
}

/**
 * @param {ServiceWorker | null | undefined} worker
 * @param {ServiceWorkerState[]} states
 */
async function leaves(worker, ...states) {
  while (worker && states.includes(worker.state)) {
    await new Promise((go) => worker.addEventListener("statechange", go, { once: true }));
  }
}

export async function reloadNewest() {
  const registration = await register();
  if (!registration?.waiting) await registration?.update().catch(() => {});
  await leaves(registration?.installing, "installing");
  const waiting = registration?.waiting;
  waiting?.postMessage("take over");
  await leaves(waiting, "installed", "activating");
  location.reload();
}

/** @param {() => boolean} isPlaying */
export async function keepOffline(isPlaying) {
  const registration = await register();
  if (!registration) return;
  const isReady = () => Boolean(registration.waiting && navigator.serviceWorker.controller);
  addToMenu({ id: "update", label: phrase("Update the bank"), note: phrase("Games are kept"), open: reloadNewest, isOffered: isReady });
  const offer = async () => {
    await leaves(registration.installing, "installing");
    if (!isReady() || isPlaying()) return;
    const offers = [{ id: "update", label: phrase("Update"), run: reloadNewest }];
    showBanner("update", phrase("A new version of the bank is ready."), { offers });
  };
  registration.addEventListener("updatefound", offer);
  document.addEventListener("frame", () => isPlaying() && hideBanner("update"));
  await offer();
}
