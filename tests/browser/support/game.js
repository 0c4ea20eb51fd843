// Opens the game in a clean Chromium profile and drives it through its public interface.
import assert from "node:assert/strict";
import { after } from "node:test";
import { launchChromium } from "../../../scripts/lib/browsers.js";
import { installFrameClock } from "./frame-clock.js";
import { serveSite } from "./server.js";

/** Generous, because it only ever runs out on a failure and the machine may be busy. */
const patienceMilliseconds = 60_000;

/** Polling by timer keeps waits working while the frame clock holds requestAnimationFrame still. */
const pollMilliseconds = 20;

let launching;
after(async () => (await launching)?.close());

function reportPolicyViolations() {
  addEventListener("securitypolicyviolation", (event) => {
    console.error(`Content-Security-Policy violation: ${event.violatedDirective} ${event.blockedURI}`);
  });
}

function watchForProblems(context, origins) {
  const problems = [];
  context.on("console", (message) => {
    if (message.type() === "error") problems.push(`console: ${message.text()} (${message.location().url})`);
  });
  context.on("weberror", (event) => problems.push(`page error: ${event.error().stack ?? event.error()}`));
  context.on("request", (request) => {
    const { protocol, origin } = new URL(request.url());
    if (/^(http|ws)/.test(protocol) && !origins.includes(origin)) problems.push(`outside request: ${request.url()}`);
  });
  return problems;
}

/**
 * Returns `{page, context, site, problems}`; all is closed when the test ends. The test then fails on any console
 * error, page error, policy violation or request to another origin that matches nothing in `allowErrors`.
 *
 * Options: `viewport`, `touch`, `hash`, `initScript` (one or a list), `frameRate` (installs the frame clock),
 * `files` (see `serveSite`), `site` (a server to share), `url` and `origins` (to open a host page), `ready: false`
 * (do not wait for the game). Any other option goes to Playwright's `newContext`.
 */
export async function openGame(test, options = {}) {
  const { touch = false, hash = "", initScript = [], frameRate, files, site: sharedSite, url, ...rest } = options;
  const { origins = [], ready = true, allowErrors = [], ...contextOptions } = rest;
  const browser = await (launching ??= launchChromium());
  const context = await browser.newContext({
    viewport: { width: 1280, height: 720 },
    hasTouch: touch,
    isMobile: touch,
    serviceWorkers: "block",
    ...contextOptions,
  });
  // Registered before the server's own clean-up, so that the page never sees its server vanish.
  let problems = [];
  let unexpected = [];
  test.after(async () => {
    unexpected = problems.filter((problem) => !allowErrors.some((pattern) => pattern.test(problem)));
    await context.close();
  });
  const site = sharedSite ?? (await serveSite(test, { files }));
  // A failing hook stops those after it; one added while hooks run comes last, after every clean-up.
  test.after(() => test.after(() => assert.deepEqual(unexpected, [], "the page reported problems")));
  problems = watchForProblems(context, [site.origin, ...origins]);

  context.setDefaultTimeout(patienceMilliseconds);
  await context.addInitScript(reportPolicyViolations);
  if (frameRate) await context.addInitScript(installFrameClock, frameRate);
  for (const script of [initScript].flat()) await context.addInitScript(script);
  const page = await context.newPage();
  await page.goto((url ?? site.url) + (hash && `#${hash.replace(/^#/, "")}`), { waitUntil: "commit" });
  if (ready) await waitForGame(page);
  return { page, context, site, problems };
}

/** Like `page.waitForFunction`, which the page's policy and the frame clock would both stop. Returns the value. */
export async function waitFor(page, condition, argument) {
  const deadline = Date.now() + patienceMilliseconds;
  while (Date.now() < deadline) {
    const value = await page.evaluate(condition, argument).catch((error) => {
      if (!/context was destroyed|navigat/.test(error.message)) throw error;
    });
    if (value) return value;
    await new Promise((resolve) => setTimeout(resolve, pollMilliseconds));
  }
  const screen = await page.evaluate(() => document.body?.dataset.screen);
  throw new Error(`Gave up on screen "${screen}" waiting for ${condition} with ${JSON.stringify(argument)}`);
}

/** Waits until a page or frame has the game, as after a reload. Throws the failure panel's text if that shows. */
export async function waitForGame(page) {
  const outcome = await waitFor(page, () => {
    if (document.getElementById("failure")?.hidden === false) return document.getElementById("failure").innerText;
    return Boolean(window.crystalCascade);
  });
  if (outcome !== true) throw new Error(`The game did not start: ${outcome}`);
}

/** Waits for the failure panel and returns its message. */
export function waitForFailure(page) {
  return waitFor(page, () => document.querySelector("#failure:not([hidden]) #failure-message")?.textContent);
}

export function state(page) {
  return page.evaluate(() => window.crystalCascade.state());
}

export async function screenOf(page) {
  return (await state(page)).screen;
}

export function waitForText(page, text) {
  return waitFor(page, (wanted) => document.body.innerText.includes(wanted), text);
}

export async function waitForScreen(page, screen) {
  await waitFor(page, (wanted) => window.crystalCascade?.state().screen === wanted, screen);
}

/** Starts a game and waits out its countdown, by running the frame clock where there is one. */
export async function start(page, options = {}) {
  await page.evaluate((argument) => {
    window.crystalCascade.start(argument);
    const isCounting = () => window.crystalCascade.state().screen === "countdown";
    for (let step = 0; window.frameClock && isCounting() && step < 1000; step += 1) window.frameClock.jump(100);
  }, options);
  await waitFor(page, () => window.crystalCascade.state().screen !== "countdown");
}

/** A frame has no keyboard of its own. */
function keyboardOf(pageOrFrame) {
  return pageOrFrame.keyboard ?? pageOrFrame.page().keyboard;
}

/** Hard-drops with the real key until the results show. */
export async function dropUntilResults(page) {
  for (let presses = 0; presses < 1000; presses += 1) {
    const { screen, status } = await state(page);
    if (screen === "results" || status !== "playing") break;
    await keyboardOf(page).press(" "); // Firefox's driver does not know the name "Space"
    await page.evaluate(() => window.frameClock?.jump(200) ?? new Promise((resolve) => setTimeout(resolve, 50)));
  }
  await waitFor(page, () => {
    window.frameClock?.jump(200);
    return window.crystalCascade.state().screen === "results";
  });
}

/** The well's width as play shows it: starts a game, drops a piece and measures the board. */
export async function playedColumns(page, options = { mode: "zen" }) {
  await start(page, options);
  await waitFor(page, () => window.crystalCascade.state().piece);
  await keyboardOf(page).press("Space");
  return waitFor(page, () => {
    window.frameClock?.jump(50);
    return window.crystalCascade.state().board[0]?.length;
  });
}
