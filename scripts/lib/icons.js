// `node scripts/lib/icons.js` draws the install icons again from www/icons/gem.svg.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { launchChromium } from "./browsers.js";
import { root } from "./files.js";

const folder = join(root, "www", "icons");
const browser = await launchChromium();
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  // The margin keeps the gem whole under the round mask that phones put over icons.
  await page.setContent(`<body style="margin:14%;background:#0b0920">${readFileSync(join(folder, "gem.svg"), "utf8")}`);
  await page.screenshot({ path: join(folder, `gem-${size}.png`) });
}
await browser.close();
