// Starts the game, or says why it cannot start.
import { keepForOffline } from "./offline.js";

const { bindings = "", wasm = "", release = "" } = document.currentScript?.dataset ?? {};
const panel = /** @type {HTMLElement} */ (document.getElementById("failure"));
const message = /** @type {HTMLElement} */ (document.getElementById("failure-message"));
const retry = /** @type {HTMLElement} */ (document.getElementById("failure-retry"));

/**
 * @param {unknown} error
 * @returns {string}
 */
function reasonOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * @template Result
 * @param {string} file
 * @param {Promise<Result>} loading
 * @returns {Promise<Result>}
 */
function namingFile(file, loading) {
  return loading.catch((error) => {
    throw new Error(`${file} could not be loaded (${reasonOf(error)}). Check the connection and try again.`);
  });
}

/** @returns {Promise<ArrayBuffer>} */
async function fetchWasm() {
  const response = await fetch(wasm);
  if (!response.ok) throw new Error(`status ${response.status}`);
  // Not streamed: that needs a content type which some hosts do not send, and gains little at this size.
  return response.arrayBuffer();
}

/** @returns {Promise<void>} */
async function startGame() {
  if (typeof WebAssembly !== "object") {
    throw new Error("This browser has no WebAssembly, or has it switched off. The game needs it to run.");
  }
  if (location.protocol === "file:") {
    throw new Error("Browsers do not run the game from a file. Put this folder on a web server and open it there.");
  }
  const [module, bytes] = await Promise.all([
    namingFile(bindings, import(new URL(bindings, location.href).href)),
    namingFile(wasm, fetchWasm()),
  ]);
  try {
    await module.default({ module_or_path: bytes });
  } catch (error) {
    throw new Error(`The game's WebAssembly could not start in this browser (${reasonOf(error)}).`);
  }
}

retry.addEventListener("click", () => location.reload());
// The game opens the panel too, and either way the keyboard should land on its button.
new MutationObserver(() => retry.focus({ preventScroll: true })).observe(panel, { attributeFilter: ["hidden"] });
keepForOffline(release);

startGame().catch((error) => {
  // A panic has already put its own, better message there.
  if (!panel.hidden) return;
  message.textContent = reasonOf(error);
  panel.hidden = false;
});
