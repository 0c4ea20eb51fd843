// What every benchmark in Chromium begins and ends with.
import { launchChromium } from "../../scripts/lib/browsers.js";
import { siteFolder } from "../../tests/browser/support/server.js";

/** The site in dist/, and then the built site that BASELINE names, if any. */
export const folders = [siteFolder, process.env.BASELINE].filter(Boolean);

/** Runs `job` with a browser, and with a scope that stands in for a test: what is given to its `after` runs at the end. */
export async function benchmark(job) {
  const cleanUps = [];
  const browser = await launchChromium();
  try {
    await job(browser, { after: (cleanUp) => cleanUps.push(cleanUp) });
  } finally {
    await browser.close();
    for (const cleanUp of cleanUps) cleanUp();
  }
}

/** Takes the milliseconds for each of `folders`. */
export function printTimes(measure, [own, baseline]) {
  const comparison = baseline ? `, ${(own / baseline).toFixed(2)} times the baseline's ${baseline.toFixed(0)} ms` : "";
  console.log(`${measure}: ${own.toFixed(0)} ms${comparison}`);
}
