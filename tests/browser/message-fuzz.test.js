// Seeded random messages from a host page. FUZZ_INPUTS sets how many, and FUZZ_SEED picks other ones.
import assert from "node:assert/strict";
import test from "node:test";
import { openFramed, playedColumns } from "./support/index.js";

const count = Number(process.env.FUZZ_INPUTS ?? 2000);
const batchSize = 2000;

/** Runs in the host. Resolves with how many messages were calls, and how many replies of each sort came. */
function sendBatch({ seed, size }) {
  let value = seed;
  const below = (limit) => Math.floor(((value = (Math.imul(value, 1664525) + 1013904223) >>> 0) / 2 ** 32) * limit);
  const pick = (items) => items[below(items.length)];
  const circular = [];
  circular.push(circular);
  const atoms = [undefined, null, true, 0, 1, -1, 0.5, 1e308, NaN, 10n, "", "zen", "lock", "\ud800", "x".repeat(300)];
  atoms.push(circular, new Map([[1, 2]]), new Date(0), new Uint8Array(3), /a/);
  const keys = ["variant", "mode", "level", "seed", "board", "queue", "piece", "handling", "inputs", "__proto__", "toJSON", "call"];
  const anything = (depth) => {
    if (depth === 0 || below(3) === 0) return pick(atoms);
    const entries = Array.from({ length: below(3) + 1 }, () => [pick(keys), anything(depth - 1)]);
    return below(4) === 0 ? entries.flat() : Object.fromEntries(entries);
  };
  const mostly = (usual) => (below(5) === 0 ? anything(1) : usual);

  const tally = { calls: 0, results: 0, errors: 0 };
  for (let index = 0; index < size; index += 1) {
    const call = mostly(pick(["state", "start", "pause", "resume", "on", "constructor"]));
    const message = mostly({ crystalCascade: mostly(1), id: anything(1), call, argument: anything(3) });
    if (message?.crystalCascade !== undefined && message.call !== undefined) tally.calls += 1;
    frames[0].postMessage(message, "*");
  }
  // Messages keep their order, so this one's reply is the last.
  frames[0].postMessage({ crystalCascade: 1, id: "last", call: "state" }, "*");
  return new Promise((resolve) => {
    window.onmessage = ({ data }) => {
      window.received.length = 0;
      if (data.id === "last") resolve(tally);
      else if ("result" in data) tally.results += 1;
      else if (typeof data.error === "string") tally.errors += 1;
    };
  });
}

test("every random call gets one reply, and the game still plays", async (context) => {
  const { page, frame } = await openFramed(context, { frameRate: 60 });
  for (let sent = 0; sent < count; sent += batchSize) {
    const seed = Number(process.env.FUZZ_SEED ?? 1) * 7919 + sent;
    const { calls, results, errors } = await page.evaluate(sendBatch, { seed, size: batchSize });
    assert.ok(results > 0 && errors > 0 && results + errors === calls, `seed ${seed}: ${results} + ${errors} of ${calls}`);
    await frame.evaluate(() => window.frameClock.frames(1));
  }
  await frame.locator("body").click();
  assert.equal(await playedColumns(frame), 10);
});
