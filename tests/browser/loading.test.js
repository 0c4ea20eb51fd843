// The way to the title: three round trips, and whatever goes wrong on it, the page says what and never stays blank.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";
import {
  assertAccessible, cascade, openGame, serveSite, siteFolder, state, waitFor, waitForFailure, waitForGame,
} from "./support/index.js";

const failedFetch = [/Failed to load resource/];

/** Runs in the page. The server would see only six requests at a time, which is all that a browser sends over HTTP/1. */
function noteFetches() {
  const { fetch } = window;
  window.fetched = [];
  window.fetch = (file, options) => window.fetched.push(file) && fetch(file, options);
}

async function retry(page) {
  await Promise.all([page.waitForEvent("framenavigated"), page.getByRole("button", { name: "Try again" }).click()]);
  await waitForGame(page);
}

test("a browser without WebAssembly is told so", async (context) => {
  const { page } = await openGame(context, { ready: false, initScript: () => delete window.WebAssembly });
  assert.match(await waitForFailure(page), /no WebAssembly/);
  assert.equal(await page.isVisible("#loading"), false);
  await assertAccessible(page, "the failure panel");
});

test("a browser without JavaScript is told so", async (context) => {
  const { page } = await openGame(context, { ready: false, javaScriptEnabled: false });
  await page.waitForLoadState();
  assert.match(await page.locator("noscript h1").textContent(), /needs JavaScript/);
  assert.ok(await page.isVisible("noscript h1"));
});

test("index.html opened as a file says that it needs a server", async (context) => {
  const url = pathToFileURL(join(siteFolder, "index.html")).href;
  const { page } = await openGame(context, { url, ready: false, allowErrors: [/CORS/, ...failedFetch] });
  assert.match(await waitForFailure(page), /web server/);
});

for (const [name, pattern, status, message] of [
  ["a missing wasm file", /\.wasm$/, 404, /game-\w+\.wasm.*404/],
  ["a dropped wasm download", /\.wasm$/, undefined, /game-\w+\.wasm could not be loaded/],
  ["a missing script", /^game-.*\.js$/, 404, /game-\w+\.js could not be loaded/],
  ["a missing style sheet", /\.css$/, 404, /styles-\w+\.css could not be loaded/],
  ["a missing table", "tuning/scoring.json", 404, /scoring\.json.*404/s],
  ["a dropped table download", "tuning/modes.json", undefined, /modes\.json/],
]) {
  test(`${name} is named, and a retry starts the game`, async (context) => {
    const site = await serveSite(context);
    site.fail(pattern, status);
    const { page } = await openGame(context, { site, ready: false, frameRate: 60, allowErrors: failedFetch });
    assert.match(await waitForFailure(page), message);
    site.restore();
    await retry(page);
    assert.equal(await page.isVisible("#failure"), false);
  });
}

test("a wasm file that was cut short is reported", async (context) => {
  const [wasm] = readFileSync(join(siteFolder, "index.html"), "utf8").match(/game-\w+\.wasm/);
  const files = { [wasm]: readFileSync(join(siteFolder, wasm)).subarray(0, 5000) };
  const { page } = await openGame(context, { files, ready: false });
  assert.match(await waitForFailure(page), /WebAssembly could not start/);
});

for (const [name, content, fault] of [
  ["is not JSON", '{\n"wellLayout": {"columns": }', /line 2/],
  ["is a host's error page", "<!DOCTYPE html><img src=x>", /line 1/],
  ["holds a bad value", (tables) => (tables.wellLayout.columns = 999), /wellLayout\.columns.*999.*40/s],
]) {
  test(`a table that ${name} is named with its fault`, async (context) => {
    const { page } = await openGame(context, { files: { "tuning/well.json": content }, ready: false });
    const message = await waitForFailure(page);
    assert.match(message, /well\.json/);
    assert.match(message, fault);
    assert.equal(await page.locator("#failure-message *").count(), 0);
  });
}

test("the name and a progress bar show from the page alone, and the bar follows the download", async (context) => {
  const site = await serveSite(context);
  const [releaseScript, releaseTable] = [site.delay(/^boot-/), site.delay("tuning/well.json")];
  const { page } = await openGame(context, { site, ready: false });
  await waitFor(page, () => performance.getEntriesByName("first-contentful-paint").length);
  assert.equal(await page.innerText("#loading-name"), "CRYSTAL CASCADE");
  assert.equal(await page.locator("#loading").evaluate((cover) => getComputedStyle(cover).position), "fixed");
  assert.equal(await page.getByRole("progressbar").evaluate((bar) => bar.value), 0);
  releaseScript();
  await waitFor(page, () => document.getElementById("loading-progress").value === 1);
  releaseTable();
  await waitForGame(page);
  await page.locator("#loading").waitFor({ state: "hidden" });
});

for (const [name, hash] of [
  ["a built-in variant", () => "v=surge"],
  ["a code", () => cascade(["link", "-"], { wellLayout: { columns: 6 } })],
]) {
  test(`a link to ${name} opens after three round trips`, async (context) => {
    const site = await serveSite(context);
    // The page and its script are the first two. All else is held back, so none of it can wait on another answer.
    const release = site.delay(/^(?!index\.html|boot-|fonts\/|icons\/|manifest)/);
    const { page } = await openGame(context, { site, hash: hash(), ready: false, initScript: noteFetches });
    const third = await waitFor(page, () => window.fetched.length && window.fetched);
    assert.ok(third.some((file) => file.endsWith(".wasm")) && third.includes("tuning/well.json"));
    release();
    await waitForGame(page);
    assert.notEqual((await state(page)).screen, "title");
    assert.deepEqual(await page.evaluate(() => window.fetched), third);
    assert.deepEqual(third.filter((file) => file.includes("variants/")), name === "a code" ? [] : ["tuning/variants/surge.json"]);
  });
}

test("a host that gives WebAssembly no content type still runs the game", async (context) => {
  const [wasm] = readFileSync(join(siteFolder, "index.html"), "utf8").match(/game-\w+\.wasm/);
  const { page } = await openGame(context, { frameRate: 60, files: { [wasm]: readFileSync(join(siteFolder, wasm)) } });
  assert.equal((await state(page)).screen, "title");
});

test("when no script arrives at all, the page still advises a reload", async (context) => {
  const site = await serveSite(context);
  site.fail(/\.js$/, 404);
  const { page } = await openGame(context, { site, ready: false, allowErrors: failedFetch });
  await waitFor(page, () => document.readyState === "complete");
  await page.evaluate(() => document.getElementById("loading-slow").getAnimations()[0]?.finish());
  assert.ok(await page.getByText("reload the page").isVisible());
});
