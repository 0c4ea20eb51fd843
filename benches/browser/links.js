// How long the page stands still while it opens a link at the limits. BASELINE names another built site to compare.
import { launchChromium } from "../../scripts/lib/browsers.js";
import { serveSite } from "../../tests/browser/support/server.js";
import { largestLinks } from "./largest-links.js";
import { taskTimes } from "./timing.js";

/** What a link leaves for later frames counts too. */
const framesAfterwards = 40;

/** Runs in the page. */
async function follow({ fragment, screen, frames }) {
  const nextFrame = () => new Promise(requestAnimationFrame);
  window.location.hash = fragment;
  while (document.body.dataset.screen === "title") await nextFrame();
  for (let shown = 0; shown < frames; shown += 1) await nextFrame();
  if (document.body.dataset.screen !== screen) throw new Error(`The link did not open: ${document.body.innerText.slice(0, 500)}`);
}

async function longestBlock(browser, site, { fragment, screen }) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: "block" });
  await page.goto(site.url);
  await page.locator("body[data-screen=title]").waitFor({ state: "attached" });
  const times = await taskTimes(page, () => page.evaluate(follow, { fragment, screen, frames: framesAfterwards }));
  await page.close();
  return times.reduce((longest, time) => Math.max(longest, time));
}

const cleanUps = [];
const browser = await launchChromium();
try {
  const serve = (options) => serveSite({ after: (cleanUp) => cleanUps.push(cleanUp) }, options);
  const [own, baseline] = [await serve({}), process.env.BASELINE && (await serve({ folder: process.env.BASELINE }))];
  for (const link of largestLinks()) {
    const time = await longestBlock(browser, own, link);
    const before = baseline && !link.later && (await longestBlock(browser, baseline, link));
    const comparison = before ? `, ${(time / before).toFixed(2)} times the baseline's ${before.toFixed(0)} ms` : "";
    console.log(`Longest block in opening a link (${link.name}): ${time.toFixed(0)} ms${comparison}`);
  }
} finally {
  await browser.close();
  for (const cleanUp of cleanUps) cleanUp();
}
