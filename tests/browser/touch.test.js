import assert from "node:assert/strict";
import test from "node:test";
import {
  advance, assertAccessible, button, column, fingers, jump, middleOf, openGame, openSettings, start, startBirdGame,
  state, waitForScreen, wellBox,
} from "./support/index.js";

const upright = { width: 360, height: 640 };
const sideways = { width: 640, height: 360 };
const middle = { x: 180, y: 250 };

async function openPhone(context, options = {}) {
  const { page } = await openGame(context, { frameRate: 20, touch: true, viewport: upright, ...options });
  return { page, hand: await fingers(page) };
}

async function chooseButtons(page) {
  await openSettings(page, "TOUCH");
  await page.getByLabel("Play with").selectOption("buttons");
}

test("a whole game by gestures alone at 360 x 640", async (context) => {
  const variant = { pieceKinds: Object.fromEntries([..."ITSZJL"].map((kind) => [kind, null])), modes: { sprint: { goalLines: 2 } } };
  const { page, hand } = await openPhone(context, { files: { "site.json": (site) => (site.variant = variant) } });
  await page.touchscreen.tap(middle.x, middle.y);
  await page.getByRole("button", { name: /^SPRINT/i }).tap();
  assert.ok(await page.locator("#teaching").getByText("Swipe up").isVisible(), "the countdown teaches the gestures");
  await jump(page, 3100);
  await button(page, "Pause").tap();
  await button(page, "RESUME").tap();
  await jump(page, 3100);
  await hand.stroke(middle, 0, -100, 100);
  assert.equal((await state(page)).hold, "O");
  const cell = (await wellBox(page)).width / 10;
  for (const columns of [-4, -2, 0, 2, 4]) {
    if (columns) await hand.stroke(middle, columns * cell, 0, 200);
    assert.equal(await column(page), 4 + columns);
    await hand.stroke(middle, 10, 160, 80);
    await jump(page, 100);
  }
  await jump(page, 2500);
  const { screen, status, lines } = await state(page);
  assert.deepEqual([screen, status, lines], ["results", "finished", 2]);
  await button(page, "MENU").tap();
  await waitForScreen(page, "menu");
});

test("two quick taps and a swipe down turn twice, and neither zoom, scroll nor reload", async (context) => {
  const { page, hand } = await openPhone(context);
  await start(page, { queue: "T" });
  await page.evaluate(() => addEventListener("pointercancel", () => (window.wasTaken = true)));
  await hand.stroke(middle);
  await hand.stroke(middle);
  await hand.stroke(middle, 0, 120, 600);
  const { piece, pieces, score } = await state(page);
  assert.deepEqual([piece.rotation, pieces, score > 5], ["down", 0, true]);
  assert.deepEqual(await page.evaluate(() => [visualViewport.scale, scrollY, window.wasTaken]), [1, 0, undefined]);
  await hand.stroke({ x: 40, y: 300 });
  assert.equal((await state(page)).piece.rotation, "right");
});

test("one finger holds Left while another turns, and a cancelled touch lets go", async (context) => {
  const { page, hand } = await openPhone(context);
  await chooseButtons(page);
  await start(page, { queue: "T", variant: { wellLayout: { columns: 24 } } });
  await hand.land("left", await middleOf(button(page, "Move left")));
  await hand.stroke(await middleOf(button(page, "Half turn")));
  await advance(page, 200);
  assert.deepEqual([(await state(page)).piece.rotation, await column(page)], ["down", 7]);
  await hand.cancel();
  await advance(page, 200);
  assert.equal(await column(page), 7);

  const [left, right] = [await middleOf(button(page, "Move left")), await middleOf(button(page, "Move right"))];
  await hand.land("thumb", right);
  await hand.move("thumb", left.x - right.x, 0, 20, 1);
  await jump(page, 160);
  assert.equal(await column(page), 6, "a thumb rocks from one direction to the other");
  await hand.stroke(await middleOf(button(page, "Pause")));
  assert.equal((await state(page)).screen, "paused");
});

for (const viewport of [upright, sideways]) {
  test(`the buttons are large, clear of the well, and mirror at ${viewport.width} x ${viewport.height}`, async (context) => {
    const { page } = await openPhone(context, { viewport });
    const isOnTheLeft = async (name) => (await middleOf(button(page, name))).x < viewport.width / 2;
    await chooseButtons(page);
    await start(page);
    const well = await wellBox(page);
    assert.ok(well.height > viewport.height / 2);
    assert.equal(await page.locator(".pads button").count(), 8);
    for (const control of await page.locator(".pads button, .pause").all()) {
      const { x, y, width, height } = await control.boundingBox();
      assert.ok(width >= 44 && height >= 44 && x >= 0 && x + width <= viewport.width && y + height <= viewport.height);
      assert.ok(x >= well.left + well.width || x + width <= well.left || y >= well.top + well.height || y + height <= well.top);
    }
    assert.deepEqual([await isOnTheLeft("Move right"), await isOnTheLeft("Hard drop")], [true, false]);
    await assertAccessible(page);

    await button(page, "Pause").tap();
    await openSettings(page, "TOUCH");
    await page.getByLabel("Mirror buttons").check();
    await start(page);
    assert.deepEqual([await isOnTheLeft("Move left"), await isOnTheLeft("Hard drop")], [false, true]);
  });
}

test("in Surge a flick brings the piece down, and gestures and buttons steer the bird", async (context) => {
  const { page, hand } = await openPhone(context);
  await openSettings(page, "TOUCH");
  await page.getByLabel("Play with").selectOption("both");
  await startBirdGame(page);
  assert.equal(await button(page, "Hard drop").count(), 0);
  await hand.stroke(middle, 0, 160, 80);
  for (const wait of [500, 500, 1000]) await jump(page, wait);
  const before = await column(page);
  await hand.stroke(middle, (await wellBox(page)).width / 5, 0, 100);
  await hand.stroke(await middleOf(button(page, "Move left")));
  await hand.stroke(middle);
  assert.deepEqual([await column(page), (await state(page)).figure.crystals.length], [before + 1, 1]);
});

test("on a phone no field's text is under 16 px", async (context) => {
  const { page } = await openPhone(context);
  const smallest = () => page.locator("#screens :is(input, select, textarea)").evaluateAll(
    (fields) => Math.min(...fields.map((field) => parseFloat(getComputedStyle(field).fontSize))),
  );
  await openSettings(page, "HANDLING");
  assert.equal(await smallest(), 16);
  await start(page);
  await page.evaluate(() => window.crystalCascade.pause());
  await button(page, "REMIX").click();
  assert.equal(await smallest(), 16);
});
