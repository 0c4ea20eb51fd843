// `node scripts/lib/screenshot-editor.js` draws a piece in the built site and saves the remixing guide's picture.
import { once } from "node:events";
import { join } from "node:path";
import { launchChromium } from "./browsers.js";
import { root } from "./files.js";
import { addressOf, siteServer } from "./site-server.js";

const drawing = ["Column 0, row 2", "Column 2, row 2", "Column 0, row 3", "Column 2, row 3"];

const browser = await launchChromium();
const server = siteServer(join(root, "dist"));
try {
  await once(server.listen(0, "127.0.0.1"), "listening");
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: "block" });
  await page.clock.install({ time: 0 });
  await page.goto(addressOf(server));
  await page.locator("body[data-screen=title]").waitFor({ state: "attached" });
  await page.clock.pauseAt(600_000);
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "REMIX" }).click();
  await page.getByRole("textbox", { name: "Name", exact: true }).fill("Horseshoes");
  for (const name of ["New piece", ...drawing]) await page.getByRole("button", { name, exact: true }).click();
  for (let frame = 0; frame < 120; frame += 1) await page.clock.fastForward(100);
  await page.screenshot({ path: join(root, "docs", "images", "editor.jpg"), quality: 85 });
} finally {
  await browser.close();
  server.close();
}
