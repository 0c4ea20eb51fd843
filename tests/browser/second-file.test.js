// The second WebAssembly file: a first game does without it, and everything else waits for it. Needs `scripts/build`.
import assert from "node:assert/strict";
import test from "node:test";
import { cascade, dropUntilResults, jump, openGame, readSiteJson, serveSite, state } from "./support/index.js";
import { waitFor, waitForFailure, waitForGame, waitForScreen } from "./support/index.js";

const secondFile = readSiteJson("release.json").files.find((path) => path.startsWith("more-"));
assert.ok(secondFile, "This site is not split. Build it with scripts/build, without --quick.");

const viewport = { width: 640, height: 360 };
const isFetched = (site) => site.requests.some(({ path }) => path === secondFile);
const click = (page, name) => page.getByRole("button", { name, exact: true }).click();

async function openWithoutSecondFile(context, options) {
  const site = await serveSite(context);
  site.fail(secondFile, 404);
  return openGame(context, { site, viewport, frameRate: 60, allowErrors: [/Failed to load resource/], ...options });
}

async function startByKeys(page) {
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await jump(page, 3100);
  await waitForScreen(page, "play");
}

test("a whole game, its pause, its best and its stored replay need only the first file", async (context) => {
  const { page, site } = await openWithoutSecondFile(context);
  await startByKeys(page);
  for (const key of ["ArrowLeft", "ArrowUp", "ArrowDown", "KeyC", "KeyM", "Escape", "Escape"]) await page.keyboard.press(key);
  await jump(page, 3100);
  await dropUntilResults(page);
  await click(page, "AGAIN");
  assert.equal((await state(page)).screen, "countdown");

  site.restore();
  await page.setViewportSize({ width: 960, height: 540 });
  await page.reload();
  await waitForGame(page);
  await page.keyboard.press("Enter");
  await click(page, "RACE IT");
  assert.ok(await page.isVisible("#rival"));
});

test("it is not asked for before the first game, and follows by itself during it", async (context) => {
  const { page, site } = await openGame(context, { viewport, frameRate: 60 });
  await startByKeys(page);
  assert.equal(isFetched(site), false);
  await waitFor(page, (file) => performance.getEntriesByType("resource").some(({ name }) => name.endsWith(file)), secondFile);
});

test("a button that cannot load it says so, keeps the paused game, and works on the next try", async (context) => {
  const { page, site } = await openWithoutSecondFile(context);
  await startByKeys(page);
  await page.keyboard.press("Space");
  await page.keyboard.press("Escape");
  const paused = await state(page);
  await click(page, "REMIX");
  assert.match(await page.textContent("#notices"), /more-\w+\.wasm could not be loaded \(status 404\).*try again/);
  assert.deepEqual(await state(page), paused);
  site.restore();
  await click(page, "REMIX");
  assert.equal((await state(page)).screen, "editor");
});

test("a link that cannot load it names the file, and a retry opens the link", async (context) => {
  const hash = cascade(["link", "-"], JSON.stringify({ wellLayout: { columns: 6 } })).trim();
  const { page, site } = await openWithoutSecondFile(context, { hash, ready: false, allowErrors: [/Failed to load|could not be loaded/] });
  assert.match(await waitForFailure(page), /more-\w+\.wasm could not be loaded/);
  site.restore();
  await Promise.all([page.waitForEvent("framenavigated"), click(page, "Try again")]);
  await waitForScreen(page, "variant");
});

test("the demo waits for it without holding up the title", async (context) => {
  const site = await serveSite(context);
  const release = site.delay(secondFile);
  const { page } = await openGame(context, { site, viewport, frameRate: 60 });
  for (let frame = 0; frame < 4; frame += 1) await jump(page, 20_000);
  assert.equal(await page.isVisible(".demo"), false);
  release();
  await waitFor(page, () => window.frameClock.jump(20) && Boolean(document.querySelector(".demo")));
});

test("once it has been loaded it is there offline too", async (context) => {
  const { page, site } = await openGame(context, { viewport, frameRate: 60, serviceWorkers: "allow" });
  await page.keyboard.press("Enter");
  await click(page, "HELP");
  await waitFor(page, () => document.documentElement.dataset.offline === "everything");
  site.setOnline(false);
  await page.reload();
  await waitForGame(page);
  await page.keyboard.press("Enter");
  // Not by the pointer, which would have it fetched ahead.
  await page.getByRole("button", { name: "REMIX" }).dispatchEvent("click");
  assert.equal((await state(page)).screen, "editor");
});
