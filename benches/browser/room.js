// The memory of two pages after an hour in one eight-seat room, on the game's clock. Six of the seats are the host's bots.
import assert from "node:assert/strict";
import { startPlayServer } from "../../tests/browser/support/brokers.js";
import { installFrameClock } from "../../tests/browser/support/frame-clock.js";
import { siteFolder } from "../../tests/browser/support/server.js";
import { keepNativeParts } from "./pages.js";
import { benchmark } from "./run.js";

const minutes = Number(process.env.MINUTES ?? 60);
const stepMilliseconds = 400;

/** Runs in the page. Shows one frame, and asks for another round when the last has ended. */
function step(milliseconds) {
  window.frameClock.stall(milliseconds);
  const { screen, match } = window.crystalCascade.state();
  if (match && !["countdown", "play"].includes(screen) && window.playsOn) window.crystalCascade.ready();
  return { screen, seats: match?.seats.length ?? 0 };
}

await benchmark(async (browser, scope) => {
  const pages = [];
  const open = async (address) => {
    const page = await browser.newPage({ viewport: { width: 960, height: 540 }, serviceWorkers: "block" });
    await page.addInitScript(keepNativeParts);
    await page.addInitScript(installFrameClock, 60);
    await page.goto(address);
    await page.waitForFunction(() => window.crystalCascade, undefined, { polling: 50 });
    // The stage is still drawn, but the browser need not put it on a screen, which would take most of the time.
    await page.evaluate(() => (document.getElementById("stage").style.visibility = "hidden"));
    pages.push(page);
    return page;
  };
  // The pages' clocks move together, or each would take the other for silent.
  const stepAll = (milliseconds) => Promise.all(pages.map((page) => page.evaluate(step, milliseconds)));
  const stepUntil = async (isDone) => {
    for (let tries = 0; !(await isDone(await stepAll(20))); tries += 1) assert.ok(tries < 2000, "the room filled");
  };

  const host = await open(await startPlayServer(scope, siteFolder));
  await host.evaluate(() => void window.crystalCascade.host({}).then((link) => (window.link = link)));
  await stepUntil(() => host.evaluate(() => window.link));
  await open(await host.evaluate(() => window.link));
  for (let seats = 2; seats <= 8; seats += 1) {
    if (seats > 2) await host.getByLabel("Add a bot").selectOption("2");
    await stepUntil((states) => states.every((state) => state.seats === seats));
  }

  await Promise.all(pages.map((page) => page.evaluate(() => (window.playsOn = true))));
  let [rounds, playedSteps, lastScreen] = [0, 0, ""];
  for (let minute = 1; minute <= minutes; minute += 1) {
    for (let time = 0; time < 60_000; time += stepMilliseconds) {
      const [, { screen, seats }] = await stepAll(stepMilliseconds);
      assert.equal(seats, 8, "everyone stayed");
      if (screen === "play") playedSteps += 1;
      if (screen === "play" && lastScreen !== "play") rounds += 1;
      lastScreen = screen;
    }
    if (![1, minutes / 2, minutes].includes(minute)) continue;
    const sizes = await Promise.all(pages.map((page) => page.evaluate(() => window.wasmMemory.buffer.byteLength / 2 ** 20)));
    const played = `${rounds} rounds, ${((playedSteps * stepMilliseconds) / 60_000).toFixed(0)} minutes of play`;
    console.log(`Wasm memory in a room after ${minute} minutes (${played}): host ${sizes[0].toFixed(1)} MiB, guest ${sizes[1].toFixed(1)}`);
  }
});
