// The games that are measured: the fields that start each, and its inputs as a scenario lists them.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { root } from "../../scripts/lib/files.js";

const noCountdown = { logic: { countDown: { countdownSeconds: 0 } } };

/** Zen at ten presses a second, which is about two pieces. */
export function botGame(milliseconds) {
  const options = ["--mode", "zen", "--seed", "1", "--rate", "10", "--pieces", String(Math.ceil(milliseconds / 380))];
  const cascade = process.env.CASCADE ?? join(root, "target/release/cascade");
  const { inputs, tick } = JSON.parse(execFileSync(cascade, ["bot", ...options, "--inputs"], { maxBuffer: 2 ** 26 }));
  if (tick < milliseconds) throw new Error(`The bot's game lasts only ${tick} ms.`);
  return { fields: { variant: noCountdown, mode: "zen", seed: 1 }, inputs };
}

/** Long pieces stood side by side: every tenth is a back-to-back cascade and an all clear, and levels come quickly. */
export function cascadesGame() {
  const inputs = [];
  let tick = 0;
  const tap = (action) => inputs.push([(tick += 40), action, "down"], [tick, action, "up"]);
  for (let piece = 0; piece < 150; piece += 1) {
    const columns = (piece % 10) - 5;
    tap("clockwise");
    for (let shift = 0; shift < Math.abs(columns); shift += 1) tap(columns < 0 ? "left" : "right");
    tap("hardDrop");
    tick += piece % 10 === 9 ? 450 : 60;
  }
  const variant = { ...noCountdown, queue: { fixed: "I", afterFixed: "repeat" } };
  return { fields: { variant, mode: "marathon", seed: 1 }, inputs };
}
