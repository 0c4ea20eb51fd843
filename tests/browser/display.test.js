// The stage in real pixels: sharpness, every screen size, and the player's comfort.
import assert from "node:assert/strict";
import test from "node:test";
import {
  advanceFrames, assertAccessible, fingers, jump, openGame, stagePixels, start, state, waitFor, waitForGame, wellBox,
} from "./support/index.js";

const readyForACascade = { startingWell: Array(4).fill("LLLLLLLLL."), queue: { fixed: "I" } };

/** The stage's greys in a box of device pixels, row by row. */
async function greys(page, box) {
  const data = await stagePixels(page, box);
  const grey = (_, index) => 0.2126 * data[index * 4] + 0.7152 * data[index * 4 + 1] + 0.0722 * data[index * 4 + 2];
  return Array.from({ length: data.length / 4 }, grey);
}

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const distance = (first, second) => mean(first.map((value, index) => Math.abs(value - second[index])));

/** Size observers report on the real display's time, so frames are shown until the canvas has followed. */
function waitForCanvas(page, width, ratio) {
  return waitFor(page, ([cssWidth, wanted]) => {
    window.frameClock.frames(1);
    // The far wall of the cave is a little larger than the stage, and the stack is at its own size.
    const panes = [...document.querySelectorAll("#stage > canvas")].filter(({ style }) => Number(style.opacity) > 0);
    const widest = Math.max(...panes.map(({ style }) => parseFloat(style.width)));
    const isSharp = panes.some((pane) => pane.width > 50 && Math.abs(pane.width - parseFloat(pane.style.width) * wanted) < 0.1);
    return devicePixelRatio === wanted && innerWidth === cssWidth && widest >= cssWidth && widest < cssWidth + 100 && isSharp;
  }, [width, ratio]);
}

/** The typeface's arrival has every layer painted again, which must not fall within a comparison. */
async function settle(page) {
  await page.evaluate(() => document.fonts.load('1px "Cascade Display"'));
  await advanceFrames(page, 2);
}

async function dropIntoTheGap(page) {
  for (const key of ["KeyX", ...Array(4).fill("ArrowRight"), "Space"]) await page.keyboard.press(key);
}

test("cells are whole, alike and without seams at each pixel ratio, also after a change in mid-game", async (context) => {
  const { page, context: profile } = await openGame(context, { frameRate: 60, viewport: { width: 800, height: 452 } });
  const device = await profile.newCDPSession(page);
  await start(page, { mode: "zen", variant: { startingWell: Array(3).fill("TTTTTTTTT.") } });
  for (const ratio of [1, 1.25, 2, 3]) {
    await device.send("Emulation.setDeviceMetricsOverride", { width: 800, height: 452, deviceScaleFactor: ratio, mobile: false });
    await waitForCanvas(page, 800, ratio);
    const well = await wellBox(page);
    const [left, bottom, cell] = [well.left, well.top + well.height, well.width / 10].map((length) => length * ratio);
    for (const length of [left, bottom, cell]) assert.ok(Math.abs(length - Math.round(length)) < 0.01, `${length} at ${ratio}`);
    // A gem that was stretched, or let the gradient behind it through, would differ from its neighbours.
    const gem = (column, row) => greys(page, [left + column * cell, bottom - (row + 1) * cell, cell, cell]);
    const first = await gem(0, 0);
    assert.ok(Math.max(...first) - Math.min(...first) > 150, "a gem has light and shade");
    assert.deepEqual(await gem(4, 1), first);
    assert.deepEqual(await gem(8, 2), first);
  }
});

test("in greyscale the seven kinds differ by their cut alone, in the well, the queue and the hold", async (context) => {
  const { page } = await openGame(context, { frameRate: 60, reducedMotion: "reduce" });
  const kinds = [..."IOTSZJL"];
  const places = { well: [], queue: [], hold: [] };
  // One colour and one shape for all, so that only the cut is left to tell them apart.
  const pieceKinds = Object.fromEntries(kinds.map((kind) => [kind, { color: "#999", cells: [[1, 2]] }]));
  for (const kind of kinds) {
    const logic = { showPreviewCrystal: { usedAlpha: 1 } };
    await start(page, { mode: "zen", variant: { pieceKinds, logic, startingWell: [kind.padEnd(10, ".")], queue: { fixed: kind.repeat(7) } } });
    await page.keyboard.press("KeyC");
    await advanceFrames(page, 1);
    places.well.push(await greys(page, [480, 648, 32, 32]));
    places.queue.push(await greys(page, [913, 180, 20, 20]));
    places.hold.push(await greys(page, [343, 94, 28, 28]));
  }
  for (const [place, gems] of Object.entries(places)) {
    gems.forEach((gem, index) => {
      gems.slice(0, index).forEach((other, earlier) => {
        assert.ok(distance(gem, other) > 6, `${kinds[index]} and ${kinds[earlier]} in the ${place}: ${distance(gem, other)}`);
      });
    });
  }
});

test("garbage and every ghost have a contrast of 3 with the empty well", async (context) => {
  const { page } = await openGame(context, { frameRate: 60, reducedMotion: "reduce", viewport: { width: 960, height: 540 } });
  const linear = (byte) => (byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
  const lights = async (column, row) => {
    const { left, top, width, height } = await wellBox(page);
    const data = (await stagePixels(page, [left + (column * width) / 10, top + height - ((row + 1) * width) / 10, width / 10, width / 10])).map(linear);
    return Array.from({ length: data.length / 4 }, (_, at) => 0.2126 * data[at * 4] + 0.7152 * data[at * 4 + 1] + 0.0722 * data[at * 4 + 2] + 0.05);
  };
  await start(page, { mode: "zen", variant: { startingWell: ["X........."] } });
  const well = mean(await lights(9, 5));
  assert.ok(mean(await lights(0, 0)) / well >= 3, `garbage: ${mean(await lights(0, 0)) / well}`);
  for (const kind of "IOTSZJL") {
    await start(page, { mode: "zen", variant: { queue: { fixed: kind } } });
    // A ghost is its outline, which is the brightest tenth of its cell.
    const outline = (await lights(4, 0)).toSorted((one, other) => other - one);
    assert.ok(outline[Math.floor(outline.length / 10)] / well >= 3, `${kind}: ${outline[Math.floor(outline.length / 10)] / well}`);
  }
});

test("text is measured, so the longest score and a wide name stay in their canvases", async (context) => {
  const watchText = () => {
    window.written = {};
    for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
      const { fillText } = prototype;
      prototype.fillText = function (words, ...rest) {
        const { a, e } = this.getTransform();
        const half = (this.measureText(words).width * a) / 2;
        window.written[words] = e - half >= 0 && e + half <= this.canvas.width;
        fillText.call(this, words, ...rest);
      };
    }
  };
  const { page } = await openGame(context, { frameRate: 60, initScript: watchText, viewport: { width: 640, height: 360 } });
  await settle(page);
  const counters = { wide: { show: "name", names: ["WWWWWWWWWWWW"] }, long: { start: 999_999_999_999_999 } };
  await start(page, { mode: "zen", variant: { counters } });
  const written = await page.evaluate(() => window.written);
  assert.deepEqual([written.WWWWWWWWWWWW, written["999,999,999,"] ?? written["999,999,"]], [true, true]);
  assert.ok(Object.values(written).every(Boolean), JSON.stringify(written));
});

test("the stage fills each screen without scrolling, and keeps clear of a notch", async (context) => {
  const { page, context: profile } = await openGame(context, { frameRate: 60 });
  await start(page, { mode: "zen" });
  for (const [width, height] of [[360, 640], [640, 360], [2560, 720], [390, 844]]) {
    await page.setViewportSize({ width, height });
    await waitForCanvas(page, width, 1);
    const well = await wellBox(page);
    assert.ok(well.left >= 0 && well.top > 0 && well.left + well.width <= width && well.top + well.height <= height);
    assert.ok(well.height > height * 0.65, `${width} x ${height}`);
    const scrolled = await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]);
    assert.deepEqual(scrolled, [width, height]);
  }

  // The score is the only gold on the stage.
  const isGold = (data) => data.some((red, index) => index % 4 === 0 && red > 220 && data[index + 1] > 180 && data[index + 2] < 140);
  const isUnderTheNotch = async () => isGold(await stagePixels(page, [0, 0, 330, 47]));
  assert.ok(await isUnderTheNotch(), "without a notch the figures are at the very top");
  const { top } = await wellBox(page);
  await (await profile.newCDPSession(page)).send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 47, bottom: 34 } });
  await waitFor(page, (before) => {
    window.frameClock.frames(1);
    return parseFloat(document.documentElement.style.getPropertyValue("--well-top")) !== before;
  }, top);
  assert.ok(!(await isUnderTheNotch()));
  assert.ok((await wellBox(page)).height > 844 / 2);
});

test("under reduced motion an extreme variant neither shakes nor flashes, and scores the same", async (context) => {
  const logic = { hardDropPiece: { shakeStrength: 1, shakeSeconds: 5 }, clearFullLines: { shakePerLine: 1 } };
  const outcomes = [];
  for (const reducedMotion of ["no-preference", "reduce"]) {
    const { page } = await openGame(context, { frameRate: 60, reducedMotion });
    await start(page, { seed: 1, variant: { ...readyForACascade, logic } });
    await settle(page);
    // High enough to be clear of the words that name the clear.
    const rightWall = [801, 50, 14, 120];
    const before = await greys(page, rightWall);
    await dropIntoTheGap(page);
    await advanceFrames(page, 2);
    outcomes.push({ change: distance(before, await greys(page, rightWall)), score: (await state(page)).score });
  }
  assert.ok(outcomes[0].change > 10 && outcomes[0].score > 2800);
  assert.deepEqual(outcomes[1], { change: 0, score: outcomes[0].score });
});

test("display settings act at once, are kept, and outrank a variant", async (context) => {
  const { page } = await openGame(context, { frameRate: 60 });
  const openDisplay = async () => {
    await page.keyboard.press("Enter");
    await page.getByRole("button", { name: "SETTINGS" }).click();
    await page.getByRole("button", { name: "DISPLAY", exact: true }).click();
  };
  const panelColor = () => page.evaluate(() => window.frameClock.frames(1) && document.documentElement.style.getPropertyValue("--panel"));
  await openDisplay();
  await assertAccessible(page);
  await page.getByLabel("Shake").fill("40");
  await page.getByLabel("Palette").selectOption({ label: "High contrast" });
  assert.equal(await panelColor(), "#000000");
  await assertAccessible(page);

  await page.reload();
  await waitForGame(page);
  await openDisplay();
  assert.equal(await page.getByLabel("Shake").inputValue(), "40");
  await page.getByRole("button", { name: "FULLSCREEN" }).click();
  await waitFor(page, () => Boolean(document.fullscreenElement));
  await page.getByRole("button", { name: "FULLSCREEN" }).click();
  await waitFor(page, () => !document.fullscreenElement);
  await start(page, { variant: { theme: { panel: "#402000" } } });
  assert.equal(await panelColor(), "#000000");
});

test("a drop is felt by the phone or the pad that made it", async (context) => {
  const installMotors = () => {
    window.felt = [];
    navigator.vibrate = () => window.felt.push("phone") > 0;
    const playEffect = async (kind, { duration }) => window.felt.push(duration > 0 && kind);
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    window.pad = { id: "Pad", index: 0, connected: true, mapping: "standard", axes: [0, 0], buttons, vibrationActuator: { playEffect } };
    navigator.getGamepads = () => [window.pad];
  };
  const { page } = await openGame(context, { frameRate: 60, touch: true, initScript: installMotors, viewport: { width: 360, height: 640 } });
  const felt = () => page.evaluate(() => window.frameClock.frames(2) && window.felt.splice(0));
  await start(page, { mode: "zen" });
  await page.keyboard.press("Space");
  assert.deepEqual(await felt(), []);
  await jump(page, 200);
  await (await fingers(page)).stroke({ x: 150, y: 250 }, 10, 160, 80);
  assert.deepEqual(await felt(), ["phone"]);
  await jump(page, 200);
  await page.evaluate(() => (window.pad.buttons[12] = { pressed: true, value: 1 }));
  await advanceFrames(page, 6);
  assert.deepEqual(await felt(), ["dual-rumble"]);
});

test("a pause draws nothing, and a lost context is painted again", async (context) => {
  const countDraws = () => {
    window.draws = 0;
    window.contexts = new Set();
    for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
      const { drawImage } = prototype;
      prototype.drawImage = function (source, ...rest) {
        window.draws += 1;
        window.contexts.add(this).add(source.getContext("2d") ?? this);
        drawImage.call(this, source, ...rest);
      };
    }
  };
  const { page } = await openGame(context, { frameRate: 60, initScript: countDraws, viewport: { width: 640, height: 360 } });
  await start(page, { variant: readyForACascade });
  await page.keyboard.press("Escape");
  await settle(page);
  const draws = await page.evaluate(() => window.draws);
  await advanceFrames(page, 120);
  assert.equal(await page.evaluate(() => window.draws), draws);

  const well = [230, 0, 180, 360];
  const before = await greys(page, well);
  // What the browser does when the graphics process restarts: every canvas comes back blank.
  await page.evaluate(() => {
    for (const pane of document.querySelectorAll("#stage > canvas")) {
      if (pane.getContext("2d")) window.contexts.add(pane.getContext("2d"));
      else pane.getContext("bitmaprenderer").transferFromImageBitmap(null);
    }
    for (const context of window.contexts) {
      context.reset();
      context.canvas.dispatchEvent(new Event("contextrestored"));
    }
  });
  assert.equal(mean(await greys(page, well)), 0);
  await jump(page, 20);
  assert.ok(distance(before, await greys(page, well)) < 0.5);
});
