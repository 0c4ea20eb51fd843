// Starts the game, or says why it cannot start.
import { fetchBytes, loadFailure, reasonOf } from "./fetching.js";
import { keepForOffline } from "./offline.js";
import { offerSecondFile, prepareSecondFile } from "./second-file.js";

const { bindings = "", wasm = "", secondWasm = "", release = "" } = document.currentScript?.dataset ?? {};
const panel = /** @type {HTMLElement} */ (document.getElementById("failure"));
const message = /** @type {HTMLElement} */ (document.getElementById("failure-message"));
const retry = /** @type {HTMLElement} */ (document.getElementById("failure-retry"));

/**
 * @template Result
 * @param {string} file
 * @param {Promise<Result>} loading
 * @returns {Promise<Result>}
 */
function namingFile(file, loading) {
  return loading.catch((error) => {
    throw loadFailure(file, error);
  });
}

/** @returns {Promise<WebAssembly.Exports>} */
async function startGame() {
  if (typeof WebAssembly !== "object") {
    throw new Error("This browser has no WebAssembly, or has it switched off. The game needs it to run.");
  }
  if (location.protocol === "file:") {
    throw new Error("Browsers do not run the game from a file. Put this folder on a web server and open it there.");
  }
  const [module, bytes] = await Promise.all([
    namingFile(bindings, import(new URL(bindings, location.href).href)),
    namingFile(wasm, fetchBytes(wasm)),
    prepareSecondFile(secondWasm),
  ]);
  try {
    return await module.default({ module_or_path: bytes });
  } catch (error) {
    throw new Error(`The game's WebAssembly could not start in this browser (${reasonOf(error)}).`);
  }
}

retry.addEventListener("click", () => location.reload());
// The game opens the panel too, and either way the keyboard should land on its button.
new MutationObserver(() => retry.focus({ preventScroll: true })).observe(panel, { attributeFilter: ["hidden"] });

const game = startGame();
keepForOffline(release, offerSecondFile(secondWasm, game));
game.catch((error) => {
  // A panic has already put its own, better message there.
  if (!panel.hidden) return;
  message.textContent = reasonOf(error);
  panel.hidden = false;
});
