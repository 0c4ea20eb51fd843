// The page keeps to itself: its policy allows nothing inline and no other origin.
import assert from "node:assert/strict";
import test from "node:test";
import { dropUntilResults, openGame, serveSite, start, state } from "./support/index.js";

test("a whole game raises no violation and asks only for files in its own folder", async (context) => {
  const { page, site, problems } = await openGame(context, { frameRate: 60 });
  await start(page, { mode: "marathon" });
  await dropUntilResults(page);
  assert.equal((await state(page)).screen, "results");
  const addresses = await page.evaluate(() => performance.getEntriesByType("resource").map((entry) => entry.name));
  assert.ok(addresses.includes(`${site.url}tuning/well.json`));
  assert.deepEqual(addresses.filter((address) => !address.startsWith(site.url)), []);
  assert.deepEqual(problems, []);
});

test("the policy stops inline scripts, inline styles and requests to a second origin", async (context) => {
  const other = await serveSite(context, { headers: { "Access-Control-Allow-Origin": "*" } });
  const { page } = await openGame(context, { origins: [other.origin], allowErrors: [/Content.Security.Policy/] });
  const outcome = await page.evaluate(async (address) => {
    document.head.append(Object.assign(document.createElement("script"), { text: "window.inlineRan = true" }));
    document.body.setAttribute("style", "order: 7");
    const fetched = await fetch(address).then(() => true, () => false);
    return { script: "inlineRan" in window, style: getComputedStyle(document.body).order === "7", fetched };
  }, `${other.url}site.json`);
  assert.deepEqual(outcome, { script: false, style: false, fetched: false });
  assert.deepEqual(other.requests, []);
});
