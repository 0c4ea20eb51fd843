// The benchmarks in Chromium, on the site in dist/ and with target/release/cascade. scripts/bench builds both.
import assert from "node:assert/strict";
import { growthOverRestarts } from "../../tests/browser/support/restarts.js";
import { serveSite } from "../../tests/browser/support/server.js";
import { botGame, cascadesGame } from "./games.js";
import { openGame, openReference } from "./pages.js";
import { benchmark } from "./run.js";
import { frameTimes, mean, percentile, scriptTime } from "./timing.js";

const hour = 3_600_000;
const rounds = 5;
const framesARound = 120;

function print(measure, figures, goal, isMet) {
  console.log(`${measure}: ${figures} [${goal}: ${isMet ? "met" : "MISSED"}]`);
}

function compare(measure, time, base, most) {
  const figures = `${(time / base).toFixed(2)} times (${time.toFixed(3)} and ${base.toFixed(3)} ms)`;
  print(measure, figures, `at most ${most}`, time / base <= most);
}

async function playAnHour(page, game) {
  const mebibytes = () => page.evaluate(() => window.wasmMemory.buffer.byteLength / 2 ** 20);
  const sizes = [];
  for (const time of [hour / 60, hour / 2, hour]) {
    await page.evaluate((until) => window.player.fastForward(until), time);
    sizes.push(await mebibytes());
  }
  const { pieces, resets } = await page.evaluate(() => window.crystalCascade.state());
  assert.ok(pieces > 5000 && resets === 0, "the page followed the bot's game");
  const log = (game.inputs.filter(([tick]) => tick < hour).length * 16) / 2 ** 20;
  const figures = `${sizes.map((size) => size.toFixed(1)).join(", ")} MiB; its inputs take ${log.toFixed(1)}`;
  print(`Wasm memory after 1, 30 and 60 minutes (${pieces} pieces)`, figures, "at most 32", sizes[2] <= 32);
}

/** The pages take turns, so that whatever else the machine does hits them alike. */
async function compareFrames(pages) {
  const times = Object.fromEntries(Object.keys(pages).map((name) => [name, []]));
  for (let round = 0; round <= rounds; round += 1) {
    for (const [name, page] of Object.entries(pages)) {
      const measured = await frameTimes(page, framesARound);
      // The first round only warms the page up.
      if (round > 0) times[name].push(...measured);
    }
  }
  const { allClears, cascades } = await pages.cascades.evaluate(() => window.crystalCascade.state());
  assert.ok(allClears >= 3 && cascades === allClears, "the measured frames held cascades and all clears");
  const reference = mean(times.reference);
  compare("Mean script time a frame, against the plain page", mean(times.early), reference, 1);
  compare("99th percentile through cascades and all clears, against its mean", percentile(times.cascades, 99), reference, 4);
  compare("Mean frame after an hour, against the first seconds", mean(times.late), mean(times.early), 1.2);
  return reference;
}

async function measureRest(page, reference) {
  await page.evaluate(() => {
    window.player.stop();
    window.crystalCascade.pause();
  });
  await frameTimes(page, 60);
  compare("Mean frame in a pause, against the plain page", mean(await frameTimes(page, 120)), reference, 0.25);

  // Headless Chromium shows every page. A hidden one gets this event and then no frames.
  await page.evaluate(() => {
    window.crystalCascade.resume();
    window.frameClock.frames(2);
    Object.defineProperties(document, { hidden: { value: true }, visibilityState: { value: "hidden" } });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  });
  const time = (await scriptTime(page, 3000)) / 3;
  print("Script time in a hidden tab", `${time.toFixed(3)} ms a second`, "under 1", time < 1);
}

await benchmark(async (browser, scope) => {
  const site = await serveSite(scope);
  const game = botGame(hour + 60_000);
  const late = await openGame(browser, site, game);
  await playAnHour(late, game);

  const pages = {
    reference: await openReference(browser),
    early: await openGame(browser, site, game),
    cascades: await openGame(browser, site, cascadesGame()),
    late,
  };
  await measureRest(pages.early, await compareFrames(pages));
  await Promise.all(Object.values(pages).map((page) => page.close()));

  const { before, after } = await growthOverRestarts(await openGame(browser, site, cascadesGame()), 200);
  const figures = Object.keys(before).map((name) => `${name} ${before[name]} to ${after[name]}`);
  const isLevel = Object.keys(before).every((name) => after[name] <= before[name]);
  print("Over 200 restarts", figures.join(", "), "no growth", isLevel);
});
