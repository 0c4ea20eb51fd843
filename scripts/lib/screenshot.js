// `node scripts/lib/screenshot.js` plays a few moves in the built site and saves the README's picture.
import { once } from "node:events";
import { join } from "node:path";
import { launchChromium } from "./browsers.js";
import { root } from "./files.js";
import { addressOf, siteServer } from "./site-server.js";

const variant = {
  startingWell: [
    "L.........",
    "LSS...OO..",
    "LLTSS.OOZ.",
    "JTTTSSJZZ.",
    "JJJSSIJZL.",
    "ZZOOTIJJL.",
    "IZZOTILLL.",
    "IJJJTTOOS.",
    "ISSJLLOOS.",
    "ITSSZLJJS.",
    "TTTZZLJOO.",
    "LLLZIIJOO.",
    "LJJJSSZZT.",
    "OO.JJSSZTT",
    "OOLLL.IZTS",
    "ZZLTTTI.SS",
    "JZZ.TLIOOS",
  ],
  queue: { fixed: "TIIZLOSJ" },
};
const intoTheGap = ["KeyX", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight", "Space"];

const browser = await launchChromium();
const server = siteServer(join(root, "dist"));
try {
  await once(server.listen(0, "127.0.0.1"), "listening");
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: "block" });
  await page.clock.install({ time: 0 });
  await page.goto(addressOf(server));
  await page.locator("body[data-screen=title]").waitFor({ state: "attached" });
  await page.clock.pauseAt(600_000);
  await page.evaluate((start) => Reflect.get(window, "crystalCascade").start(start), { variant, level: 3, seed: 1 });
  await page.clock.fastForward(3100);
  await page.keyboard.press("KeyC");
  for (const milliseconds of [1500, 125]) {
    await page.clock.fastForward(900);
    for (const key of intoTheGap) await page.keyboard.press(key);
    await page.clock.runFor(20);
    await page.clock.fastForward(milliseconds);
  }
  await page.screenshot({ path: join(root, "docs", "images", "cascade.jpg"), quality: 90 });
} finally {
  await browser.close();
  server.close();
}
