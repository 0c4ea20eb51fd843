// When sound starts and stops, with the browser's real audio clock.
import assert from "node:assert/strict";
import test from "node:test";
import { installAudioLog } from "./support/audio.js";
import { advance, assertAccessible, dropUntilResults, jump, openGame, start, state, waitFor, waitForGame } from "./support/index.js";

const viewport = { width: 640, height: 360 };
const open = (context, options) => openGame(context, { frameRate: 60, viewport, initScript: installAudioLog, ...options });
const notesStarted = (page) => page.evaluate(() => window.audioLog.starts.length);

/** Shows frames, without moving the game's time, until the audio context is in this state. */
function waitForAudio(page, wanted) {
  return waitFor(page, (state) => window.frameClock.jump(0) && window.audioLog.contexts[0]?.state === state, wanted);
}

async function waitForNotes(page) {
  await waitFor(page, (count) => window.frameClock.jump(0) && window.audioLog.starts.length > count, await notesStarted(page));
}

test("a first gesture after ten seconds starts the sound then, with no backlog", async (context) => {
  const { page } = await open(context);
  await start(page, { mode: "zen", variant: { modes: { zen: { fallSeconds: 0.02 } } } });
  for (let second = 0; second < 10; second += 1) await jump(page, 1000);
  assert.ok((await state(page)).pieces > 3, "there was something to hear");
  assert.equal(await page.evaluate(() => window.audioLog.contexts.length), 0);

  await page.keyboard.press("F9");
  const delays = await waitFor(page, () => window.frameClock.jump(0) && window.audioLog.starts.length && window.audioLog.starts);
  assert.ok(delays.length < 20, `${delays.length} oscillators at once`);
  assert.ok(delays.every((delay) => delay < 0.5));
});

test("a tap starts the sound, and Esc does not try to", async (context) => {
  const { page } = await open(context, { touch: true });
  await page.keyboard.press("Escape");
  assert.equal(await page.evaluate(() => window.audioLog.contexts.length), 0);
  await page.touchscreen.tap(320, 180);
  await waitForNotes(page);
});

for (const [name, initScript] of [
  ["has no Web Audio", () => delete window.AudioContext],
  ["refuses an audio context", () => (window.AudioContext = class { constructor() { throw new Error("No device"); } })],
  ["cannot make a note", () => (BaseAudioContext.prototype.createOscillator = () => { throw new Error("Out of memory"); })],
]) {
  test(`the game runs in a browser that ${name}`, async (context) => {
    const { page } = await open(context, { initScript });
    await start(page, { mode: "marathon" });
    await dropUntilResults(page);
    assert.ok((await state(page)).score > 0);
  });
}

test("a pause and a hidden tab stop the audio thread, and play starts it again", async (context) => {
  const { page } = await open(context);
  await start(page, { mode: "marathon" });
  await page.keyboard.press("ArrowLeft");
  await waitForNotes(page);
  await page.evaluate(() => window.crystalCascade.pause());
  await waitForAudio(page, "suspended");
  const started = await notesStarted(page);
  await advance(page, 500);
  assert.equal(await notesStarted(page), started);

  await page.evaluate(() => window.crystalCascade.resume());
  await waitForAudio(page, "running");
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await waitFor(page, () => window.audioLog.contexts[0].state === "suspended");
});

test("200 restarts leave the audio graph as it was", async (context) => {
  const { page } = await open(context);
  const restartAndRest = async (times) => {
    await page.evaluate(() => window.crystalCascade.start({}));
    await waitForAudio(page, "running");
    await page.evaluate((count) => {
      for (let game = 0; game < count; game += 1) {
        window.crystalCascade.start({ variant: { logic: { countDown: { countdownSeconds: 0 } } } });
        window.frameClock.jump(20);
      }
      window.crystalCascade.pause();
    }, times);
    await waitForAudio(page, "suspended");
    return page.evaluate(() => [window.audioLog.contexts.length, window.audioLog.wired.size]);
  };
  await page.keyboard.press("F9");
  const before = await restartAndRest(1);
  const started = await notesStarted(page);
  assert.deepEqual(await restartAndRest(200), before);
  assert.ok((await notesStarted(page)) > started + 200);
});

test("the volumes and the mute are kept between visits, and M lifts the mute", async (context) => {
  const { page } = await open(context, { viewport: { width: 1280, height: 720 } });
  const openSoundSettings = async () => {
    await page.keyboard.press("Enter");
    await page.getByRole("button", { name: "SETTINGS" }).click();
    await page.getByRole("button", { name: "SOUND" }).click();
  };
  await openSoundSettings();
  await page.getByRole("slider", { name: "Music" }).fill("0.25");
  await page.getByRole("switch", { name: "Mute" }).click();
  await assertAccessible(page);
  await page.reload();
  await waitForGame(page);
  await openSoundSettings();
  assert.equal(await page.getByRole("slider", { name: "Music" }).inputValue(), "0.25");
  await waitForAudio(page, "suspended");
  assert.equal(await notesStarted(page), 0);
  await page.keyboard.press("KeyM");
  await waitForNotes(page);
});
