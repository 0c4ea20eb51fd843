// What the scripts that make the docs' pictures share.
import { once } from "node:events";
import { join } from "node:path";
import { launchChromium } from "./browsers.js";
import { root } from "./files.js";
import { addressOf, siteServer } from "./site-server.js";

/**
 * Opens the built site at its title with the clock stopped, lets `pose` drive it, and saves a JPEG in docs/images.
 * @param {string} name
 * @param {number} quality
 * @param {(page: import("playwright-core").Page) => Promise<void>} pose
 * @returns {Promise<void>}
 */
export async function photograph(name, quality, pose) {
  const browser = await launchChromium();
  const server = siteServer(join(root, "dist"));
  try {
    await once(server.listen(0, "127.0.0.1"), "listening");
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: "block" });
    await page.clock.install({ time: 0 });
    await page.goto(addressOf(server));
    await page.locator("body[data-screen=title]").waitFor({ state: "attached" });
    await page.clock.pauseAt(600_000);
    await pose(page);
    await page.screenshot({ path: join(root, "docs", "images", name), quality });
  } finally {
    await browser.close();
    server.close();
  }
}
