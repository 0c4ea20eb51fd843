// `music.js [FOLDER] [TUNE...]` renders each tune of the site in dist/ through the game's own audio graph, prints its
// levels, and leaves WAV files in FOLDER: one whole loop, and the opening with fewer layers and in danger.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { decibels, installOfflineAudio, level, peak, renderedChannels, sectionsOf, sharpestStep, stillGame } from "../../tests/browser/support/audio.js";
import { installFrameClock } from "../../tests/browser/support/frame-clock.js";
import { readSiteJson, serveSite } from "../../tests/browser/support/server.js";
import { benchmark } from "./run.js";

const rate = 32_000;
const openingSeconds = 6;
const [folder = "target/music", ...chosen] = process.argv.slice(2);
const between = (samples, from, to) => samples.subarray(Math.round(from * rate), Math.round(to * rate));

async function render(browser, site, seconds, games) {
  const page = await browser.newPage({ viewport: { width: 320, height: 180 }, serviceWorkers: "block" });
  await page.addInitScript(installFrameClock, 60);
  await page.addInitScript(installOfflineAudio, { seconds, rate });
  await page.goto(site.url);
  await page.locator("body[data-screen=title]").waitFor({ state: "attached" });
  await page.keyboard.press("F9");
  // The tune runs on through a restart, so each game takes over from the last.
  await page.evaluate(([waiting, each]) => {
    const begin = () => window.crystalCascade.start(waiting.shift());
    begin();
    while (window.crystalCascade.state().screen === "countdown") window.frameClock.jump(100);
    let due = each;
    return window.renderAudio((time) => {
      if (time < due || waiting.length === 0) return;
      begin();
      due += each;
    });
  }, [games, openingSeconds]);
  const channels = await renderedChannels(page);
  await page.close();
  return channels;
}

function writeWav(name, [left, right]) {
  const samples = Int16Array.from({ length: 2 * left.length }, (_, index) => (index % 2 ? right : left)[index >> 1] * 32_767);
  const words = (...numbers) => Buffer.from(Uint32Array.from(numbers).buffer);
  // Two numbers of 16 bits share a word: plain samples in 2 channels, and 4 bytes a frame at 16 bits a sample.
  const format = words(16, 0x2_0001, rate, 4 * rate, 0x10_0004);
  const parts = ["RIFF", words(36 + samples.byteLength), "WAVEfmt ", format, "data", words(samples.byteLength), samples.buffer];
  writeFileSync(join(folder, `${name}.wav`), Buffer.concat(parts.map((part) => Buffer.from(part))));
}

await benchmark(async (browser, scope) => {
  mkdirSync(folder, { recursive: true });
  const site = await serveSite(scope);
  console.log("| Tune | Loop, s | RMS | RMS of each section | Peak | Across the seam |\n|---|---|---|---|---|---|");
  for (const [name, tune] of Object.entries(readSiteJson("tuning/music.json").tunes)) {
    if (chosen.length > 0 && !chosen.includes(name)) continue;
    const sections = sectionsOf(tune);
    const loop = sections.at(-1).end;
    const whole = await render(browser, site, Math.ceil(loop + 3), [stillGame(name)]);
    writeWav(name, whole);
    const inDanger = stillGame(name, { board: Array(16).fill("X.........") });
    const games = [...[1, 2, 3, 4, 5].map((layers) => stillGame(name, { layers })), inDanger];
    writeWav(`${name}, layer by layer and in danger`, await render(browser, site, games.length * openingSeconds, games));

    const [left] = whole;
    const levels = sections.map(({ letter, start, end }) => `${letter} ${level(between(left, start, end)).toFixed(1)}`);
    const hasClick = sharpestStep(between(left, loop - 0.02, loop + 0.08)) > sharpestStep(between(left, 0, loop - 0.25));
    const seam = `${level(between(left, loop - 0.05, loop + 0.05)).toFixed(1)}, ${hasClick ? "A CLICK" : "no click"}`;
    const highest = decibels(Math.max(...whole.map(peak))).toFixed(1);
    console.log(`| ${name} | ${loop.toFixed(0)} | ${level(left).toFixed(1)} | ${[...new Set(levels)].join(", ")} | ${highest} | ${seam} |`);
  }
});
