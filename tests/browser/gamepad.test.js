import assert from "node:assert/strict";
import test from "node:test";
import {
  advance, assertAccessible, button, changePad, column, installGamepad, jump, openGame, openSettings, pressButtons,
  screenOf, setButton, start, startBirdGame, state,
} from "./support/index.js";

const options = { frameRate: 60, viewport: { width: 800, height: 600 }, initScript: installGamepad };
const focusedName = (page) => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);

/** Goes one way until the focus is on the control, and fails if it never is. */
async function walk(page, direction, name) {
  for (let steps = 0; steps < 30 && !name.test(await focusedName(page)); steps += 1) await pressButtons(page, direction);
  assert.match(await focusedName(page), name);
}

test("a whole game by gamepad alone, from the title back to the menu", async (context) => {
  // A well four wide, in which each I is a line, keeps the game short.
  const variant = {
    wellLayout: { columns: 4 },
    pieceKinds: Object.fromEntries([..."OTSZJL"].map((kind) => [kind, null])),
    modes: { sprint: { goalLines: 3 } },
  };
  const { page } = await openGame(context, { ...options, files: { "site.json": (site) => (site.variant = variant) } });
  await pressButtons(page, "A");
  await walk(page, "Down", /^SPRINT/i);
  await pressButtons(page, "A");
  await jump(page, 3100);
  await pressButtons(page, "Start");
  assert.equal(await screenOf(page), "paused");
  await pressButtons(page, "B");
  await jump(page, 3100);
  await pressButtons(page, "LB", "A");
  const { hold, piece } = await state(page);
  assert.deepEqual([hold, piece.rotation], ["I", "right"]);
  await pressButtons(page, "X");
  for (let line = 0; line < 3; line += 1) {
    await pressButtons(page, "Up");
    await jump(page, 500);
  }
  await jump(page, 2000);
  const { screen, status, lines } = await state(page);
  assert.deepEqual([screen, status, lines], ["results", "finished", 3]);
  await walk(page, "Right", /^MENU/);
  await pressButtons(page, "A");
  assert.equal(await screenOf(page), "menu");
});

test("the pad reaches the handling's controls, and its live well", async (context) => {
  const { page } = await openGame(context, options);
  await openSettings(page, "HANDLING");
  await walk(page, "Down", /DAS slider/);
  await setButton(page, "Right", 1);
  await jump(page, 410);
  await setButton(page, "Right", 0);
  assert.equal(await page.getByRole("textbox", { name: "DAS", exact: true }).inputValue(), "152");
  await walk(page, "Down", /RESET HANDLING/);
  await walk(page, "Right", /Live well/);
  await pressButtons(page, "A", "Left", "B");
  assert.match(await focusedName(page), /Live well/);
  await pressButtons(page, "Start", "B");
  assert.equal(await screenOf(page), "menu");
});

test("a roll across the d-pad does not drop, and Up alone drops once", async (context) => {
  const { page } = await openGame(context, options);
  await start(page, { queue: "TT" });
  await pressButtons(page, "Left");
  await setButton(page, "Up", 1);
  await advance(page, 17);
  await page.evaluate(() => Object.assign(window.pad.buttons[12], { value: 0, pressed: false }));
  await pressButtons(page, "Right");
  await jump(page, 150);
  assert.deepEqual([(await state(page)).pieces, await column(page)], [0, 3]);
  await setButton(page, "Up", 1);
  for (const wait of [100, 100, 500]) await jump(page, wait);
  assert.equal((await state(page)).pieces, 1);
});

test("plugging in works in mid-game, and unplugging pauses and lets go", async (context) => {
  const { page } = await openGame(context, options);
  await page.evaluate(() => (window.pad.connected = false));
  await start(page, { queue: "T" });
  await changePad(page, { connected: true, axes: [0.15, 0.15, 0, 0] });
  await changePad(page, { axes: [-1, 0, 0, 0] });
  assert.deepEqual([await screenOf(page), await column(page)], ["play", 2]);
  await changePad(page, { connected: false });
  assert.equal(await screenOf(page), "paused");
  await page.keyboard.press("Escape");
  await jump(page, 3500);
  assert.deepEqual([await screenOf(page), await column(page)], ["play", 2]);
});

test("rebinding ignores a resting stick, tells a one-axis d-pad's directions apart, and takes a trigger", async (context) => {
  const { page } = await openGame(context, options);
  const hatAt = (level) => changePad(page, { mapping: "", axes: [0.15, 0, level] });
  await hatAt(9 / 7);
  await openSettings(page, "GAMEPAD");
  const directions = [["Mute", -1, "↑"], ["Hint", -3 / 7, "→"], ["Undo", 1 / 7, "↓"], ["Redo", 5 / 7, "←"]];
  for (const [command, level, arrow] of directions) {
    await button(page, `Add a binding for ${command}`).click();
    for (const next of [9 / 7, level, 9 / 7]) await hatAt(next);
    assert.equal(await button(page, `Remove D-pad ${arrow} from ${command}`).count(), 1);
  }
  await button(page, "Add a binding for Hold").click();
  await jump(page, 5100);
  assert.equal(await page.getByText("Press a button", { exact: true }).count(), 0, "the wait for a button runs out");
  await button(page, "Add a binding for Turn clockwise").click();
  await pressButtons(page, "RT");
  await page.getByLabel("Stick dead zone").fill("0.8");
  await assertAccessible(page);

  await start(page, { queue: "T" });
  for (const level of [0, 0.55, 0.48, 0.6, 1, 0]) await setButton(page, "RT", level);
  await changePad(page, { axes: [0.7, 0, 9 / 7] });
  assert.deepEqual([(await state(page)).piece.rotation, await column(page)], ["right", 4]);
});

test("the pad steers the bird", async (context) => {
  const { page } = await openGame(context, options);
  await startBirdGame(page);
  await setButton(page, "Down", 1);
  await jump(page, 500);
  await setButton(page, "Down", 0);
  for (const wait of [500, 500, 1000]) await jump(page, wait);
  const before = await column(page);
  await pressButtons(page, "Left", "A");
  assert.deepEqual([await column(page), (await state(page)).figure.crystals.length], [before - 1, 1]);
});

test("a browser that refuses to list gamepads still plays", async (context) => {
  const refuse = () => (navigator.getGamepads = () => { throw new DOMException("Not allowed", "SecurityError"); });
  const { page } = await openGame(context, { ...options, initScript: refuse });
  await start(page, { queue: "T" });
  await page.keyboard.press("Space");
  assert.equal((await state(page)).pieces, 1);
});

/** Runs in the page, after `installGamepad`. */
function listPadTwiceAndWatch() {
  navigator.getGamepads = () => [{ ...window.pad, id: "The same pad", index: 0, mapping: "" }, window.pad];
  window.seen = { locks: 0, audioContexts: 0 };
  const request = async () => {
    window.seen.locks += 1;
    return { release: () => (window.seen.locks -= 1) };
  };
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.seen.audioContexts += 1;
    }
  };
}

test("a pad alone has its own prompt, starts the sound and keeps the screen on; listed twice, it acts once", async (context) => {
  const { page } = await openGame(context, { ...options, initScript: [installGamepad, listPadTwiceAndWatch] });
  await advance(page, 20);
  assert.equal(await page.locator(".prompt").innerText(), "PRESS A");
  await pressButtons(page, "A");
  assert.equal(await screenOf(page), "menu");
  await start(page, { queue: "T" });
  await pressButtons(page, "Left");
  assert.equal(await column(page), 2);
  assert.deepEqual(await page.evaluate(() => window.seen), { locks: 1, audioContexts: 1 });
  await pressButtons(page, "Start");
  assert.deepEqual([await screenOf(page), await page.evaluate(() => window.seen.locks)], ["paused", 0]);
});
