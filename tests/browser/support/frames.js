// A host page, as a store has, that frames the game from another origin.
import { openGame, waitForGame } from "./game.js";
import { serveSite } from "./server.js";

function keepMessages() {
  window.received = [];
  addEventListener("message", ({ data }) => window.received.push(data));
}

/**
 * Returns `{page, frame, game}`. The host scrolls, grants the frame no clipboard and keeps the messages that it gets
 * in `window.received`. Options: `folder`, `base` and `gameFiles` for the game's server, `sandbox`, and `openGame`'s.
 */
export async function openFramed(test, { folder, base = "/html/1234567/", gameFiles, sandbox, ...options } = {}) {
  const headers = { "Access-Control-Allow-Origin": "*" };
  const game = await serveSite(test, { folder, base, headers, files: gameFiles });
  const attributes = `src="${game.url}index.html" width="960" height="540" ${sandbox ? `sandbox="${sandbox}"` : ""}`;
  const host = `<!DOCTYPE html><link rel="icon" href="data:,"><script>(${keepMessages})()</script>
    <iframe ${attributes}></iframe><input aria-label="Comment"><div style="height: 300vh"></div>`;
  const { page } = await openGame(test, { files: { "index.html": host }, origins: [game.origin], ready: false, ...options });
  await page.waitForLoadState();
  const frame = page.frames()[1];
  await waitForGame(frame);
  return { page, frame, game };
}
