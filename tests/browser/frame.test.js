// The game in another origin's frame, as on a store page.
import assert from "node:assert/strict";
import test from "node:test";
import {
  cascade, dropUntilResults, jump, openFramed, playedColumns, press, start, state, waitFor, waitForScreen, waitForText,
} from "./support/index.js";

const narrow = { about: { name: "Narrow" }, wellLayout: { columns: 6 } };
const fragment = cascade(["link", "-"], narrow);
const shownText = (frame) => frame.locator("body").innerText();

async function paste(frame, text) {
  await frame.locator(".title").click();
  await frame.getByRole("button", { name: "TOOLS" }).click();
  await frame.getByRole("button", { name: /^OPEN\s*A link/ }).click();
  await frame.getByRole("textbox").fill(text);
  await press(frame, "OPEN");
  await waitForScreen(frame, "variant");
}

let lastId = 0;
/** Calls the game from the host and returns its reply. */
async function ask(page, call, argument, version = 1) {
  lastId += 1;
  await page.evaluate((message) => frames[0].postMessage(message, "*"), { crystalCascade: version, id: lastId, call, argument });
  return waitFor(page, (id) => window.received.find((message) => message.id === id), lastId);
}
const eventsOf = (page, type) => page.evaluate((wanted) => window.received.filter(({ event }) => event === wanted), type);

test("a variant in the host's address alone is not seen, and pasting it loads it", async (context) => {
  const { page, frame } = await openFramed(context, { hash: fragment, frameRate: 60 });
  assert.equal((await state(frame)).screen, "title");
  await paste(frame, page.url());
  assert.equal(await playedColumns(frame), 6);
});

test("with no home and no clipboard the code is selected, nothing says Copied, and the next upload opens it", async (context) => {
  const { frame } = await openFramed(context, { frameRate: 60, allowErrors: [/permissions policy/i] });
  await paste(frame, JSON.stringify(narrow));
  await press(frame, "SHARE");
  await frame.evaluate(() => void (document.execCommand = () => false));
  await press(frame, "COPY CODE");
  await waitForText(frame, "The text is selected");
  const selected = await frame.evaluate(() => {
    const { value, selectionStart, selectionEnd } = document.activeElement;
    return value.slice(selectionStart, selectionEnd);
  });
  assert.equal(`#v=${selected}`, fragment);
  assert.match(await shownText(frame), /no address that a link could point to/);
  assert.doesNotMatch(await shownText(frame), /copied/i);

  const next = await openFramed(context, { base: "/html/7654321/", frameRate: 60 });
  await paste(next.frame, selected);
  assert.equal(await playedColumns(next.frame), 6);
});

test("with a home address the link points there and holds no upload path", async (context) => {
  const gameFiles = { "site.json": (site) => (site.home = "https://example.org/game/") };
  const { frame } = await openFramed(context, { gameFiles, frameRate: 60 });
  await paste(frame, fragment);
  await press(frame, "SHARE");
  assert.equal(await frame.getByRole("textbox").inputValue(), `https://example.org/game/${fragment}`);
});

test("Down and Space never scroll the host, and still work in a text field", async (context) => {
  const { page, frame } = await openFramed(context, { frameRate: 60 });
  // Scrolling is animated, so what shows at once is whether a key was left to the browser.
  await frame.evaluate(() => {
    window.leftToBrowser = [];
    addEventListener("keydown", (event) => {
      const isTaken = event.target.matches(event.code === "Space" ? "button, textarea:read-write" : "textarea:read-write");
      if (!event.defaultPrevented && !isTaken) window.leftToBrowser.push(`${event.code} on ${document.body.dataset.screen}`);
    });
  });
  const hold = async (keys = ["ArrowDown", "Space", "PageDown", "End"]) => {
    for (const key of keys) {
      for (let repeat = 0; repeat < 3; repeat += 1) await page.keyboard.down(key);
      await frame.evaluate(() => document.activeElement.blur());
      await page.keyboard.down(key);
      await page.keyboard.up(key);
    }
  };
  await frame.locator(".title").click();
  await frame.getByRole("button", { name: "TOOLS" }).click();
  await frame.getByRole("button", { name: /^OPEN\s*A link/ }).click();
  await frame.getByRole("textbox").fill("a\nb");
  for (const key of ["ArrowUp", "Space", "ArrowDown", "ArrowDown", "Space"]) await page.keyboard.press(key);
  assert.equal(await frame.getByRole("textbox").inputValue(), "a \nb ");
  await press(frame, "BACK");
  await hold();
  await start(frame, { mode: "marathon" });
  await hold();
  await dropUntilResults(frame);
  await hold();
  assert.deepEqual(await frame.evaluate(() => window.leftToBrowser), []);
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("without the focus it says Click to play; after one click the keys work, also after fullscreen", async (context) => {
  const { page, frame } = await openFramed(context, { frameRate: 60 });
  const note = frame.getByText("Click to play");
  await note.waitFor();
  await page.mouse.click(30, 30);
  await note.waitFor({ state: "hidden" });
  await page.keyboard.press("Enter");
  await jump(frame, 3100);
  await waitForScreen(frame, "play");

  await page.getByLabel("Comment").click();
  await note.waitFor();
  await waitForScreen(frame, "paused");
  await page.evaluate(() => document.querySelector("iframe").requestFullscreen());
  await page.mouse.click(30, 30);
  await page.keyboard.press("Enter");
  await jump(frame, 3100);
  await page.keyboard.press("Space");
  assert.equal((await state(frame)).pieces, 1);
  assert.ok(await note.isHidden());
});

test("the host starts, pauses and hears a game through postMessage", async (context) => {
  const { page, frame } = await openFramed(context, { frameRate: 60, sandbox: "allow-scripts" });
  await waitFor(page, () => window.received.some(({ event }) => event === "ready"));
  for (const type of ["end", "end", "screen"]) assert.equal((await ask(page, "on", type)).result, null);
  const variant = { modes: { ultra: { timeLimit: 1 } }, logic: { countDown: { countdownSeconds: 0 } } };
  const reply = await ask(page, "start", { variant: cascade(["link", "-"], variant), mode: "ultra", seed: 7 });
  assert.deepEqual(reply, { crystalCascade: 1, id: lastId, result: null });
  await ask(page, "pause");
  assert.deepEqual((await ask(page, "state")).result, { ...(await state(frame)), screen: "paused" });
  await ask(page, "resume");
  await jump(frame, 1100);
  await ask(page, "state");
  assert.deepEqual((await eventsOf(page, "end")).map(({ data }) => data.status), ["finished"]);
  assert.deepEqual((await eventsOf(page, "screen")).map(({ data }) => data.screen), ["play", "paused", "play"]);
  assert.deepEqual(await eventsOf(page, "spawn"), []);
  assert.equal((await ask(page, "start", { variant: "surge" })).result, null);
});

test("a bad call gets an error, and other windows and other messages get nothing", async (context) => {
  const { page, frame } = await openFramed(context, { frameRate: 60 });
  for (const [call, argument, message] of [
    ["start", { variant: { wellLayout: { columns: 10000 } } }, /wellLayout.columns is 10000/],
    ["start", { variant: "nonesuch" }, /nonesuch/],
    ["start", { mode: "golf" }, /mode is "golf"/],
    ["start", { seed: 1n }, /not JSON/],
    ["start", [], /JSON object/],
    ["on", { type: "end" }, /takes a type/],
    ["export", null, /is not a call/],
    [7, null, /is not a call/],
  ]) {
    const reply = await ask(page, call, argument);
    assert.match(reply.error, message);
    assert.ok(!("result" in reply));
  }
  assert.match((await ask(page, "state", null, 2)).error, /must be 1/);

  const before = await page.evaluate(() => window.received.length);
  const call = { crystalCascade: 1, id: "other", call: "start" };
  await frame.evaluate((message) => postMessage(message, "*"), call);
  await page.evaluate((message) => {
    for (const junk of [null, "start", 7, [], { call: "start" }, { crystalCascade: 1, id: 1, result: null }]) {
      frames[0].postMessage(junk, "*");
    }
    const sibling = document.body.appendChild(document.createElement("iframe"));
    sibling.contentWindow.eval(`parent.frames[0].postMessage(${JSON.stringify(message)}, "*")`);
  }, call);
  assert.deepEqual((await ask(page, "state")).result, { screen: "title" });
  assert.equal(await page.evaluate(() => window.received.length), before + 1);
});
