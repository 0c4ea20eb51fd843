// `node scripts/lib/screenshot.js` plays a few moves in the built site and saves the README's picture.
import { photograph } from "./photograph.js";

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

await photograph("cascade.jpg", 90, async (page) => {
  await page.evaluate((start) => Reflect.get(window, "crystalCascade").start(start), { variant, level: 3, seed: 1 });
  await page.clock.fastForward(3100);
  await page.keyboard.press("KeyC");
  for (const milliseconds of [1500, 125]) {
    await page.clock.fastForward(900);
    for (const key of intoTheGap) await page.keyboard.press(key);
    await page.clock.runFor(20);
    await page.clock.fastForward(milliseconds);
  }
});
