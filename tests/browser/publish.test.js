// PUBLISH in the editor: from a variant to a game of its own, with nothing but the browser.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { unzipSync } from "fflate";
import { root } from "../../scripts/lib/files.js";
import {
  advance, assertAccessible, button, openFramed, openGame, playedColumns, scratchFolder, serveSite, siteFolder,
  unzippedFolder, waitFor, waitForGame,
} from "./support/index.js";

const picture = join(root, "www/icons/gem-192.png");

/** A tenth of a second of silence. */
function recording() {
  const header = Buffer.from("UklGRkQDAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YSADAAA=", "base64");
  return Buffer.concat([header, Buffer.alloc(800, 128)]);
}

async function choose(page, medium, file) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, `Choose the ${medium}`).click()]);
  await chooser.setFiles(file);
}

async function openPublishing(context) {
  const { page } = await openGame(context, { frameRate: 10 });
  await page.keyboard.press("Enter");
  await advance(page, 100);
  for (const name of ["REMIX", "Narrow well", "Ember cave", "PUBLISH"]) await button(page, name).click();
  await page.getByRole("textbox", { name: "Name", exact: true }).fill("Moon Miner");
  return page;
}

async function savedSite(context, page) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save the zip").click()]);
  assert.equal(download.suggestedFilename(), "moon-miner.zip");
  const zip = readFileSync(await download.path());
  return { zip, folder: unzippedFolder(context, zip) };
}

test("a published variant plays under its own name in a store's frame, and offline on a site of its own", async (context) => {
  const page = await openPublishing(context);
  await button(page, "Show more games in the menu").click();
  await assertAccessible(page);
  const { zip, folder } = await savedSite(context, page);
  const cover = readFileSync(join(folder, "cover.png"));
  assert.deepEqual([cover.readUInt32BE(16), cover.readUInt32BE(20)], [630, 500]);
  assert.match(readFileSync(join(folder, "licences.txt"), "utf8"), /Crystal Cascade \(MIT OR Apache-2.0\)/);

  const { page: store, frame } = await openFramed(context, { folder });
  assert.equal(await frame.title(), "Moon Miner");
  await frame.getByRole("heading", { name: "Moon Miner" }).waitFor({ state: "attached" });
  await store.mouse.click(30, 30);
  await button(frame, "SETTINGS").waitFor();
  assert.doesNotMatch(await frame.locator("body").innerText(), /crystal cascade|more games/i);
  assert.equal(await playedColumns(frame), 6);

  const site = await serveSite(context, { folder });
  const own = (await openGame(context, { site, serviceWorkers: "allow", frameRate: 10 })).page;
  assert.equal(await waitFor(own, () => document.documentElement.dataset.offline), "everything");
  site.setOnline(false);
  await own.reload();
  await waitForGame(own);
  assert.deepEqual([await own.title(), await playedColumns(own)], ["Moon Miner", 6]);

  const { variant, storageId, menu } = JSON.parse(readFileSync(join(folder, "site.json"), "utf8"));
  const out = scratchFolder(context);
  const options = ["--variant", JSON.stringify(variant), "--storage-id", storageId, "--menu", menu.join()];
  const script = spawnSync(join(root, "scripts/package"), ["--site", siteFolder, "--out", out, ...options], { encoding: "utf8" });
  assert.equal(script.status, 0, script.stderr);
  const [fromPage, fromScript] = [zip, readFileSync(join(out, "crystal-cascade.zip"))].map((bytes) => unzipSync(bytes));
  // Without --cover the script has no cover, which the page and the list of files then do not name.
  const differing = Object.keys({ ...fromPage, ...fromScript }).filter((path) => Buffer.compare(fromPage[path] ?? Buffer.of(), fromScript[path] ?? Buffer.of()));
  assert.deepEqual(differing.sort(), ["cover.png", "index.html", "release.json"]);
});

test("an author's logo, backdrop and music are the published game's, and a wrong file is refused by name", async (context) => {
  const page = await openPublishing(context);
  await choose(page, "music", { name: "notes.mp3", mimeType: "audio/mpeg", buffer: Buffer.from("C D E") });
  await page.getByText('"notes.mp3" is the wrong kind of file').waitFor();
  await choose(page, "music", { name: "hum.wav", mimeType: "audio/wav", buffer: recording() });
  for (const medium of ["logo", "backdrop"]) await choose(page, medium, picture);
  for (const medium of ["music", "logo", "backdrop"]) await button(page, `Remove the ${medium}`).waitFor();
  const { folder } = await savedSite(context, page);

  const initScript = () => document.addEventListener("DOMContentLoaded", () => {
    const { play } = HTMLMediaElement.prototype;
    HTMLMediaElement.prototype.play = function () {
      window.recording = this;
      return play.call(this);
    };
  });
  const game = (await openGame(context, { site: await serveSite(context, { folder }), frameRate: 10, initScript })).page;
  await advance(game, 100);
  await waitFor(game, () => ["#backdrop", ".own-logo"].every((found) => document.querySelector(found)?.naturalWidth === 192));
  await game.keyboard.press("Enter");
  await waitFor(game, () => window.recording?.played.length);
  await game.keyboard.press("m");
  await advance(game, 100);
  assert.ok(await game.evaluate(() => window.recording.paused), "mute silences it");
});
