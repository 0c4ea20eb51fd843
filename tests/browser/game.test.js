// The built game, played with real keys and clicks.
import assert from "node:assert/strict";
import test from "node:test";
import {
  advance, assertAccessible, dropUntilResults, jump, openGame, playedColumns, screenOf, simulate, start, state, waitFor,
  waitForFailure, waitForGame, waitForScreen,
} from "./support/index.js";

const click = (page, name) => page.getByRole("button", { name }).first().click();

test("Enter alone leads from the title into a game, which ends in results and a best that survives a reload", async (context) => {
  const { page } = await openGame(context, { frameRate: 60 });
  assert.notEqual(new URL(page.url()).pathname, "/", "the site is served from a sub-folder");
  const screens = [await screenOf(page)];
  for (const step of [() => page.keyboard.press("Enter"), () => page.keyboard.press("Enter"), () => jump(page, 3000)]) {
    await step();
    screens.push(await screenOf(page));
  }
  assert.deepEqual(screens, ["title", "menu", "countdown", "play"]);

  await dropUntilResults(page);
  const { score, status } = await state(page);
  assert.equal(status, "toppedOut");
  assert.match(await page.innerText(".results"), new RegExp(`GAME OVER.*SCORE\\s+${score}\\s+NEW BEST`, "s"));
  assert.match(await page.textContent("#announcer"), new RegExp(`GAME OVER.*SCORE ${score}`));

  await page.reload();
  await waitForGame(page);
  await page.keyboard.press("Enter");
  assert.equal(await page.innerText(".personal-best .headline"), String(score));
});

test("the mouse alone reaches every screen, and axe-core finds nothing serious on any", async (context) => {
  const { page } = await openGame(context, { frameRate: 60 });
  const expectScreen = async (screen) => {
    assert.equal(await screenOf(page), screen);
    await assertAccessible(page, screen);
  };
  await expectScreen("title");
  await page.mouse.click(100, 100);
  await expectScreen("menu");
  await click(page, "HELP");
  await expectScreen("help");
  await click(page, "BACK");
  await click(page, "Higher start level");
  await click(page, /^MARATHON/);
  await expectScreen("countdown");
  await jump(page, 3000);
  await expectScreen("play");
  assert.equal((await state(page)).level, 2);
  await click(page, "Pause");
  await expectScreen("paused");
  await click(page, "END GAME");
  await expectScreen("results");
  await click(page, "MENU");
  await expectScreen("menu");
});

test("arrow keys pick a mode and a start level", async (context) => {
  const { page } = await openGame(context, { frameRate: 60 });
  const play = async (keys) => {
    for (const key of keys) await page.keyboard.press(key);
    const { mode, level } = await state(page);
    return [mode, level];
  };
  assert.deepEqual(await play(["Enter", "ArrowRight", "ArrowRight", "Enter"]), ["marathon", 3]);
  await page.keyboard.press("Escape");
  await click(page, "MENU");
  assert.deepEqual(await play(["ArrowDown", "ArrowDown", "Enter"]), ["ultra", 1]);
});

test("keys clear a line, and the game goes as it does natively on any display", async (context) => {
  const actions = { ArrowLeft: "left", ArrowRight: "right", ArrowDown: "softDrop", Space: "hardDrop", KeyX: "clockwise", KeyC: "hold" };
  const holds = [["ArrowLeft", 300], ["Space", 20], ["ArrowRight", 300], ["Space", 20], ["Space", 20], ["KeyC", 500], ["KeyX", 10], ["ArrowDown", 333]];
  const scenario = { mode: "marathon", level: 3, seed: 2 ** 53 - 1, queue: "IIO" };
  for (const frameRate of [30, 144]) {
    const { page } = await openGame(context, { frameRate, viewport: { width: 640, height: 360 } });
    await page.evaluate((options) => window.crystalCascade.start(options), { ...scenario, variant: { logic: { countDown: { countdownSeconds: 0 } } } });
    const inputs = [];
    let time = 0;
    for (const [key, milliseconds] of holds) {
      for (const [change, wait] of [["down", milliseconds], ["up", 71]]) {
        await page.keyboard[change](key);
        inputs.push([time + 1, actions[key], change]);
        await advance(page, wait);
        time += wait;
      }
    }
    assert.equal((await state(page)).lines, 1);
    await jump(page, 600_000);
    await jump(page, 5000);
    const { events, ...native } = simulate({ ...scenario, inputs, ticks: 700_000 });
    assert.equal(events.at(-1).type, "topOut");
    assert.deepEqual(await state(page), { ...native, screen: "results" });
  }
});

test("an edited table changes play with no rebuild", async (context) => {
  const files = { "tuning/well.json": (tables) => (tables.wellLayout.columns = 7) };
  const { page } = await openGame(context, { files, frameRate: 60 });
  assert.equal(await playedColumns(page), 7);
});

test("losing focus pauses a game on the real clock, and each game has a new seed", async (context) => {
  const { page } = await openGame(context);
  const queues = new Set();
  for (let game = 0; game < 4; game += 1) {
    await start(page, { variant: { logic: { countDown: { countdownSeconds: 0 } } } });
    queues.add((await state(page)).queue.join(""));
  }
  assert.ok(queues.size > 1);
  await waitFor(page, () => window.crystalCascade.state().tick > 100);
  await page.evaluate(() => window.dispatchEvent(new Event("blur")));
  await waitForScreen(page, "paused");
});

test("the page's API reports events, refuses bad calls and survives a faulty listener", async (context) => {
  const { page } = await openGame(context, { frameRate: 60, allowErrors: [/a host's own fault/] });
  const refusals = await page.evaluate(() => {
    const game = window.crystalCascade;
    window.heard = [];
    game.on("lock", () => {
      throw new Error("a host's own fault");
    });
    for (const type of ["screen", "lock", "end"]) game.on(type, (data) => window.heard.push([type, data, game.state().screen]));
    const circular = {};
    circular.variant = circular;
    const calls = [{ variant: { wellLayout: { columns: 99 } } }, { variant: "nothing" }, { mode: "nothing" }, circular, 5];
    return calls.map((options) => {
      try {
        return game.start(options);
      } catch (error) {
        return error.message;
      }
    });
  });
  [/wellLayout\.columns is 99/, /built-in/, /mode is "nothing"/, /not JSON/, /JSON object/].forEach((pattern, index) => assert.match(refusals[index], pattern));

  await start(page, { variant: { modes: { marathon: { goalPieces: 1 } } } });
  await page.evaluate(() => window.crystalCascade.pause());
  await page.evaluate(() => window.crystalCascade.resume());
  await jump(page, 3000);
  await dropUntilResults(page);
  const heard = await page.evaluate(() => window.heard);
  const names = heard.map(([type, data]) => data.screen ?? type);
  assert.deepEqual(names, ["countdown", "play", "paused", "countdown", "play", "lock", "end", "results"]);
  assert.equal(heard[6][1].status, "finished");
});

test("two tabs save their bests at once and neither is lost", async (context) => {
  const { page, context: profile, site } = await openGame(context, { frameRate: 60 });
  const other = await profile.newPage();
  await other.goto(site.url);
  await waitForGame(other);
  const tabs = [[page, "marathon"], [other, "ultra"]];
  await Promise.all(tabs.map(([tab, mode]) => start(tab, { mode })));
  await Promise.all(tabs.map(([tab]) => dropUntilResults(tab)));
  const scores = await Promise.all(tabs.map(async ([tab]) => String((await state(tab)).score)));
  await page.reload();
  await waitForGame(page);
  await page.keyboard.press("Enter");
  assert.deepEqual(await page.locator(".mode .best").allInnerTexts(), [scores[0], "", scores[1], ""]);
});

test("the largest counts fit the results and the menu of a phone", async (context) => {
  const { page } = await openGame(context, { frameRate: 60, viewport: { width: 360, height: 640 } });
  const largest = Number.MAX_SAFE_INTEGER;
  const overflowing = () =>
    page.$$eval("#screens :is(dd, .headline, .mode)", (elements) => elements.filter((element) => element.scrollWidth > element.clientWidth + 1).map((element) => element.textContent));
  await page.evaluate((count) => {
    const best = { version: 1, score: count, lines: count, milliseconds: 360_000_000, level: 9999, pieces: count };
    localStorage.setItem("crystal-cascade::best::bestMarathon", JSON.stringify(best));
  }, largest);
  await page.keyboard.press("Enter");
  assert.equal(await page.innerText(".personal-best .headline"), largest.toLocaleString("en"));
  assert.deepEqual(await overflowing(), []);

  const logic = { scorePoints: { allClearTimes: 1000 }, countLevel: { lastLevel: 9999 } };
  const modes = { marathon: { goalLines: 1, fallSeconds: 3_600_000 } };
  const variant = { logic, modes, clearNames: { none: { 1: { points: 1e9 } } }, wellLayout: { columns: 4 } };
  await start(page, { variant, level: 9999, queue: "I" });
  await page.evaluate(() => {
    // Any event tells the game that the page is awake, and this one costs the least.
    for (let step = 0; step < 150_000; step += 1) {
      window.frameClock.skip(2400);
      dispatchEvent(new PointerEvent("pointercancel"));
    }
  });
  await dropUntilResults(page);
  assert.match(await page.innerText(".results"), /9,007,199,254,740,991.*100:00:00/s);
  assert.deepEqual(await overflowing(), []);
});

test("a fault inside the game shows a message in place of a frozen canvas", async (context) => {
  const { page } = await openGame(context, { allowErrors: [/a broken browser call/] });
  await page.evaluate(() => {
    document.createTextNode = () => {
      throw new Error("a broken browser call");
    };
  });
  await page.keyboard.press("Enter");
  assert.match(await waitForFailure(page), /has a bug/);
});
