// What scripts/package makes, unpacked and played as a store would host it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { root } from "../../scripts/lib/files.js";
import {
  cascade, dropUntilResults, openFramed, openGame, playedColumns, scratchFolder, serveSite, siteFolder, start, state,
  unzippedFolder, waitFor, waitForScreen,
} from "./support/index.js";

const narrow = { about: { name: "Narrow" }, wellLayout: { columns: 6 } };

function runPackage(context, options) {
  const out = scratchFolder(context);
  const command = ["--site", siteFolder, "--out", out, ...options];
  return { out, ...spawnSync(join(root, "scripts/package"), command, { encoding: "utf8" }) };
}

function unpacked(context, options = []) {
  const { out, status, stderr } = runPackage(context, options);
  assert.equal(status, 0, stderr);
  const folder = unzippedFolder(context, readFileSync(join(out, "crystal-cascade.zip")));
  return { out, folder, read: (path) => readFileSync(join(folder, path), "utf8") };
}

function variantFile(context, variant) {
  const path = join(scratchFolder(context), "my variant.json");
  writeFileSync(path, JSON.stringify(variant));
  return path;
}

test("the unpacked zip plays in another origin's frame with storage and clipboard denied", async (context) => {
  const { page, frame } = await openFramed(context, { folder: unpacked(context).folder, sandbox: "allow-scripts" });
  const denials = await frame.evaluate(async () => [
    await Promise.try(() => localStorage).catch((error) => error.name),
    document.featurePolicy.allowsFeature("clipboard-write"),
  ]);
  assert.deepEqual(denials, ["SecurityError", false]);

  await page.mouse.click(30, 30);
  await start(frame, { mode: "marathon" });
  await waitForScreen(frame, "play");
  await dropUntilResults(frame);
  const { status, score } = await state(frame);
  assert.equal(status, "toppedOut");
  assert.ok(score > 0);
});

test("a framed copy installs no service worker", async (context) => {
  const { page, frame, game } = await openFramed(context, { serviceWorkers: "allow" });
  await page.mouse.click(30, 30);
  assert.equal(await playedColumns(frame), 10);
  assert.equal(await frame.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length), 0);
  assert.ok(!game.requests.some(({ path }) => path === "service-worker.js"));
});

test("the zip carries the notices of the game, its crates and its font", (context) => {
  const notices = unpacked(context).read("licences.txt");
  for (const expected of [/Crystal Cascade \(MIT OR Apache-2.0\)/, /^wasm-bindgen \d/m, /Project Nayuki/, /Open Font License/i]) {
    assert.match(notices, expected);
  }
  assert.doesNotMatch(notices, /^(clap|proptest) /m, "these never reach a player");
});

test("packing a site and building it sort its files alike in release.json", (context) => {
  const lists = (text) => ["files", "others"].map((list) => JSON.parse(text)[list].toSorted());
  assert.deepEqual(lists(unpacked(context).read("release.json")), lists(readFileSync(join(siteFolder, "release.json"), "utf8")));
});

test("a variant, a home address and a storage id become the copy's own", async (context) => {
  const home = "https://example.org/narrow/";
  const options = ["--variant", variantFile(context, narrow), "--home", home, "--storage-id", "narrow-1"];
  const { folder, read } = unpacked(context, options);
  assert.deepEqual(JSON.parse(read("site.json")), { version: 1, home, storageId: "narrow-1", variant: narrow });

  const { page } = await openGame(context, { site: await serveSite(context, { folder }), frameRate: 60 });
  assert.equal(await playedColumns(page, { mode: "marathon" }), 6);
  await dropUntilResults(page);
  await waitFor(page, () => localStorage.length);
  const keys = await page.evaluate(() => Object.keys(localStorage));
  assert.deepEqual(keys.filter((key) => !key.includes("narrow-1")), []);
});

test("the default variant may be a link or a built-in id", (context) => {
  const link = cascade(["link", variantFile(context, narrow), "--home", "https://example.org/"]);
  const packedVariant = (variant) => JSON.parse(unpacked(context, ["--variant", variant]).read("site.json")).variant;
  assert.deepEqual(packedVariant(link), narrow);
  assert.deepEqual(packedVariant("surge"), JSON.parse(cascade(["show", "surge"])));
});

test("the cover is a PNG of 630 x 500, outside the zip", (context) => {
  const { out, folder } = unpacked(context, ["--cover"]);
  const cover = readFileSync(join(out, "crystal-cascade-cover.png"));
  assert.deepEqual([cover.toString("latin1", 1, 4), cover.readUInt32BE(16), cover.readUInt32BE(20)], ["PNG", 630, 500]);
  assert.equal(existsSync(join(folder, "crystal-cascade-cover.png")), false);
});

test("a bad option is named, and no zip is made", (context) => {
  for (const [options, message] of [
    [["--home", "example.org"], /--home "example.org" is not a web address/],
    [["--home", "https://example.org/#top"], /has a # part/],
    [["--storage-id", "my game"], /--storage-id "my game"/],
    [["--colour"], /--colour/],
    [["--variant", variantFile(context, { wellLayout: { columns: 999 } })], /wellLayout\.columns/],
  ]) {
    const { out, status, stderr } = runPackage(context, options);
    assert.equal(status, 1);
    assert.match(stderr, message);
    assert.equal(existsSync(join(out, "crystal-cascade.zip")), false);
  }
});
