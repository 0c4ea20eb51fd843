// Turns the game's postMessage protocol into promises. Copy this file into your own page.

/** @typedef {(name: string, argument?: unknown) => Promise<any>} Call */

/**
 * Loads the game into a frame. Resolves, once the game is ready, with a function that calls it.
 * @param {HTMLIFrameElement} frame
 * @param {string} address
 * @param {(type: string, data: any) => void} onEvent
 * @returns {Promise<Call>}
 */
export function connect(frame, address, onEvent) {
  const { origin } = new URL(address, location.href);
  /** @type {Map<number, {resolve: (result: unknown) => void, reject: (error: Error) => void}>} */
  const waiting = new Map();
  let lastId = 0;

  /** @type {Call} */
  const call = (name, argument) =>
    new Promise((resolve, reject) => {
      lastId += 1;
      waiting.set(lastId, { resolve, reject });
      frame.contentWindow?.postMessage({ crystalCascade: 1, id: lastId, call: name, argument }, origin);
    });

  return new Promise((resolve) => {
    addEventListener("message", ({ source, origin: sender, data }) => {
      if (source !== frame.contentWindow || sender !== origin || data?.crystalCascade !== 1) return;
      if (data.event === "ready") resolve(call);
      if (data.event) onEvent(data.event, data.data);
      else if ("error" in data) waiting.get(data.id)?.reject(new Error(data.error));
      else waiting.get(data.id)?.resolve(data.result);
      waiting.delete(data.id);
    });
    // Set after the listener, because `ready` is sent only once.
    frame.src = address;
  });
}
