// What only a browser can show of coming back: a reload, Back, a stall, translation, and the daily game's result.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import {
  advance, assertAccessible, cascade, dropUntilResults, jump, openGame, press, stall, start, state, waitFor,
  waitForGame, waitForScreen,
} from "./support/index.js";

const back = (page) => page.evaluate(() => history.back());
const fragment = (page) => page.evaluate(() => location.hash);

test("after a reload Enter continues the game, and a stall pauses it where it was", async (context) => {
  const { page } = await openGame(context, { frameRate: 10 });
  await start(page, { level: 15 });
  for (const key of ["ArrowLeft", "Space", "Space"]) {
    await page.keyboard.press(key);
    await advance(page, 200);
  }
  const { board, score } = await state(page);
  await stall(page, 3_600_000);
  assert.deepEqual(await state(page).then((now) => [now.screen, now.board]), ["paused", board]);

  await page.reload();
  await waitForGame(page);
  await page.keyboard.press("Enter");
  await assertAccessible(page);
  await page.keyboard.press("Enter");
  assert.deepEqual(await state(page).then((now) => [now.screen, now.board, now.score]), ["countdown", board, score]);
});

test("Back closes a panel, pauses a game and leaves a replay, whose address then goes", async (context) => {
  const { page, site } = await openGame(context, { frameRate: 10 });
  await page.keyboard.press("Enter");
  await press(page, "SETTINGS");
  await back(page);
  await waitForScreen(page, "menu");
  await start(page);
  await back(page);
  await waitForScreen(page, "paused");
  await press(page, "END GAME");
  await press(page, "SHARE");
  const link = await page.getByRole("textbox").inputValue();
  await back(page);
  await waitForScreen(page, "results");

  await page.goto("about:blank");
  await page.goto(link);
  await waitForScreen(page, "replay");
  assert.match(await fragment(page), /^#r=/);
  await back(page);
  await waitForScreen(page, "menu");
  assert.equal(page.url(), site.url);
  await press(page, "HELP");
  await press(page, "BACK");
  await back(page);
  await page.waitForURL("about:blank");
});

test("text that the browser has translated is still brought up to date, and a name keeps its direction", async (context) => {
  const variant = { about: { name: "שלום 2!", author: "עולם" } };
  const { page } = await openGame(context, { frameRate: 10, hash: cascade(["link", "-"], variant) });
  const [first, last] = await page.locator("#screens h1").evaluate((title) =>
    [0, title.textContent.length - 1].map((place) => {
      const range = new Range();
      range.setStart(title.firstChild, place);
      range.setEnd(title.firstChild, place + 1);
      return range.getBoundingClientRect().left;
    }),
  );
  assert.ok(last < first, "the mark that ends the name stands on its left");

  await press(page, "BACK");
  await page.locator("output").evaluate((level) => {
    const translated = document.createElement("font");
    translated.textContent = "un";
    level.firstChild.replaceWith(translated);
  });
  await press(page, "Higher start level");
  assert.equal(await page.locator("output").innerText(), "2");
});

test("the daily game deals by the UTC date, and its result is copied and saved as a picture", async (context) => {
  const options = { frameRate: 10, timezoneId: "Pacific/Kiritimati", permissions: ["clipboard-read", "clipboard-write"] };
  const { page } = await openGame(context, options);
  await page.evaluate(() => (Date.now = () => Date.UTC(2026, 0, 8, 23, 30)));
  await page.keyboard.press("Enter");
  await press(page, "DAILY");
  await press(page, "PLAY");
  await jump(page, 3100);
  const native = JSON.parse(cascade(["simulate", "-"], { variant: "chains", mode: "ultra", seed: 20260108 }));
  assert.deepEqual((await state(page)).queue, native.queue);
  await dropUntilResults(page);
  await press(page, "TODAY'S RESULT");
  await assertAccessible(page);
  await press(page, "COPY RESULT");
  await waitFor(page, () => document.body.innerText.includes("Copied"));
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /daily #8\n.*\n.*\nRace it: .*#r=/);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "SAVE PICTURE")]);
  const picture = readFileSync(await download.path());
  assert.deepEqual([picture.readUInt32BE(16), picture.readUInt32BE(20)], [1200, 630]);
});

test("down goes through one place's stages on the Descent's staggered map", async (context) => {
  const { page } = await openGame(context, { frameRate: 10 });
  await page.keyboard.press("Enter");
  await press(page, /^THE DESCENT/);
  await page.locator(".stage:focus").waitFor();
  const numbers = [];
  for (let step = 0; step < 4; step += 1) {
    await page.keyboard.press("ArrowDown");
    numbers.push(parseInt(await page.locator(".stage:focus").innerText(), 10));
  }
  assert.deepEqual(numbers, [2, 3, 4, 5]);
});
