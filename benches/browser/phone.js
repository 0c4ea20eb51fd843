// Frames dropped on a phone's screen with the processor slowed four times. It runs in real time, so it needs an idle machine.
import assert from "node:assert/strict";
import { serveSite } from "../../tests/browser/support/server.js";
import { botGame } from "./games.js";
import { installKeys, startBattle } from "./pages.js";
import { benchmark } from "./run.js";

const milliseconds = 20_000;
const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, serviceWorkers: "block" };

/** Runs in the page. Presses the keys when they are due, and returns the share of the display's frames that were not shown. */
async function playAndCount({ inputs, duration }) {
  const began = performance.now();
  let [next, shown, now] = [0, 0, began];
  for (; now - began < duration; shown += 1) {
    now = await new Promise(requestAnimationFrame);
    for (; inputs[next]?.[0] < now - began; next += 1) window.sendKey(...inputs[next].slice(1));
  }
  return Math.max(0, 1 - shown / Math.round(((now - began) * 60) / 1000));
}

await benchmark(async (browser, scope) => {
  const site = await serveSite(scope);
  const { fields, inputs } = botGame(milliseconds);
  const games = {
    alone: async (page) => {
      // A real key starts the sound.
      await page.keyboard.press("Enter");
      await page.evaluate((given) => window.crystalCascade.start(given), fields);
      return inputs;
    },
    // The keys are those of another game, so they are spread out until they cannot fill the well.
    "against the third rival": async (page) => {
      await startBattle(page, 1, 3);
      return inputs.map(([tick, ...rest]) => [tick * 10, ...rest]);
    },
  };
  for (const [name, start] of Object.entries(games)) {
    const page = await browser.newPage(phone);
    await installKeys(page);
    await page.goto(site.url);
    await page.locator("body[data-screen=title]").waitFor({ state: "attached" });
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
    const presses = await start(page);
    await page.locator("body[data-screen=play]").waitFor({ state: "attached" });
    const dropped = await page.evaluate(playAndCount, { inputs: presses, duration: milliseconds });
    const { screen, pieces, match } = await page.evaluate(() => window.crystalCascade.state());
    assert.ok(screen === "play" && (match?.seats[1].pieces ?? pieces) > 5, `${name}: the game went on throughout`);
    console.log(`Frames dropped ${name}: ${(dropped * 100).toFixed(1)} %`);
    await page.close();
  }
});
