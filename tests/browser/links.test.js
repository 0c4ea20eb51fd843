// Opening and sharing variants' links in a page of its own.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import {
  advance, assertAccessible, cascade, dropUntilResults, jump, openGame, playedColumns, press, simulate, start,
  state, waitFor, waitForGame, waitForScreen, waitForText,
} from "./support/index.js";

const narrow = { about: { name: "Narrow", author: "Zoë" }, wellLayout: { columns: 6 }, pieceKinds: { S: null } };
const fragmentOf = (variant) => cascade(["link", "-"], variant);
const shownText = (page) => page.locator("#screens").innerText();
const goTo = (page, fragment) => page.evaluate((hash) => (location.hash = hash), fragment);

async function openBox(page) {
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "TOOLS" }).click();
  await page.getByRole("button", { name: /^OPEN\s*A link/ }).click();
  return page.getByRole("textbox");
}

test("a link shows its name, author and changes, and Enter plays its mode and seed", async (context) => {
  const { page } = await openGame(context, { hash: `${fragmentOf(narrow)}&mode=sprint&seed=7).`, frameRate: 60 });
  assert.equal((await state(page)).screen, "variant");
  assert.match(await shownText(page), /Narrow.*by Zoë.*2 CHANGES.*10 → 6.*S\s+removed.*PLAY\s+REMIX/s);
  await assertAccessible(page);

  await page.keyboard.press("Enter");
  await jump(page, 3100);
  await page.keyboard.press("Space");
  await jump(page, 200);
  const { mode, board, queue } = await state(page);
  const native = simulate({ variant: narrow, mode: "sprint", seed: 7, inputs: [[0, "hardDrop", "tap"]], ticks: 200 });
  assert.deepEqual({ mode, board, queue }, { mode: "sprint", board: native.board, queue: native.queue });
});

test("a new fragment needs no reload, fetches a built-in only then, and going back restores the rules", async (context) => {
  const { page, site } = await openGame(context, { frameRate: 60 });
  const fetchesOf = (path) => site.requests.filter((request) => request.path === path).length;
  await goTo(page, fragmentOf(narrow));
  await waitForText(page, "by Zoë");
  await page.goBack();
  await waitForScreen(page, "menu");
  assert.equal(await playedColumns(page), 10);

  assert.equal(fetchesOf("tuning/variants/surge.json"), 0);
  await goTo(page, "#v=surge");
  await waitForText(page, JSON.parse(cascade(["show", "surge"])).about.description);
  await press(page, "REMIX");
  await waitForScreen(page, "editor");
  assert.deepEqual([fetchesOf("index.html"), fetchesOf("tuning/variants/surge.json")], [1, 1]);
});

test("a slow built-in does not undo a later link, and a failed one can be tried again", async (context) => {
  const { page, site } = await openGame(context, { frameRate: 60, allowErrors: [/status of 503/] });
  const release = site.delay("tuning/variants/surge.json");
  const asked = page.waitForRequest(/surge/);
  await goTo(page, "#v=surge");
  await asked;
  await goTo(page, fragmentOf(narrow));
  await waitForText(page, "by Zoë");
  release();
  await (await (await asked).response()).finished();

  site.fail("tuning/variants/master.json", 503);
  await goTo(page, "#v=master");
  await waitForText(page, "master.json could not be loaded");
  await page.keyboard.press("Escape");
  assert.match(await shownText(page), /by Zoë/);
  site.restore();
  await goTo(page, "#v=master&seed=1");
  await waitForText(page, JSON.parse(cascade(["show", "master"])).about.name);
});

test("a cut link says so, and the standard game still plays", async (context) => {
  const { page } = await openGame(context, { hash: fragmentOf(narrow).slice(0, -9), frameRate: 60 });
  assert.match(await shownText(page), /cut short/);
  await page.keyboard.press("Escape");
  await waitForScreen(page, "menu");
  assert.equal(await playedColumns(page), 10);
});

test("the open box names all faults, keeps the text and the last good tables, and takes every form", async (context) => {
  const { page } = await openGame(context, { frameRate: 60 });
  const box = await openBox(page);
  const faulty = '{"wellLayout": {"columns": 99, "rowz": 8}}';
  await box.fill(faulty);
  await page.keyboard.press("Enter");
  assert.match(await shownText(page), /did you mean "rows".*wellLayout.columns is 99.* 4 to 40/s);
  assert.equal(await box.inputValue(), faulty);
  await assertAccessible(page);

  await box.fill(`<https://example.org/${fragmentOf(narrow).replace(/.{20}/g, "$&\n")}>.`);
  await press(page, "OPEN");
  await waitForText(page, "by Zoë");
  await press(page, "BACK");

  await page.getByRole("button", { name: /^OPEN\s*A link/ }).click();
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "PICK A FILE")]);
  const fromNotepad = '\ufeff// wide\r\n{"wellLayout": {"columns": 13,},}';
  await chooser.setFiles({ name: "wide.json", mimeType: "text/plain", buffer: Buffer.from(fromNotepad, "utf16le") });
  await waitForScreen(page, "variant");
  assert.equal(await playedColumns(page), 13);
});

test("a paste on the title and a file dropped on the box open too", async (context) => {
  const { page } = await openGame(context, { frameRate: 60, permissions: ["clipboard-read", "clipboard-write"] });
  await page.evaluate((text) => navigator.clipboard.writeText(text), fragmentOf(narrow).slice(0, 30));
  await page.keyboard.press("Control+V");
  await waitForText(page, "cut short");
  const dataTransfer = await page.evaluateHandle((variant) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([JSON.stringify(variant)], "narrow.json"));
    return transfer;
  }, narrow);
  await page.getByRole("textbox").dispatchEvent("drop", { dataTransfer });
  await waitForText(page, "by Zoë");
});

test("a link is shared by copy, by the share sheet, as a file and as a QR code", async (context) => {
  const initScript = () => (navigator.share = async (data) => (window.sent = data));
  const permissions = ["clipboard-read", "clipboard-write"];
  const { page, site } = await openGame(context, { hash: `${fragmentOf(narrow)}&seed=3`, frameRate: 60, initScript, permissions });
  const link = site.url + fragmentOf(narrow);
  await press(page, "SHARE");
  assert.doesNotMatch(await shownText(page), /copied/i);
  await press(page, "COPY LINK");
  await waitForText(page, "Copied");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), link);
  await assertAccessible(page);

  await press(page, "SEND…");
  assert.deepEqual(await waitFor(page, () => window.sent), { title: "Narrow", url: link });
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "SAVE AS A FILE")]);
  assert.equal(readFileSync(await download.path(), "utf8"), link);
  assert.ok(await page.getByRole("img", { name: "QR code of the link" }).isVisible());
});

test("a site with edited tables lays pasted JSON over them, and a code over the stock tables", async (context) => {
  const files = { "tuning/well.json": (tables) => (tables.wellLayout.columns = 12) };
  const { page } = await openGame(context, { files, frameRate: 60 });
  await (await openBox(page)).fill('{"pieceKinds": {"S": null}}');
  await press(page, "OPEN");
  await press(page, "SHARE");
  const link = await page.getByRole("textbox").inputValue();
  assert.deepEqual(JSON.parse(cascade(["show", link])), { pieceKinds: { S: null }, wellLayout: { columns: 12 } });

  await page.goto(`${link.split("#")[0]}${fragmentOf({ pieceKinds: { Z: null } })}`);
  await page.reload();
  await waitForGame(page);
  assert.equal(await playedColumns(page), 10);
});

test("markup in any text of a variant shows as text", async (context) => {
  const markup = "<img src=x onerror=alert(1)><s>hi</s>";
  const mode = { name: markup, description: markup, finishTitle: markup, bestKey: markup, order: 0, goalPieces: 1 };
  const variant = {
    about: { name: markup, author: markup, description: markup },
    modes: { [markup]: mode },
    kicks: { [markup]: {} },
    clearNames: { none: { 0: { name: markup } } },
  };
  const { page } = await openGame(context, { hash: fragmentOf(variant), frameRate: 60 });
  const assertText = async (screen) => {
    await waitForScreen(page, screen);
    await advance(page, 20);
    const fields = await page.locator("#screens :is(input, textarea)").evaluateAll((all) => all.map((field) => field.value));
    assert.ok([await shownText(page), ...fields].join().includes(markup), screen);
    assert.equal(await page.locator('img[src="x"], body s').count(), 0, screen);
  };
  await assertText("variant");
  for (const [button, screen] of [["SHARE", "share"], ["REMIX", "editor"]]) {
    await press(page, button);
    await assertText(screen);
    await page.keyboard.press("Escape");
  }
  await press(page, "BACK");
  await assertText("menu");
  await start(page);
  await page.keyboard.press("Escape");
  await assertText("paused");
  await start(page);
  await dropUntilResults(page);
  await assertText("results");
  await goTo(page, `#v=${encodeURIComponent(markup)}`);
  await page.getByRole("textbox").fill(JSON.stringify({ [markup]: 1 }));
  await press(page, "OPEN");
  await assertText("open");
});
