// Seeded random keys, pointers, resizes and losses of focus, begun from each screen. Any error in the page fails it.
import assert from "node:assert/strict";
import test from "node:test";
import { jump, openGame, start, state } from "./support/index.js";

const steps = Number(process.env.STORM_STEPS ?? 25);
const keys = ["Enter", "Escape", "Tab", "Space", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "KeyZ", "KeyC", "KeyR", "KeyP", "KeyH", "Digit9", "Backspace", "Control+KeyZ"];
const sizes = [[360, 640], [640, 360], [900, 500], [120, 90], [1400, 400]];

function randomNumbers(seed) {
  let value = seed;
  return (count) => {
    value = (Math.imul(value, 1664525) + 1013904223) >>> 0;
    return Math.floor((value / 2 ** 32) * count);
  };
}

async function storm(page, below) {
  const pick = (items) => items[below(items.length)];
  const somewhere = () => [below(page.viewportSize().width), below(page.viewportSize().height)];
  const pressControl = () =>
    page.evaluate((choice) => {
      const controls = [...document.querySelectorAll("#screens :is(button, summary, input[type=checkbox])")];
      controls[choice % controls.length]?.click();
    }, below(1000));
  const moves = [
    () => page.keyboard.press(pick(keys)),
    () => page.keyboard.press(pick(keys)),
    () => page.keyboard[pick(["down", "up"])](pick(keys.slice(3, 8))),
    () => page.mouse.click(...somewhere()),
    () => page.touchscreen.tap(...somewhere()),
    pressControl,
    pressControl,
    () => jump(page, pick([1, 200, 4000, 30_000])),
    () => page.setViewportSize(((size) => ({ width: size[0], height: size[1] }))(pick(sizes))),
    () => page.evaluate((type) => window.dispatchEvent(new Event(type)), pick(["blur", "focus"])),
  ];
  for (let step = 0; step < steps; step += 1) {
    await pick(moves)();
    await jump(page, 16);
  }
  for (const key of keys.slice(3, 8)) await page.keyboard.up(key);
}

test("the game still plays after a storm on every screen", async (context) => {
  const initScript = () => (Element.prototype.requestFullscreen = () => Promise.resolve());
  const { page } = await openGame(context, { frameRate: 60, touch: true, initScript, viewport: { width: 640, height: 360 } });
  const below = randomNumbers(Number(process.env.STORM_SEED ?? 1));
  const press = (selector, index) => page.evaluate(([among, place]) => document.querySelectorAll(among)[place].click(), [selector, index]);
  const pause = async () => {
    await start(page, { mode: "marathon", variant: {} });
    await page.evaluate(() => window.crystalCascade.pause());
  };
  const menu = async () => {
    await pause();
    await page.getByRole("button", { name: "MENU" }).dispatchEvent("click");
  };
  const begunFrom = new Set();
  const stormHere = async () => {
    begunFrom.add((await state(page)).screen);
    await storm(page, below);
    assert.equal(await page.isVisible("#failure"), false, await page.textContent("#failure-message"));
  };

  await stormHere();
  for (const [open, buttons] of [[menu, ".links button"], [pause, ".choices button"]]) {
    await open();
    const count = await page.locator(buttons).count();
    await stormHere();
    for (let index = 0; index < count; index += 1) {
      await open();
      await press(buttons, index);
      await stormHere();
    }
  }
  await start(page, { mode: "zen", variant: {} });
  await stormHere();
  for (const screen of ["title", "menu", "countdown", "play", "paused", "results", "help", "settings"]) assert.ok(begunFrom.has(screen), screen);

  await start(page, { mode: "zen", variant: {} });
  await page.evaluate(() => document.activeElement.blur());
  await jump(page, 60_000);
  assert.ok((await state(page)).pieces > 0);
});
