// Draws the store page's cover from the packed game itself, so that it shows the publisher's own variant.
import { once } from "node:events";
import { launchChromium } from "./browsers.js";
import { addressOf, siteServer } from "./site-server.js";

/**
 * @param {string} folder a built site
 * @returns {Promise<Uint8Array>} a PNG of 630 x 500 pixels
 */
export async function drawCover(folder) {
  const browser = await launchChromium();
  const server = siteServer(folder);
  try {
    await once(server.listen(0, "127.0.0.1"), "listening");
    const page = await browser.newPage({ viewport: { width: 630, height: 500 }, serviceWorkers: "block" });
    await page.goto(addressOf(server));
    await page.locator("body[data-screen=title]").waitFor({ state: "attached" });
    await page.evaluate(() => document.fonts.ready);
    // PRESS ENTER means nothing in a picture.
    await page.locator("#screens").evaluate((screens) => screens.remove());
    // Lets the title's pieces drift into the picture.
    await page.waitForTimeout(2500);
    return await page.screenshot();
  } finally {
    await browser.close();
    server.close();
  }
}
