// Fingers, a gamepad and the ways to their settings.
import { advance, advanceFrames, jump } from "./frame-clock.js";
import { state, waitForScreen } from "./game.js";

/** Real touch events. Each finger has a name; `move` takes its time on the frame clock. */
export async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  const down = new Map();
  let lastId = 0;
  const send = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const hand = {
    land(name, { x, y }) {
      down.set(name, { x, y, id: (lastId += 1) });
      return send("touchStart", [...down.values()]);
    },
    async move(name, across, downward, milliseconds, steps = 4) {
      const finger = down.get(name);
      for (let step = 0; step < steps; step += 1) {
        await advance(page, milliseconds / steps);
        finger.x += across / steps;
        finger.y += downward / steps;
        await send("touchMove", [...down.values()]);
      }
    },
    lift(name) {
      const finger = down.get(name);
      down.delete(name);
      return send("touchEnd", [finger]);
    },
    cancel() {
      down.clear();
      return send("touchCancel", []);
    },
    async stroke(from, across = 0, downward = 0, milliseconds = 0) {
      await hand.land("stroke", from);
      if (milliseconds) await hand.move("stroke", across, downward, milliseconds);
      await hand.lift("stroke");
    },
  };
  return hand;
}

export async function middleOf(locator) {
  const box = await locator.boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Runs in the page. A standard pad in the second slot, which a test changes through `window.pad`. */
export function installGamepad() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
  window.pad = { id: "Test pad", index: 1, connected: true, mapping: "standard", buttons, axes: [0, 0, 0, 0] };
  navigator.getGamepads = () => [null, window.pad.connected ? window.pad : null, null, null];
}

const buttonNumbers = { A: 0, B: 1, X: 2, Y: 3, LB: 4, RT: 7, Select: 8, Start: 9, Up: 12, Down: 13, Left: 14, Right: 15 };

/** Sets a button's level, and shows a frame so that the game reads it. */
export async function setButton(page, name, value) {
  const change = ([number, level]) => Object.assign(window.pad.buttons[number], { value: level, pressed: level > 0.1 });
  await page.evaluate(change, [buttonNumbers[name], value]);
  await advanceFrames(page);
}

export async function pressButtons(page, ...names) {
  for (const name of names) {
    await setButton(page, name, 1);
    await setButton(page, name, 0);
  }
}

export async function changePad(page, changes) {
  await page.evaluate((fields) => Object.assign(window.pad, fields), changes);
  await advanceFrames(page);
}

/** The leftmost column of the piece, or of a power's figure. A T spawns in column 3. */
export async function column(page) {
  const { piece, figure } = await state(page);
  return Math.min(...(piece ?? figure).cells.map((cell) => cell[0]));
}

/** By its whole name, or for a card of the menu, by the title over its note. */
export function button(page, name) {
  const card = page.locator("button.destination, button.tool").filter({ has: page.getByText(name, { exact: true }) });
  return page.getByRole("button", { name, exact: true }).or(card);
}

/** Clicks these buttons in turn. */
export async function press(page, ...names) {
  for (const name of names) await button(page, name).click();
}

export function field(page, name) {
  return page.getByRole("textbox", { name, exact: true });
}

/** Opens a tab of the settings from the title, the menu or the pause. */
export async function openSettings(page, tab) {
  if ((await state(page)).screen === "title") await page.keyboard.press("Enter");
  await button(page, "SETTINGS").click();
  await button(page, tab).click();
}

/** A game of Surge in which soft drop locks the first piece and wins a bird. */
export async function startBirdGame(page) {
  const scenario = { variant: "surge", queue: "II", board: ["XXX....XXX"], marks: [{ column: 0, row: 0, power: "F" }] };
  await page.evaluate((fields) => void window.crystalCascade.start(fields), scenario);
  await waitForScreen(page, "countdown");
  await jump(page, 3100);
}
