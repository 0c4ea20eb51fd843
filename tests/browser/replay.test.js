import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import {
  advance, assertAccessible, button, cascade, dropUntilResults, jump, openGame, scratchFolder, stagePixels, start,
  state, waitFor, waitForGame, waitForScreen, wellBox,
} from "./support/index.js";

const frame = { frameRate: 60, viewport: { width: 640, height: 400 } };
const phone = { frameRate: 60, viewport: { width: 360, height: 640 }, touch: true };

async function play(page, keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await jump(page, 170);
  }
}

function ending({ status, tick, score, lines, pieces, board }) {
  return { status, tick, score, lines, pieces, board };
}

function position({ board, queue, hold, score, piece }) {
  return { board, queue, hold, score, kind: piece.kind };
}

async function sharedLink(page) {
  await button(page, "SHARE").click();
  return page.locator("#shared-text").inputValue();
}

test("a finished game's link verifies natively, and a friend seeks in it, takes over and races", async (context) => {
  const { page, site } = await openGame(context, frame);
  await start(page, { variant: { modes: { sprint: { goalLines: 2 } } }, mode: "sprint", seed: 5, queue: "OOOOOT" });
  const [left, right] = ["ArrowLeft", "ArrowRight"];
  await play(page, [left, left, left, left, "Space", left, left, "Space", "Space", right, right, "Space"]);
  await page.keyboard.down(right);
  await jump(page, 400);
  await page.keyboard.up(right);
  await play(page, ["Space"]);
  await jump(page, 2000);
  const played = await state(page);
  assert.equal(played.status, "finished");
  const link = await sharedLink(page);
  assert.deepEqual(ending(JSON.parse(cascade(["verify", link]))), ending(played));

  const { page: friend } = await openGame(context, { ...frame, site, hash: new URL(link).hash });
  await waitForScreen(friend, "replay");
  await assertAccessible(friend);
  const slider = friend.getByRole("slider", { name: "Position" });
  await slider.fill(String(played.tick));
  assert.deepEqual(ending(await state(friend)), ending(played));
  assert.equal(await sharedLink(friend), link);
  await friend.keyboard.press("Escape");

  await slider.fill("0");
  await button(friend, "Next piece").click();
  await slider.press("ArrowRight");
  assert.deepEqual((await state(friend)).board, ["OOOO......", "OOOO......"]);
  await button(friend, "TAKE OVER").click();
  await jump(friend, 3100);
  await play(friend, [left, left, "Space"]);
  assert.deepEqual((await state(friend)).board, ["..OO......", "..OO......", "OOOO......", "OOOO......"]);

  await friend.reload();
  await waitForScreen(friend, "replay");
  await button(friend, "RACE").click();
  await jump(friend, 3100);
  assert.deepEqual((await state(friend)).queue.slice(0, 5), ["O", "O", "O", "O", "T"]);
  // The lower middle of the rival's box lies within its well, where no mote can pass.
  const { left: x, top: y, width, height } = await wellBox(friend, "rival");
  const picture = async () => String(await stagePixels(friend, [x + width * 0.3, y + height * 0.6, width * 0.4, height * 0.25]));
  const before = await picture();
  await jump(friend, played.tick / 2);
  assert.notEqual(await picture(), before);
  await jump(friend, played.tick);
  await dropUntilResults(friend);
  await friend.getByText(/Your rival won with 0:0\d\.\d{3}/).waitFor();
});

test("the bot's native replay plays to the same end in the page, and a cut one says so", async (context) => {
  const file = join(scratchFolder(context), "game.txt");
  const native = JSON.parse(cascade(["bot", "--variant", "surge", "--seed", "9", "--pieces", "12", "--replay", file]));
  const { page } = await openGame(context, { ...frame, hash: `r=${readFileSync(file, "utf8").slice(0, -20)}` });
  await page.getByText(/replay code is cut short/).waitFor();

  const choosing = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: /FILE/ }).click();
  await (await choosing).setFiles(file);
  await waitForScreen(page, "replay");
  await page.getByLabel("Speed").selectOption("8");
  await waitFor(page, () => {
    window.frameClock.jump(500);
    return document.querySelector("[aria-label=Play]");
  });
  assert.deepEqual(ending(await state(page)), ending(native));
});

test("on a phone, a game is kept through a reload, charted, watched and raced", async (context) => {
  const { page } = await openGame(context, phone);
  await page.getByText("TAP TO PLAY").tap();
  await page.getByRole("button", { name: /^MARATHON/ }).tap();
  await jump(page, 3100);
  const { queue } = await state(page);
  await dropUntilResults(page);
  const played = await state(page);

  await page.reload();
  await waitForGame(page);
  await page.getByText("TAP TO PLAY").tap();
  await button(page, "TOOLS").tap();
  await button(page, "REPLAYS").tap();
  await assertAccessible(page);
  await page.getByRole("button", { name: `MARATHON ${played.score}` }).tap();
  await page.getByRole("slider").fill(String(played.tick));
  assert.deepEqual(ending(await state(page)), ending(played));
  await button(page, "BACK").tap();
  await button(page, "PROGRESS").tap();
  assert.equal(await page.locator(".history polyline").count(), 1);
  await assertAccessible(page);
  await button(page, "BESTS").tap();
  await button(page, "RACE").tap();
  await jump(page, 3100);
  assert.deepEqual((await state(page)).queue, queue);
  assert.ok(await page.locator(".rival").isVisible());
});

test("with hard drop bound to Z, Ctrl+Z only undoes, back past the first hold", async (context) => {
  const { page } = await openGame(context, frame);
  await page.keyboard.press("Enter");
  await button(page, "SETTINGS").click();
  await button(page, "KEYS").click();
  await button(page, "Add a binding for Hard drop").click();
  await page.keyboard.press("KeyZ");
  await start(page, { seed: 3 });
  const first = position(await state(page));
  await play(page, ["KeyC", "KeyZ"]);
  const second = await state(page);
  assert.equal(second.pieces, 1);
  await play(page, ["Control+KeyZ"]);
  assert.deepEqual(position(await state(page)), first);
  await play(page, ["Control+KeyY"]);
  assert.deepEqual(position(await state(page)), position(second));
  await dropUntilResults(page);
  assert.equal(await page.getByText("NEW BEST").count(), 0);
});

test("a position is painted by touch and by keys, sent as a link, and coached", async (context) => {
  const { page, site } = await openGame(context, phone);
  await page.getByText("TAP TO PLAY").tap();
  await button(page, "TOOLS").tap();
  await button(page, "PRACTICE").tap();
  await button(page, "SPRINT 40").tap();
  await button(page, "TOOLS").tap();
  await advance(page, 50);
  const well = await page.locator(".paint-surface").boundingBox();
  const floor = well.y + well.height - 3;
  await page.mouse.move(well.x + 3, floor);
  await page.mouse.down();
  await page.mouse.move(well.x + well.width * 0.55, floor);
  await page.mouse.up();
  await page.touchscreen.tap(well.x + well.width * 0.15, floor);
  await page.locator(".paint-surface").focus();
  for (const key of ["ArrowUp", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  const board = ["X.........", "X.XXXX...."];
  assert.deepEqual((await state(page)).board, board);
  await page.getByLabel("Queue").fill("oq");
  await page.getByText(/not one of the kinds/).waitFor();
  await page.getByLabel("Queue").fill("o t");
  await page.getByLabel("Gravity").tap();
  await assertAccessible(page);
  const link = await sharedLink(page);

  const { page: friend } = await openGame(context, { ...frame, site, hash: new URL(link).hash });
  await waitForScreen(friend, "practice");
  await friend.getByLabel("Finesse").selectOption("retry");
  await button(friend, "PLAY").click();
  await jump(friend, 30_000);
  await play(friend, ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight", "Space"]);
  await friend.getByText("3 wasted").waitFor();
  await assertAccessible(friend);
  const again = await state(friend);
  assert.deepEqual([again.board, again.piece.kind, again.queue[0]], [board, "O", "T"]);
  await play(friend, ["Space"]);
  await button(friend, "UNDO").click();
  await play(friend, ["Space", "Space"]);
  assert.equal((await state(friend)).pieces, 2, "a click on UNDO leaves Space to the game");
});
