// How long the page stands still while it opens a link at the limits.
import { serveSite } from "../../tests/browser/support/server.js";
import { largestLinks } from "./largest-links.js";
import { benchmark, folders, printTimes } from "./run.js";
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

await benchmark(async (browser, scope) => {
  const sites = await Promise.all(folders.map((folder) => serveSite(scope, { folder })));
  for (const link of largestLinks()) {
    const times = [];
    for (const site of link.later ? sites.slice(0, 1) : sites) times.push(await longestBlock(browser, site, link));
    printTimes(`Longest block in opening a link (${link.name})`, times);
  }
});
