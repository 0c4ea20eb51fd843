// The gallery, the power-on seed, and the powers under each way of steering them.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import test from "node:test";
import {
  advanceFrames, assertAccessible, installGamepad, jump, openGame, press, pressButtons, start, state, waitFor,
  waitForScreen, wellBox,
} from "./support/index.js";

const folder = new URL("../../tuning/variants/", import.meta.url);
const variantCount = readdirSync(folder).length;
const surge = JSON.parse(readFileSync(new URL("surge.json", folder), "utf8"));

function waitForCards(page, count = variantCount) {
  return waitFor(page, (wanted) => document.querySelectorAll(".card canvas").length === wanted, count);
}

async function openGallery(page, count) {
  await page.keyboard.press("Enter");
  await press(page, "MORE GAMES");
  await waitForCards(page, count);
}

test("the gallery fetches its files when it opens, draws each, and keeps the best of a game", async (context) => {
  const { page, site } = await openGame(context, { frameRate: 60 });
  const fetched = () => site.requests.filter((request) => request.path.includes("/variants/")).length;
  assert.equal(fetched(), 0);
  await openGallery(page);
  const pictures = await page.$$eval(".card canvas", (canvases) => canvases.map((canvas) => canvas.toDataURL()));
  assert.equal(new Set(pictures).size, variantCount);
  await assertAccessible(page);

  await press(page, "PLAY All Clear");
  await jump(page, 2000);
  for (const keys of [["KeyX", ...Array(4).fill("ArrowRight")], ["KeyX", "KeyX", "ArrowLeft"]]) {
    for (const key of [...keys, "Space"]) await page.keyboard.press(key);
    await jump(page, 1000);
  }
  await jump(page, 2000);
  assert.equal((await state(page)).status, "finished");
  await page.keyboard.press("Escape");
  await press(page, "MORE GAMES");
  assert.match(await page.locator(".card", { hasText: "All Clear" }).innerText(), /BEST 0:0\d/);
  assert.equal(fetched(), variantCount);

  await press(page, "REMIX Fives");
  await waitForScreen(page, "editor");
});

test("a file that fails is named on its own card, and can be tried again", async (context) => {
  const { page, site } = await openGame(context, { frameRate: 60, allowErrors: [/dig\.json/] });
  site.fail("tuning/variants/dig.json", 503);
  await openGallery(page, variantCount - 1);
  assert.match(await page.locator(".card .fault").innerText(), /dig\.json could not be loaded/);
  site.restore("tuning/variants/dig.json");
  await press(page, "TRY AGAIN");
  await waitForCards(page);
});

test("a game's modes open on its first, wherever the focus was on the menu before", async (context) => {
  const { page } = await openGame(context, { frameRate: 60 });
  await openGallery(page);
  await press(page, "MODES Chain Reaction");
  assert.match(await page.evaluate(() => document.activeElement.innerText), /^MARATHON/);
});

test("the menu offers Surge's power-on seed, and its help pictures the five powers", async (context) => {
  const { page } = await openGame(context, { frameRate: 60, viewport: { width: 360, height: 640 } });
  await openGallery(page);
  await press(page, "MODES Surge");
  await press(page, "HELP");
  const names = await page.locator(".powers h3").allInnerTexts();
  assert.deepEqual(names, ["4: FOUR ROWS", "F: BIRD", "S: SATELLITE", "16: WEIGHT", "B: BOMB"]);
  const pictures = await page.$$eval(".powers canvas", (canvases) => canvases.map((canvas) => canvas.toDataURL()));
  assert.equal(new Set(pictures).size, 5);
  await assertAccessible(page);

  await press(page, "BACK");
  await press(page, "POWER-ON SEED");
  await page.getByRole("button", { name: /^SURGE/ }).click();
  let dealt = "";
  await jump(page, 3100);
  for (let second = 0; second < 300 && dealt.length < 5; second += 1) {
    const { piece, pieces } = await state(page);
    if (piece && pieces === dealt.length) dealt += piece.kind;
    await jump(page, 1000);
  }
  assert.equal(dealt, "TSJZJ");
});

async function dragOneCell(page) {
  const cell = (await wellBox(page)).width / 10;
  const session = await page.context().newCDPSession(page);
  for (const [type, cells] of [["touchStart", 0], ["touchMove", 0.7], ["touchMove", 1.3], ["touchEnd"]]) {
    const touchPoints = type === "touchEnd" ? [] : [{ x: 150 + cells * cell, y: 300 }];
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await advanceFrames(page, 2);
  }
}

const devices = {
  keyboard: { right: (page) => page.keyboard.press("ArrowRight"), turn: (page) => page.keyboard.press("KeyX") },
  gamepad: { options: { initScript: installGamepad }, right: (page) => pressButtons(page, "Right"), turn: (page) => pressButtons(page, "A") },
  touch: { options: { touch: true }, right: dragOneCell, turn: (page) => page.touchscreen.tap(250, 300) },
};

/** What each figure leaves of one row when it is used a column to the right of where it starts. */
const outcomes = { F: [".....X....", ".XXXXXXXXX"], S: [".XXXX.XXXX"], 16: [".XXX...XXX"], B: [".XXX....XX"] };

for (const [name, device] of Object.entries(devices)) {
  test(`every figure is steered and used by ${name}`, async (context) => {
    const options = { frameRate: 60, viewport: { width: 360, height: 640 }, ...device.options };
    const { page } = await openGame(context, options);
    for (const [power, board] of Object.entries(outcomes)) {
      const winning = { board: [".XXXXXXXXX", "....XXXXXX"], marks: [{ column: 9, row: 0, power }] };
      await start(page, { variant: surge, queue: "IO", piece: { column: 0, row: -2 }, ...winning });
      await waitFor(page, () => (window.frameClock.jump(100), window.crystalCascade.state().figure));
      await device.right(page);
      await device.turn(page);
      await jump(page, 500);
      assert.deepEqual((await state(page)).board, board, power);
    }
  });
}
