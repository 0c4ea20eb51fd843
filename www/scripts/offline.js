// The page's half of offline play: tells the service worker when this load is worth keeping.
import { screenShown } from "./screens.js";

/**
 * Resolves once the worker has answered. <html data-offline> then says what is kept: "game" or "everything".
 * @param {string} release
 * @param {boolean} everything
 * @returns {Promise<void>}
 */
async function requestCopy(release, everything) {
  await document.fonts.ready;
  const { active } = await navigator.serviceWorker.ready;
  const loaded = performance.getEntriesByType("resource").map((entry) => entry.name);
  const { port1, port2 } = new MessageChannel();
  active?.postMessage({ version: 1, release, loaded, everything }, [port2]);
  document.documentElement.dataset.offline = await new Promise((resolve) => {
    port1.onmessage = (event) => resolve(event.data);
  });
}

/**
 * Must be called before the game starts. Only a load that reached a screen is kept, so a broken table never
 * replaces a working copy.
 * @param {string} release
 * @param {Promise<void>} pastFirstGame resolves when the files that load on demand may be fetched
 * @returns {Promise<void>}
 */
export async function keepForOffline(release, pastFirstGame) {
  // A framed game's address changes with each upload, and its origin's storage is shared with strangers.
  if (window.top !== window) return;
  const ready = screenShown(() => true);
  try {
    await ready;
    await navigator.serviceWorker.register("service-worker.js");
    await requestCopy(release, false);
    await pastFirstGame;
    await requestCopy(release, true);
  } catch {
    // Private windows and plain HTTP have no service workers. The game plays on without an offline copy.
    document.documentElement.dataset.offline = "none";
  }
}
