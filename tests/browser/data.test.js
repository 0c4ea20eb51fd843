// The player's stored data: when storage fails, and on export, erasure and import.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { assertAccessible, dropUntilResults, jump, openGame, press, start, waitFor, waitForGame } from "./support/index.js";

const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const notices = (page) => page.locator("#notices").innerText();
const waitForNotice = (page, text) => waitFor(page, (wanted) => document.getElementById("notices").innerText.includes(wanted), text);
const shownBest = (page) => page.locator(".personal-best .headline").innerText();

async function playMarathon(page) {
  await start(page, { mode: "marathon", seed: 7 });
  await dropUntilResults(page);
  await press(page, "MENU");
}

async function importFile(page, buffer) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "IMPORT")]);
  await chooser.setFiles({ name: "data.json", mimeType: "application/json", buffer });
}

function refuse(method) {
  Storage.prototype[method] = () => {
    throw new DOMException("refused", method === "setItem" ? "QuotaExceededError" : "SecurityError");
  };
}

for (const [trouble, method] of [["throws on reading", "getItem"], ["is full", "setItem"], ["holds broken JSON"]]) {
  test(`storage ${trouble}: the game plays with one notice and overwrites nothing`, async (context) => {
    const { page } = await openGame(context, { frameRate: 60 });
    await playMarathon(page);
    if (method) await page.addInitScript(refuse, method);
    await page.evaluate((isBroken) => {
      for (const key of Object.keys(localStorage)) localStorage[key] = isBroken ? '{"version": 1, "sco' : '{"version": 1}';
    }, !method);
    const before = await stored(page);
    await page.reload();
    await waitForGame(page);
    await page.evaluate(() => {
      const box = document.getElementById("notices");
      window.told = box.innerText ? [box.innerText] : [];
      new MutationObserver(() => box.innerText && window.told.push(box.innerText)).observe(box, { childList: true });
    });
    for (let game = 0; game < 2; game += 1) {
      await playMarathon(page);
      await jump(page, 10_000);
    }
    assert.match(await shownBest(page), /\d/);
    const told = await page.evaluate(() => window.told);
    assert.equal(told.length, 1);
    assert.match(told[0], /storage/);
    const after = await stored(page);
    for (const key of Object.keys(before)) assert.equal(after[key], before[key], key);
  });
}

test("export, erase and import: other games' keys survive, and bests and settings come back", async (context) => {
  const { page } = await openGame(context, { frameRate: 60 });
  const others = { highScore: "12", "crystal-cascade:another-copy:settings": '{"version":1}' };
  await page.evaluate((entries) => Object.assign(localStorage, entries) && null, others);
  await playMarathon(page);
  const best = await shownBest(page);
  await press(page, "SETTINGS");
  await press(page, "SOUND");
  const volume = page.getByRole("slider").first();
  await volume.fill("0.15");
  const before = await stored(page);

  await press(page, "DATA");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "EXPORT")]);
  const file = readFileSync(await download.path());
  assert.doesNotMatch(file.toString(), /highScore|another-copy/);
  await press(page, "ERASE ALL");
  await assertAccessible(page);
  await press(page, "CANCEL");
  await importFile(page, file.subarray(0, 80));
  await waitForNotice(page, "Nothing was imported");
  assert.deepEqual(await stored(page), before);

  await press(page, "ERASE ALL");
  await press(page, "YES, ERASE");
  assert.match(await notices(page), /erased/);
  assert.deepEqual(await stored(page), others);
  await press(page, "SOUND");
  assert.notEqual(await volume.inputValue(), "0.15");
  await volume.fill("0.9");

  await press(page, "DATA");
  await importFile(page, file);
  await press(page, "YES, REPLACE");
  assert.deepEqual(await stored(page), before);
  await press(page, "SOUND");
  assert.equal(await volume.inputValue(), "0.15");
  await press(page, "BACK");
  await page.getByRole("button", { name: /^MARATHON/ }).focus();
  assert.equal(await shownBest(page), best);
});
