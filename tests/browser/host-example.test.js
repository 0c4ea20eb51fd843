// The example host page drives the game from another origin.
import assert from "node:assert/strict";
import { join } from "node:path";
import test from "node:test";
import { root } from "../../scripts/lib/files.js";
import { openGame, serveSite, waitFor, waitForScreen } from "./support/index.js";

test("the example page starts a variant, hears its events, pauses it and reads its score", async (context) => {
  const game = await serveSite(context);
  const host = await serveSite(context, { folder: join(root, "examples/host") });
  const url = `${host.url}?game=${encodeURIComponent(game.url)}`;
  const { page } = await openGame(context, { site: host, url, origins: [game.origin], ready: false });
  const logged = (pattern) => waitFor(page, (text) => document.getElementById("log").textContent.match(text)?.[0], pattern);

  await page.getByRole("button", { name: "Start a narrow Sprint" }).click();
  const frame = page.frames()[1];
  await waitForScreen(frame, "play");
  await page.keyboard.press("Space");
  await logged("lock");
  await page.getByRole("button", { name: "Pause" }).click();
  await waitForScreen(frame, "paused");
  await page.getByRole("button", { name: "Read the score" }).click();

  const { score, board } = await frame.evaluate(() => window.crystalCascade.state());
  assert.equal(await logged("score: .*"), `score: ${score}`);
  assert.equal(board[0].length, 6);
});
