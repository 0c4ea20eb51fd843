// Frames the game at the address in ?game= and drives it with buttons.
import { connect } from "./connect.js";

const frame = /** @type {HTMLIFrameElement} */ (document.querySelector("iframe"));
const field = /** @type {HTMLInputElement} */ (document.querySelector("input"));

/**
 * @param {string} line
 * @returns {void}
 */
function log(line) {
  document.getElementById("log")?.prepend(`${line}\n`);
}

/**
 * @param {string} address
 * @returns {Promise<void>}
 */
async function host(address) {
  const call = await connect(frame, address, (type, data) => {
    log(type === "end" ? `end: ${data.status} with ${data.score} points` : type);
  });
  await call("on", "lock");
  await call("on", "end");

  /** @type {Record<string, () => Promise<unknown>>} */
  const actions = {
    start: () => call("start", { mode: "zen" }),
    "start-narrow": () => call("start", { mode: "sprint", variant: { wellLayout: { columns: 6 } } }),
    pause: () => call("pause"),
    resume: () => call("resume"),
    state: async () => log(`score: ${(await call("state")).score ?? "no game yet"}`),
  };
  for (const [id, action] of Object.entries(actions)) {
    const button = document.getElementById(id);
    // The game pauses when it loses the keyboard, so the buttons leave the focus where it is.
    button?.addEventListener("mousedown", (event) => event.preventDefault());
    button?.addEventListener("click", () => {
      frame.focus();
      action().catch((error) => log(`refused: ${error.message}`));
    });
  }
  document.querySelector("fieldset")?.removeAttribute("disabled");
}

const address = new URLSearchParams(location.search).get("game") ?? "";
field.value = address || "http://127.0.0.1:8080/";
if (/^https?:\/\//.test(address)) await host(address);
