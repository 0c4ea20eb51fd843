// The main path in the machine's own Firefox and WebKit, and the recorded games in all three engines.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import puppeteer from "puppeteer-core";
import { browserPath } from "../../scripts/lib/browsers.js";
import { root } from "../../scripts/lib/files.js";
import { cascade, dropUntilResults, openGame, serveSite, state, waitFor, waitForGame, waitForScreen } from "./support/index.js";
import { openWebKit } from "./support/webkit.js";

const folder = join(root, "tests/replay/recorded");
const recordedGames = readdirSync(folder).map((name) => {
  const code = readFileSync(join(folder, name), "utf8").trim();
  return { name, code, tick: JSON.parse(cascade(["verify", code])).tick, digest: Number(cascade(["verify", "--digest", code])) };
});

/** Puppeteer drives it, because Playwright needs a patched build. */
async function openFirefox(context) {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: browserPath("firefox"), timeout: 120_000 });
  context.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  return page;
}

/** Runs in the page. */
function noteProblems() {
  window.problems = [];
  addEventListener("error", (event) => window.problems.push(event.message));
  addEventListener("unhandledrejection", (event) => window.problems.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => window.problems.push(event.violatedDirective));
}

async function press(page, label) {
  await waitFor(page, (text) => {
    const button = [...document.querySelectorAll("button")].find((candidate) => candidate.textContent === text);
    button?.click();
    return Boolean(button);
  }, label);
}

async function playMainPath(page, site) {
  await page.goto(site.url);
  await waitForGame(page);
  await page.evaluate(noteProblems);
  for (const screen of ["title", "menu"]) {
    await waitForScreen(page, screen);
    await page.keyboard.press("Enter");
  }
  await waitForScreen(page, "play");
  await dropUntilResults(page);
  const { status, score } = await state(page);
  assert.equal(status, "toppedOut");
  assert.ok(score > 0);
  await press(page, "REMIX");
  await waitForScreen(page, "editor");
  await page.keyboard.press("Escape");
  await press(page, "REPLAY");
  await waitForScreen(page, "replay");
  assert.deepEqual(await page.evaluate(() => window.problems), []);
}

async function compareDigests(page) {
  assert.ok(recordedGames.length >= 20);
  for (const { name, code, tick, digest } of recordedGames) {
    await page.evaluate((hash) => (location.hash = hash), `r=${code}`);
    // A link can take several frames to open, and until then the slider is missing or is the last replay's.
    await waitFor(page, (wanted) => {
      const slider = document.querySelector("input[aria-label=Position]");
      if (!slider) return false;
      slider.value = wanted.tick;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
      window.frameClock?.jump(20);
      return window.crystalCascade.state().tick === wanted.tick && window.crystalCascade.digest() === wanted.digest;
    }, { name, tick, digest });
  }
}

test("Chromium plays the recorded games as the native engine does", async (context) => {
  await compareDigests((await openGame(context, { frameRate: 60, viewport: { width: 640, height: 360 } })).page);
});

test("WebKit goes from the title to the results by keys alone, and plays the recorded games alike", async (context) => {
  const page = await openWebKit(context);
  await playMainPath(page, await serveSite(context));
  await compareDigests(page);
});

test("Firefox does the same, and then loads offline", async (context) => {
  const [page, site] = [await openFirefox(context), await serveSite(context)];
  const errors = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await playMainPath(page, site);
  await compareDigests(page);
  assert.deepEqual(errors, []);

  await waitFor(page, () => document.documentElement.dataset.offline === "everything");
  site.setOnline(false);
  await page.goto(site.url);
  await waitForGame(page);
  assert.equal((await state(page)).screen, "title");
});
