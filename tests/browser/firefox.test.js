// The main path in the machine's own Firefox. Puppeteer drives it, because Playwright needs a patched build.
import assert from "node:assert/strict";
import test from "node:test";
import puppeteer from "puppeteer-core";
import { browserPath } from "../../scripts/lib/browsers.js";
import { dropUntilResults, serveSite, state, waitFor, waitForGame, waitForScreen } from "./support/index.js";

test("Firefox goes from the title to the results by keys alone, opens the replay, and then loads offline", async (context) => {
  const site = await serveSite(context);
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: browserPath("firefox"), timeout: 120_000 });
  context.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  const problems = [];
  page.on("pageerror", (error) => problems.push(String(error)));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));

  await page.goto(site.url);
  await waitForGame(page);
  for (const screen of ["title", "menu"]) {
    await waitForScreen(page, screen);
    await page.keyboard.press("Enter");
  }
  await waitForScreen(page, "play");
  await dropUntilResults(page);
  const { status, score } = await state(page);
  assert.equal(status, "toppedOut");
  assert.ok(score > 0);
  await page.evaluate(() => [...document.querySelectorAll("button")].find((button) => button.textContent === "REPLAY").click());
  await waitForScreen(page, "replay");
  assert.deepEqual(problems, []);

  await waitFor(page, () => document.documentElement.dataset.offline === "everything");
  site.setOnline(false);
  await page.reload();
  await waitForGame(page);
  assert.equal((await state(page)).screen, "title");
});
