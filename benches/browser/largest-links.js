// The links that cost the most to open while they keep within the limits, each as the fragment of an address.
import { crc32, deflateRawSync } from "node:zlib";

const replayInputs = 4_000_000;
const fumenPages = 5000;
const turns = ["up", "right", "down", "left"].flatMap((from, _, all) => all.filter((to) => to !== from).map((to) => `${from}-${to}`));

const range = (count) => Array.from({ length: count }, (_, index) => index);
const keyed = (prefix, count, make) => Object.fromEntries(range(count).map((index) => [prefix + index, make(index)]));

/** The envelope of docs/embedding.md. */
function code(prefix, content) {
  const body = deflateRawSync(content);
  const header = Buffer.alloc(8);
  header.writeUInt32LE(2 + Math.ceil(((8 + body.length) * 4) / 3));
  header.writeUInt32LE(crc32(Buffer.concat([Buffer.from(prefix), body])), 4);
  return prefix + Buffer.concat([header, body]).toString("base64url");
}

/** 32 modes, over tables of as many small values as they take. Long texts fill it to nearly 256 KiB. */
function largeVariant(modesWithOverrides, stages = 0) {
  const overrides = (index) => ({ logic: { pieceGravity: { lockResetLimit: index + 20 } } });
  const kickSet = () => Object.fromEntries(turns.map((turn) => [turn, range(32).map((index) => [index % 8, index >> 3])]));
  const rows = keyed("", 101, (lines) => ({ name: "x".repeat(160), points: lines }));
  const notes = (index) => ({ notes: `${index % 9} `.repeat(500) });
  const steps = keyed("", 128, (level) => `${level + 9} frames`);
  return {
    about: { name: "Large" },
    modes: keyed("mode", 28, (index) => (index < modesWithOverrides ? { overrides: overrides(index) } : {})),
    kicks: keyed("set", 28, kickSet),
    clearNames: { none: rows, mini: rows, full: rows },
    sounds: keyed("sound", 50, notes),
    tunes: keyed("tune", 3, () => ({ parts: keyed("part", 22, notes) })),
    logic: { pieceGravity: { lockDelaySeconds: steps }, clearFullLines: { clearSeconds: steps, entrySeconds: steps } },
    ...(stages && { stages: keyed("stage", stages, (index) => ({ overrides: overrides(index) })) }),
  };
}

function leb128(number) {
  return number < 128 ? [number] : [(number % 128) + 128, ...leb128(Math.floor(number / 128))];
}

/** In the format of version 1. Shifts and turns, all on tick 0, so that nothing scores and the claim is known. */
function replay(header, inputs) {
  const text = Buffer.from(JSON.stringify(header));
  const softDropFactor = leb128(0x3440); // 20, as the format swaps a float's bytes
  const handling = [100, 20, 0, 0, 0, 0, ...softDropFactor];
  const claimAndAdjustments = [0, 0, 0, 0, 0, 0];
  let random = 1;
  const keys = Buffer.alloc(inputs).map(() => [0, 1, 4, 5][(random = (random * 48271) % 2147483647) % 4]);
  return code("R1", Buffer.concat([Buffer.from([1, ...leb128(text.length)]), text, Buffer.from([...handling, ...claimAndAdjustments]), keys]));
}

/** Every page has the first one's field and comment. */
function fumen() {
  const page = "AAA";
  return `v115@${range(Math.floor(fumenPages / 64)).map(() => `vh/${page.repeat(64)}`).join("")}`;
}

const variantLink = (patch) => `v=${code("V1", JSON.stringify(patch))}`;

/** `screen` is where each ends. Those that are `later` use what the first release lacks. */
export function largestLinks() {
  const staged = largeVariant(1, 100);
  return [
    { name: "256 KiB, 28 modes with overrides", screen: "variant", fragment: variantLink(largeVariant(28)) },
    { name: "A replay of 4,000,000 inputs", screen: "replay", fragment: `r=${replay({ mode: "zen" }, replayInputs)}` },
    { name: "A replay under that variant", screen: "replay", fragment: `r=${replay({ mode: "zen", variant: largeVariant(28) }, 100)}` },
    { name: "256 KiB, 100 stages", screen: "variant", fragment: variantLink(staged), later: true },
    { name: "A replay under those stages", screen: "replay", fragment: `r=${replay({ mode: "zen", variant: staged }, 100)}`, later: true },
    { name: "A fumen of 4,992 pages", screen: "practice", fragment: fumen(), later: true },
  ];
}
