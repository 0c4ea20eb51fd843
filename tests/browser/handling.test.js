import assert from "node:assert/strict";
import test from "node:test";
import {
  advance, assertAccessible, button, column, field, jump, openGame, openSettings, start, state, waitForGame,
} from "./support/index.js";

const options = { frameRate: 30, viewport: { width: 900, height: 600 } };

async function hold(page, key, milliseconds) {
  await page.keyboard.down(key);
  await advance(page, milliseconds);
  await page.keyboard.up(key);
}

test("typed handling is exact, lasts, and survives a variant unless that locks it", async (context) => {
  const { page } = await openGame(context, options);
  await openSettings(page, "HANDLING");
  await field(page, "DAS").fill("70");
  await field(page, "ARR").fill("0");
  await field(page, "Soft drop").fill("instant");
  await page.getByLabel("Countdown").fill("0.5");
  await page.reload();
  await waitForGame(page);

  await page.evaluate(() => window.crystalCascade.start({ variant: { wellLayout: { columns: 12 } }, queue: "T" }));
  await jump(page, 500);
  assert.equal((await state(page)).screen, "play");
  await hold(page, "ArrowRight", 65);
  assert.equal(await column(page), 5);
  await hold(page, "ArrowRight", 75);
  assert.equal(await column(page), 9);
  await page.keyboard.press("ArrowDown");
  assert.equal(Math.min(...(await state(page)).piece.cells.map((cell) => cell[1])), 0);

  await start(page, { variant: { lockHandling: true }, queue: "T" });
  await hold(page, "ArrowRight", 75);
  assert.equal(await column(page), 4);
  await page.keyboard.press("Escape");
  await openSettings(page, "HANDLING");
  assert.equal(await page.getByText("This variant locks its own handling").count(), 1);
  assert.equal(await field(page, "DAS").inputValue(), "70");
});

test("the menu says when a variant locks handling", async (context) => {
  const { page } = await openGame(context, { ...options, hash: "v=surge" });
  await button(page, "BACK").click();
  assert.equal((await state(page)).screen, "menu");
  assert.match(await page.locator("#screens").textContent(), /own handling/);
});

test("a preset reads in every form, and the strip draws it", async (context) => {
  const { page } = await openGame(context, options);
  await openSettings(page, "HANDLING");
  await page.getByLabel(/^Preset/).selectOption("nes");
  await page.getByLabel("Input lag").check();
  await page.getByLabel("DAS unit").selectOption("frames");
  await page.getByLabel("DAS counted").selectOption("inclusive");
  await page.getByLabel("ARR unit").selectOption("Hz");
  await page.getByLabel("First four shifts").selectOption("gameboy");
  assert.deepEqual([await field(page, "DAS").inputValue(), await field(page, "ARR").inputValue()], ["17", "10.02"]);
  assert.deepEqual(await page.locator(".forms li").allTextContents(), [
    "17 frames, 283 msinclusive", "16 frames, 266 mshalf-inclusive", "15 frames, 250 msexclusive", "100 ms", "6 frames", "10.02 Hz",
  ]);
  assert.deepEqual(await page.locator(".track small").allTextContents(), ["frames 2, 18, 24, 30", "frames 3, 26, 35, 44"]);

  await field(page, "DAS").fill("11");
  assert.equal(await page.locator(".track small").first().textContent(), "frames 2, 12, 18, 24");
  await button(page, "RESET HANDLING").click();
  await field(page, "DAS").fill("soon");
  await page.keyboard.press("ArrowDown");
  assert.equal(await field(page, "DAS").inputValue(), "soon");
  assert.match(await page.locator("#screens [role=alert]").textContent(), /from 1 to 301 frames/);
  await assertAccessible(page);
});

/** Runs in the page: the middle of the live well's bright pixels in its upper half, from 0 to 1. */
function middleOfPiece() {
  const well = document.querySelector("[data-live-well]");
  const copy = new OffscreenCanvas(50, 50).getContext("2d");
  copy.drawImage(well, 0, 0, 50, 50);
  const { data } = copy.getImageData(0, 0, 50, 25);
  const isVivid = (pixel) => Math.max(...data.slice(pixel * 4, pixel * 4 + 3)) - Math.min(...data.slice(pixel * 4, pixel * 4 + 3)) > 110;
  const columns = [...Array(50 * 25).keys()].filter(isVivid).map((pixel) => (pixel % 50) / 50);
  return columns.reduce((sum, next) => sum + next, 0) / columns.length;
}

test("the live well plays a change at once, and Escape leaves it", async (context) => {
  const { page } = await openGame(context, options);
  await openSettings(page, "HANDLING");
  await field(page, "DAS").fill("20");
  await field(page, "ARR").fill("0");
  await advance(page, 100);
  await page.locator("[data-live-well]").click();
  await hold(page, "ArrowLeft", 70);
  assert.ok((await page.evaluate(middleOfPiece)) < 0.3);
  await hold(page, "ArrowRight", 70);
  assert.ok((await page.evaluate(middleOfPiece)) > 0.7);
  await page.keyboard.press("Escape");
  assert.equal((await state(page)).screen, "settings");
  await page.keyboard.press("Escape");
  assert.equal((await state(page)).screen, "menu");
});
