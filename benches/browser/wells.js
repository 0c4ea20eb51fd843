// What more wells cost a frame, in Chromium, on the site in dist/ and with target/release/cascade.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "../../scripts/lib/files.js";
import { serveSite } from "../../tests/browser/support/server.js";
import { openClocked, startBattle } from "./pages.js";
import { benchmark } from "./run.js";
import { frameTimes, mean, percentile } from "./timing.js";

const rounds = Number(process.env.ROUNDS ?? 4);
const framesARound = 120;

/** The code of the replay that this command writes. */
function replayOf(...options) {
  const folder = mkdtempSync(join(tmpdir(), "cascade-wells-"));
  try {
    const file = join(folder, "replay.txt");
    execFileSync(process.env.CASCADE ?? join(root, "target/release/cascade"), [...options, "--replay", file]);
    return readFileSync(file, "utf8").trim();
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function open(browser, url, screen) {
  const page = await openClocked(browser, url, screen);
  await page.evaluate(() => (window.player = { frame: () => window.frameClock.frames(1) }));
  return page;
}

/** A battle in which this many rivals think in the page, and the player presses nothing. */
async function openBattle(browser, site, rivals, strength) {
  const page = await open(browser, site.url, "title");
  await startBattle(page, rivals, strength);
  return page;
}

await benchmark(async (browser, scope) => {
  const site = await serveSite(scope);
  const watch = (code) => open(browser, `${site.url}#r=${code}`, "replay");
  const pages = {
    "One well, replayed": await watch(replayOf("bot", "--variant", "duel", "--rate", "5", "--pieces", "60")),
    "Eight wells, replayed": await watch(replayOf("match", "--seats", "3,2,2,2,2,2,2,2")),
    "A battle against the strongest rival": await openBattle(browser, site, 1, 5),
    "A battle against seven of the third": await openBattle(browser, site, 7, 3),
  };
  const times = Object.fromEntries(Object.keys(pages).map((name) => [name, []]));
  // This passes the countdown and warms each page up. Then they take turns, so that a busy machine hits them alike.
  for (const page of Object.values(pages)) await page.evaluate(() => window.frameClock.advance(5000));
  for (let round = 0; round < rounds; round += 1) {
    for (const [name, page] of Object.entries(pages)) times[name].push(...(await frameTimes(page, framesARound)));
  }
  const one = mean(times["One well, replayed"]);
  for (const [name, page] of Object.entries(pages)) {
    const state = await page.evaluate(() => window.crystalCascade.state());
    const seats = state.match?.seats ?? [state];
    assert.ok(seats.every((seat) => seat.status === "playing") && seats.at(-1).pieces > 2, `${name}: every well played`);
    const [average, slow] = [mean(times[name]), percentile(times[name], 99)];
    console.log(`${name}: ${average.toFixed(3)} ms a frame, ${(average / one).toFixed(2)} times one well; 99% under ${slow.toFixed(1)} ms`);
  }
  const isMet = mean(times["Eight wells, replayed"]) <= 3 * one;
  console.log(`Eight wells against one [at most 3 times: ${isMet ? "met" : "MISSED"}]`);
});
