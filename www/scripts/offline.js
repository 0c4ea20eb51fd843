// The page's half of offline play: tells the service worker when this load is worth keeping.

/** Leaves the opening of the first game to itself before the optional files are fetched. */
const optionalFilesDelayMilliseconds = 3000;

/**
 * @param {(screen: string) => boolean} isWanted
 * @returns {Promise<void>}
 */
function screenShown(isWanted) {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!isWanted(document.body.dataset.screen ?? "")) return;
      observer.disconnect();
      resolve();
    });
    observer.observe(document.body, { attributeFilter: ["data-screen"] });
  });
}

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
 * @returns {Promise<void>}
 */
export async function keepForOffline(release) {
  // A framed game's address changes with each upload, and its origin's storage is shared with strangers.
  if (window.top !== window) return;
  const ready = screenShown(() => true);
  const playing = screenShown((screen) => screen === "play");
  try {
    await ready;
    await navigator.serviceWorker.register("service-worker.js");
    await requestCopy(release, false);
    await playing;
    await new Promise((resolve) => setTimeout(resolve, optionalFilesDelayMilliseconds));
    await requestCopy(release, true);
  } catch {
    // Private windows and plain HTTP have no service workers. The game plays on without an offline copy.
    document.documentElement.dataset.offline = "none";
  }
}
