// All of the main thread's time in a second of play, painting included.
import { serveSite } from "../../tests/browser/support/server.js";
import { botGame } from "./games.js";
import { openGame } from "./pages.js";
import { benchmark, folders, printTimes } from "./run.js";

const rounds = Number(process.env.ROUNDS ?? 6);
const framesARound = 180;

/** Plays on with every frame really painted, and returns the main thread's processor time in milliseconds. */
async function playRound({ page, session }) {
  const threadTime = async () => (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime").value;
  const before = await threadTime();
  await page.evaluate(async (frames) => {
    for (let shown = 0; shown < frames; shown += 1) {
      await new Promise((resolve) => window.nativeFrame(() => resolve(window.player.frame())));
    }
  }, framesARound);
  return ((await threadTime()) - before) * 1000;
}

await benchmark(async (browser, scope) => {
  const game = botGame(((rounds + 1) * framesARound * 1000) / 60);
  const sites = [];
  for (const folder of folders) {
    const page = await openGame(browser, await serveSite(scope, { folder }), game);
    const session = await page.context().newCDPSession(page);
    await session.send("Performance.enable");
    sites.push({ page, session, time: 0 });
  }
  // The sites take turns, so that a busy machine hits them alike. The first round only warms them up.
  for (let round = 0; round <= rounds; round += 1) {
    for (const site of sites) {
      const time = await playRound(site);
      if (round > 0) site.time += time;
    }
  }
  printTimes("Main-thread time in a second of play", sites.map(({ time }) => (time * 60) / (rounds * framesARound)));
});
