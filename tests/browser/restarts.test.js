import assert from "node:assert/strict";
import test from "node:test";
import { openGame, start } from "./support/index.js";
import { growthOverRestarts } from "./support/restarts.js";

test("200 restarts leave no DOM node, listener or audio node behind", async (context) => {
  const { page } = await openGame(context, { frameRate: 60, viewport: { width: 640, height: 360 } });
  await page.keyboard.press("Enter");
  await start(page, { variant: { logic: { countDown: { countdownSeconds: 0 } } }, mode: "zen" });
  const { before, after } = await growthOverRestarts(page, 200);
  for (const name of Object.keys(before)) {
    assert.ok(before[name] > 0, `there are ${name} to count`);
    assert.ok(after[name] <= before[name], `${name} grew from ${before[name]} to ${after[name]}`);
  }
});
