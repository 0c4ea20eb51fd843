// `node scripts/lib/film.js` has the bot play the built site by its keys, and saves the README's moving picture.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import sharp from "sharp";
import { root } from "./files.js";
import { picturePath, withStoppedGame } from "./photograph.js";

const size = { width: 768, height: 432 };
const channels = 3;
// At this quality the encoder overlooks differences of up to 3 levels, in blocks of 8 by 8 pixels.
const [quality, ignoredDrift, blockSide] = [85, 4, 8];
const framesASecond = 12.5;
const seconds = 6;
const beginsAtMilliseconds = 3200;
const fields = { mode: "zen", seed: 4 };
/** @type {Record<string, string>} */
const keys = {
  left: "ArrowLeft", right: "ArrowRight", softDrop: "ArrowDown", hardDrop: "Space",
  clockwise: "KeyX", counterclockwise: "KeyZ", halfTurn: "KeyA", hold: "KeyC",
};

const cascade = process.env.CASCADE ?? join(root, "target/release/cascade");
const options = ["--mode", fields.mode, "--seed", String(fields.seed), "--attack", "--rate", "14", "--pieces", "40", "--inputs"];
/** @type {{inputs: [number, string, "down" | "up"][]}} */
const { inputs } = JSON.parse(execFileSync(cascade, ["bot", ...options]).toString());
const variant = { logic: { countDown: { countdownSeconds: 0 } }, journey: { linesPerPlace: 3 } };

/**
 * The WebP encoder leaves out each block that differs little from the frame before, so a slow fade never reaches the
 * film and leaves stale blocks behind. This holds each block still until it has drifted far enough to be sent.
 * @param {Buffer} shown the last frame, which becomes the next
 * @param {Buffer} pixels
 */
function updateChangedBlocks(shown, pixels) {
  for (let top = 0; top < size.height; top += blockSide) {
    for (let left = 0; left < size.width; left += blockSide) {
      const rows = Array.from({ length: blockSide }, (_, row) => ((top + row) * size.width + left) * channels);
      const rowOf = (/** @type {number} */ start) => pixels.subarray(start, start + blockSide * channels);
      if (rows.some((start) => rowOf(start).some((value, index) => Math.abs(value - shown[start + index]) > ignoredDrift))) {
        for (const start of rows) shown.set(rowOf(start), start);
      }
    }
  }
}

await withStoppedGame(size, async (page) => {
  await page.evaluate((start) => Reflect.get(window, "crystalCascade").start(start), { ...fields, variant });
  let now = 0;
  /** @param {number} time */
  const runTo = async (time) => {
    if (time > now) await page.clock.runFor(time - now);
    now = time;
  };
  const frames = [];
  const shown = Buffer.alloc(size.width * size.height * channels);
  while (frames.length < seconds * framesASecond) {
    const time = beginsAtMilliseconds + (frames.length * 1000) / framesASecond;
    for (const [tick, action, change] of inputs.splice(0, inputs.findIndex(([tick]) => tick > time))) {
      await runTo(tick);
      await page.keyboard[change](keys[action]);
    }
    await runTo(time);
    updateChangedBlocks(shown, await sharp(await page.screenshot()).removeAlpha().raw().toBuffer());
    frames.push(await sharp(shown, { raw: { ...size, channels } }).png().toBuffer());
  }
  const delay = frames.map(() => 1000 / framesASecond);
  const film = sharp(frames, { join: { animated: true } }).webp({ quality, effort: 4, loop: 0, delay });
  console.log(`${(await film.toFile(picturePath("play.webp"))).size} bytes`);
});
