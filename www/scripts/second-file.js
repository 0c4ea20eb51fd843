// Loads the second WebAssembly file, which holds what a first game does not need. src/web/second_file.rs asks for it.
import { fetchBytes, loadFailure } from "./fetching.js";
import { screenShown } from "./screens.js";

/** Leaves the opening of the first game to itself. */
const delayMilliseconds = 5000;
/** The game may ask on every frame, and a failed fetch is not repeated at that rate. */
const retryMilliseconds = 10_000;

/**
 * The game asks in the middle of its work, where it cannot give way to a promise.
 * @param {string} file
 * @returns {Uint8Array<ArrayBuffer>}
 */
function fetchBlocking(file) {
  const request = new XMLHttpRequest();
  request.open("GET", file, false);
  // A page's blocking request gives only text; in this encoding each character's low byte is the file's.
  request.overrideMimeType("text/plain; charset=x-user-defined");
  try {
    request.send();
  } catch {
    throw new Error("no connection");
  }
  if (request.status !== 200) throw new Error(`status ${request.status}`);
  return Uint8Array.from(request.responseText, (letter) => letter.charCodeAt(0));
}

/** @type {WebAssembly.Module | undefined} */
let compiled;

/**
 * Gets the file ready before the game starts, where it is in the offline copy or a link will need it. A blocking
 * request does not reach the offline copy in every browser.
 * @param {string} file
 * @returns {Promise<void>}
 */
export async function prepareSecondFile(file) {
  try {
    const kept = file && window.top === window && (await window.caches?.match(file, { ignoreVary: true }));
    if (kept) compiled = await WebAssembly.compile(await kept.arrayBuffer());
    else if (file && location.hash) compiled = await WebAssembly.compile(await fetchBytes(file));
  } catch {
    // It is asked for again when it is needed, and a failure is reported then.
  }
}

/**
 * Must be called before the game starts.
 * @param {string} file empty in a build that is not split
 * @param {Promise<WebAssembly.Exports>} game the first file's exports
 * @returns {Promise<void>} resolves once the file is loaded
 */
export function offerSecondFile(file, game) {
  /** @type {WebAssembly.Exports} */
  let primary;
  let [isLoaded, isFetching] = [false, false];
  let reportLoaded = () => {};
  game.then((exports) => (primary = exports), () => {});

  /** @param {WebAssembly.Module | false} module */
  function link(module) {
    // Linking fills the first file's table of functions and its memory, so nothing needs to be kept of the instance.
    if (module && !isLoaded) new WebAssembly.Instance(module, { primary });
    isLoaded = true;
    reportLoaded();
  }

  function loadSoon() {
    if (!isLoaded && !isFetching) {
      isFetching = true;
      Promise.all([file !== "" && (compiled ?? fetchBytes(file).then(WebAssembly.compile)), game])
        .then(([module]) => link(module))
        .catch(() => setTimeout(() => (isFetching = false), retryMilliseconds));
    }
    return isLoaded || !file;
  }

  function loadNow() {
    try {
      if (!isLoaded) link(file !== "" && (compiled ?? new WebAssembly.Module(fetchBlocking(file))));
    } catch (error) {
      // An older browser compiles a file of this size only in the background, in time for the next try.
      if (error instanceof RangeError) loadSoon();
      throw loadFailure(file, error);
    }
  }

  Object.assign(document, { secondFile: { loadNow, loadSoon } });
  for (const type of ["pointerover", "focusin"]) {
    addEventListener(type, ({ target }) => target instanceof Element && target.closest("[data-on-demand]") && loadSoon());
  }
  screenShown((screen) => screen === "play").then(() => setTimeout(loadSoon, delayMilliseconds));
  return new Promise((resolve) => (reportLoaded = resolve));
}
