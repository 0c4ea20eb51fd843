// The remix editor, used as a player would.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import test from "node:test";
import {
  advance, assertAccessible, button, cascade, field, middleOf, openGame, press, readSiteJson, start, state, waitFor,
  waitForGame, waitForScreen,
} from "./support/index.js";

const cell = (page, column, row) => button(page, `Column ${column}, row ${row}`);

async function type(page, name, text) {
  await field(page, name).selectText();
  await page.keyboard.type(text);
  await field(page, name).blur();
}

async function enterEditor(page) {
  await page.keyboard.press("Enter");
  await advance(page, 100);
  await press(page, "REMIX");
  await waitForScreen(page, "editor");
}

async function openEditor(context, options = {}) {
  const opened = await openGame(context, { frameRate: 10, ...options });
  await enterEditor(opened.page);
  return opened;
}

async function patchOf(page) {
  await press(page, "JSON");
  // The view keeps the comments and trailing commas that were typed in it.
  const text = await field(page, "The variant as JSON").inputValue();
  return JSON.parse(text.replace(/\/\/.*/g, "").replace(/,\s*\}/g, "}"));
}

async function sharedLink(page) {
  await press(page, "SHARE");
  return page.getByRole("textbox", { name: /^The link/ }).inputValue();
}

test("a new piece, a width and a score reach a clean profile by link, and play there", async (context) => {
  const { page, site } = await openEditor(context);
  await type(page, "Well width", "5");
  await type(page, "Name", "Long <b>bars</b>");
  await press(page, "New piece");
  const [from, to] = [await middleOf(cell(page, 0, 2)), await middleOf(cell(page, 4, 2))];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 12 });
  await page.mouse.up();
  await press(page, "Score");
  await type(page, "Without a twist, by lines 1: Points", "7000");
  await press(page, "Dealing");
  await type(page, "Fixed queue", "A");

  const friend = (await openGame(context, { site, url: await sharedLink(page), frameRate: 10 })).page;
  await friend.getByRole("heading", { name: "Long <b>bars</b>" }).waitFor();
  await start(friend, { mode: "zen" });
  await advance(friend, 100);
  assert.equal((await state(friend)).piece.cells.length, 5);
  await friend.keyboard.press("Space");
  await advance(friend, 100);
  const { lines, score } = await state(friend);
  assert.equal(lines, 1);
  assert.equal(score, 7000 + 800 + 2 * 19, "the line, the all clear and the hard drop");
});

test("with no JSON: pairs of three colours in a well 7 wide, groups of five, lost after 60 pieces", async (context) => {
  const { page, site } = await openEditor(context);
  await press(page, "Colour pairs");
  await type(page, "Well width", "7");
  await press(page, "Colours");
  await page.getByRole("slider", { name: "Number of colours" }).fill("3");
  await press(page, "Matches");
  await type(page, "Size", "5");
  await page.getByText("Join 5 or more of one colour").waitFor();
  await press(page, "Modes");
  await type(page, "Marathon piece limit", "60");
  const link = await sharedLink(page);

  const { colors, matches, pieceKinds, modes } = JSON.parse(cascade(["tables", link]));
  assert.deepEqual([Object.keys(colors).length, Object.values(pieceKinds).map(({ cells }) => cells.length)], [3, [2]]);
  assert.deepEqual(Object.values(matches).map(({ shape, size }) => [shape, size]), [["group", 5]]);
  assert.equal(modes.marathon.pieceLimit, 60);

  const friend = (await openGame(context, { site, url: link, frameRate: 10 })).page;
  await press(friend, "PLAY");
  await advance(friend, 3200);
  await friend.keyboard.press("Space");
  await advance(friend, 300);
  const { board } = await state(friend);
  assert.equal(board[0].length, 7);
  assert.match(board.join("").replaceAll(".", ""), /^[RGB]{2}$/);
});

test("a draft survives a reload, faults included, and someone else's link", async (context) => {
  const { page, site } = await openEditor(context);
  await type(page, "Name", "Mine");
  await type(page, "Well width", "7");
  await type(page, "Well height", "tall");
  await page.reload();
  await waitForGame(page);
  await enterEditor(page);
  assert.equal(await field(page, "Well height").inputValue(), "tall");
  await page.getByText(/Well height is "tall", but must be a whole number from 4 to 100/).waitFor();
  await press(page, "Changes 2", "Go there");
  assert.equal(await page.evaluate(() => document.activeElement.value), "tall");

  await page.goto(`${site.url}#v=surge`);
  await page.getByRole("heading", { name: /surge/i }).waitFor();
  await press(page, "REMIX");
  await type(page, "Well width", "12");
  await press(page, "My variants");
  await page.getByRole("button", { name: /^Mine/ }).click();
  assert.equal(await field(page, "Well width").inputValue(), "7");
  await press(page, "PLAY");
  await advance(page, 3200);
  await page.keyboard.press("Space");
  assert.equal((await state(page)).board[0].length, 7, "all that is right is in force");
});

test("typing is left as typed, and the JSON, the changes, undo and an exported file stay in step", async (context) => {
  const { page } = await openEditor(context);
  await type(page, "Lock delay", "0,750");
  assert.equal(await field(page, "Lock delay").inputValue(), "0,750");
  await page.getByRole("searchbox").fill("cave deep");
  await type(page, "Cave deep", "#1A0B2C");
  const patch = { logic: { pieceGravity: { lockDelaySeconds: 0.75 } }, theme: { caveDeep: "#1a0b2c" } };
  assert.deepEqual(await patchOf(page), patch);

  await type(page, "The variant as JSON", '{"wellLayout": {"columns": 6,}} // narrow');
  await press(page, "Start here");
  assert.equal(await field(page, "Well width").inputValue(), "6");
  await press(page, "Changes 1", "Put the old number back");
  assert.deepEqual(await patchOf(page), {});
  assert.match(await field(page, "The variant as JSON").inputValue(), /\/\/ narrow/);
  await page.keyboard.press("Control+z");
  await press(page, "Undo");
  assert.deepEqual(await patchOf(page), patch);
  await press(page, "Redo");
  assert.deepEqual(await patchOf(page), { wellLayout: { columns: 6 } });

  await press(page, "About");
  await type(page, "Name", "Slim one");
  await press(page, "My variants");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export Slim one")]);
  assert.equal(download.suggestedFilename(), "slim-one.json");
  const buffer = await readFile(await download.path());
  await press(page, "Delete Slim one");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Import a file")]);
  await chooser.setFiles({ name: "slim-one.json", mimeType: "application/json", buffer });
  await page.getByText("Imported Slim one.").waitFor();
  assert.deepEqual(await patchOf(page), { about: { name: "Slim one" }, wellLayout: { columns: 6 } });
});

test("REMIX is one step from the pause and the results, and the bot tests the variant", async (context) => {
  const { page } = await openGame(context, { frameRate: 10 });
  await start(page, { mode: "sprint", variant: { modes: { sprint: { goalLines: 2 } } } });
  await page.keyboard.press("Escape");
  await press(page, "REMIX", "Back");
  await waitForScreen(page, "paused");
  await press(page, "END GAME", "REMIX", "Test", "Test my variant");
  await waitFor(page, () => {
    window.frameClock.jump(100);
    return document.body.innerText.includes("the bot did so in 3 of 3 games");
  });
});

test("the live well takes up a change at once, and the player's keys", async (context) => {
  const { page } = await openEditor(context);
  const redness = async () => {
    await advance(page, 100);
    return page.evaluate(() => {
      const canvas = document.getElementById("remix-well");
      const [red, , blue] = canvas.getContext("2d").getImageData(4, canvas.height / 2, 1, 1).data;
      return red - blue;
    });
  };
  assert.ok((await redness()) < 0);
  await press(page, "Ember cave");
  assert.ok((await redness()) > 0);

  await press(page, "Let me play");
  const floorLight = async () => {
    await advance(page, 300);
    return page.evaluate(() => {
      const canvas = document.getElementById("remix-well");
      const { data } = canvas.getContext("2d").getImageData(0, canvas.height * 0.75, canvas.width / 2, canvas.height / 4);
      return data.reduce((sum, part, index) => sum + (index % 4 < 3 && part > 200 ? 1 : 0), 0);
    });
  };
  const before = await floorLight();
  for (let piece = 0; piece < 3; piece += 1) {
    await page.keyboard.press("Space");
    await advance(page, 200);
  }
  assert.ok((await floorLight()) > before + 300, "dropped pieces lie on the floor");
  await assertAccessible(page);
});

test("on a small phone every page fits, passes axe-core, and a finger draws", async (context) => {
  const { page } = await openEditor(context, { viewport: { width: 360, height: 640 }, touch: true });
  await button(page, "New piece").tap();
  await cell(page, 1, 3).tap();
  const touch = await page.context().newCDPSession(page);
  for (const [kind, column] of [["touchStart", 2], ["touchMove", 3], ["touchEnd"]]) {
    const touchPoints = column ? [await middleOf(cell(page, column, 3))] : [];
    await touch.send("Input.dispatchTouchEvent", { type: kind, touchPoints });
  }
  assert.deepEqual((await patchOf(page)).pieceKinds.A.cells, [[1, 2], [1, 3], [2, 3], [3, 3]]);

  await press(page, "Well");
  await type(page, "Well width", "3");
  for (const name of ["Changes 2", ...(await page.locator(".remix nav button").allTextContents())]) {
    await press(page, name);
    const overflow = await page.locator(".sheet").evaluate((sheet) => sheet.scrollWidth - sheet.clientWidth);
    assert.equal(overflow, 0, name);
    await assertAccessible(page, name);
  }
});

test("on a phone a finger scrolls from a slider or the piece grid, and every page and piece can be found", async (context) => {
  const { page } = await openEditor(context, { viewport: { width: 390, height: 844 }, touch: true });
  const touch = await page.context().newCDPSession(page);
  const scrollFrom = async (control) => {
    await control.scrollIntoViewIfNeeded();
    const [{ x, y }, before] = [await middleOf(control), await page.locator(".sheet").evaluate((sheet) => sheet.scrollTop)];
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    for (let step = 1; step <= 8; step += 1) {
      await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: x + step, y: y - 12 * step }] });
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await waitFor(page, (top) => document.querySelector(".sheet").scrollTop > top, before);
  };
  await scrollFrom(page.getByRole("slider", { name: "Well width slider" }));
  assert.equal(await page.getByRole("slider", { name: "Well width slider" }).inputValue(), "6");
  await press(page, "Pieces");
  await scrollFrom(cell(page, 3, 4));
  assert.deepEqual(await patchOf(page), {});

  const outOfSight = (found) => page.locator(found).evaluateAll((buttons) => buttons.filter((control) => {
    const { right, bottom } = control.getBoundingClientRect();
    return right > innerWidth || bottom > innerHeight;
  }).length);
  await press(page, "Pieces", "All pages");
  assert.equal(await outOfSight(".remix nav button"), 0);
  await page.setViewportSize({ width: 960, height: 540 });
  await press(page, "Pieces");
  assert.equal(await outOfSight(".remix nav button, .kinds button"), 0);
});

test("a drag from the grid's edge goes on, and a double click deletes one variant", async (context) => {
  const { page } = await openEditor(context);
  await type(page, "Name", "One");
  await press(page, "New piece");
  const [from, to] = [await middleOf(cell(page, -1, 2)), await middleOf(cell(page, 2, 2))];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 6 });
  await page.mouse.up();
  assert.deepEqual((await patchOf(page)).pieceKinds.A.cells, [[1, 2], [-1, 2], [0, 2], [2, 2]]);

  await press(page, "My variants", "Rename One");
  await page.keyboard.type("Two");
  assert.equal(await field(page, "New name").inputValue(), "Two", "Rename selects the old name");
  await field(page, "New name").fill("One");
  await field(page, "New name").blur();
  await press(page, "Copy One");
  await button(page, "Delete One copy").dblclick();
  assert.deepEqual([await button(page, "Bring back One copy").count(), await button(page, "Delete One").count()], [1, 1]);
});

test("an instrument is heard as it was just changed", async (context) => {
  const initScript = () => {
    const { start: startOscillator } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (...times) {
      window.hasHeardSawtooth ||= this.type === "sawtooth";
      startOscillator.apply(this, times);
    };
  };
  // The music plays on in the editor, so none of its instruments may have the wave that is listened for.
  const files = { "tuning/sounds.json": JSON.stringify(readSiteJson("tuning/sounds.json")).replaceAll("sawtooth", "square") };
  const { page } = await openEditor(context, { initScript, files, viewport: { width: 640, height: 360 } });
  await press(page, "Sound");
  await advance(page, 100);
  assert.ok(!(await page.evaluate(() => window.hasHeardSawtooth)));
  await page.getByRole("combobox", { name: "Wave" }).selectOption("sawtooth");
  await button(page, "Hear it").last().click();
  await waitFor(page, () => {
    window.frameClock.jump(100);
    return window.hasHeardSawtooth;
  });
});
