// The pages that are measured. Each has a `window.player` whose `frame()` does one frame's work.
import { installFrameClock } from "../../tests/browser/support/frame-clock.js";

const viewport = { width: 1280, height: 720 };

const keyCodes = {
  left: "ArrowLeft",
  right: "ArrowRight",
  softDrop: "ArrowDown",
  hardDrop: "Space",
  clockwise: "KeyX",
  counterclockwise: "KeyZ",
  halfTurn: "KeyA",
  hold: "KeyC",
};

/** Runs in the page, before the frame clock takes requestAnimationFrame over. */
export function keepNativeParts() {
  window.nativeFrame = window.requestAnimationFrame.bind(window);
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...parts) => {
    const result = await instantiate(...parts);
    window.wasmMemory ??= Object.values((result.instance ?? result).exports).find((part) => part instanceof WebAssembly.Memory);
    return result;
  };
}

/** Gives the page a `sendKey(action, change)`, which takes the last two parts of a scenario's input. */
export function installKeys(page) {
  return page.addInitScript((codes) => {
    window.sendKey = (action, change) =>
      document.body.dispatchEvent(new KeyboardEvent(`key${change}`, { code: codes[action], bubbles: true }));
  }, keyCodes);
}

/** Runs in the page. Starts a game and presses its keys, each stamped within its own tick. */
function installPlayer({ fields, inputs }) {
  window.crystalCascade.start(fields);
  const began = performance.now();
  const elapsed = () => performance.now() - began;
  let next = 0;

  function frame(milliseconds = 1000 / 60) {
    const end = elapsed() + milliseconds;
    for (; next < inputs.length && inputs[next][0] - 0.5 < end; next += 1) {
      const [tick, action, change] = inputs[next];
      window.frameClock.skip(tick - 0.5 - elapsed());
      window.sendKey(action, change);
    }
    window.frameClock.jump(end - elapsed());
  }

  async function fastForward(until) {
    while (elapsed() < until) {
      for (let count = 0; count < 100 && elapsed() < until; count += 1) frame(500);
      await new Promise(window.nativeFrame);
    }
  }
  window.player = { frame, fastForward, stop: () => (next = inputs.length) };
}

/** Runs in the page. Clears a 1280 x 720 canvas and draws a 32 px canvas on it 200 times, unscaled. */
function installReference() {
  const canvas = (width, height) => Object.assign(document.createElement("canvas"), { width, height });
  const [stage, tile] = [canvas(1280, 720), canvas(32, 32)];
  const [context, tileContext] = [stage.getContext("2d"), tile.getContext("2d")];
  tileContext.fillStyle = "#3cd6ff";
  tileContext.fillRect(0, 0, 32, 32);
  document.body.style.margin = "0";
  document.body.append(stage);
  window.nativeFrame = window.requestAnimationFrame.bind(window);
  window.player = {
    frame() {
      context.clearRect(0, 0, 1280, 720);
      for (let index = 0; index < 200; index += 1) context.drawImage(tile, 480 + (index % 10) * 32, 40 + Math.floor(index / 10) * 32);
    },
  };
}

export async function openReference(browser) {
  const page = await browser.newPage({ viewport });
  await page.evaluate(installReference);
  return page;
}

/** A page of the site under the frame clock, once it shows this screen. */
export async function openClocked(browser, url, screen) {
  const page = await browser.newPage({ viewport, serviceWorkers: "block" });
  await page.addInitScript(keepNativeParts);
  await page.addInitScript(installFrameClock, 60);
  await installKeys(page);
  await page.goto(url);
  await page.locator(`body[data-screen=${screen}]`).waitFor({ state: "attached" });
  return page;
}

export async function openGame(browser, site, game) {
  const page = await openClocked(browser, site.url, "title");
  // A real key starts the sound.
  await page.keyboard.press("Enter");
  await page.evaluate(installPlayer, game);
  return page;
}

/** From the title, through the line-up. */
export async function startBattle(page, rivals, strength) {
  const press = (name) => page.getByRole("button", { name }).press("Enter");
  await page.keyboard.press("Enter");
  await press(/^VERSUS/);
  for (let step = 1; step < strength; step += 1) await press("Stronger rival in seat 2");
  for (let count = 1; count < rivals; count += 1) await press("ADD A RIVAL");
  await press("START");
  await page.locator("body[data-screen=countdown]").waitFor({ state: "attached" });
}
