// Turns the compiled game into two small files: what a first game needs, and the rest.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findOnDemand } from "./on-demand.js";
import { dataSegments, withData, withImportsRenamed, withoutNotes } from "./wasm-file.js";

/** What rustc emits. Given more, Binaryen would use features that some browsers lack. */
const features = ["bulk-memory", "nontrapping-float-to-int", "sign-ext", "reference-types", "multivalue", "mutable-globals"];
/** The lowest addresses are the far end of Rust's stack, which is never reached. */
const shrinking = ["-Oz", "--converge", "--low-memory-unused", "--skip-pass=reorder-functions", "--skip-pass=merge-similar-functions"];

/**
 * Zeroes constants in a module, where they then take no room.
 * @param {Uint8Array} bytes
 * @param {number[]} addresses
 * @returns {{address: number, content: Uint8Array}[]} what was there
 */
function takeConstants(bytes, addresses) {
  const segments = dataSegments(bytes);
  /** @type {{address: number, content: number[]}[]} */
  const runs = [];
  for (const address of addresses) {
    const segment = segments.find(({ address: first, start, end }) => address >= first && address < first + end - start);
    if (!segment) continue;
    const [position, last] = [segment.start + address - segment.address, runs.at(-1)];
    if (last && last.address + last.content.length === address) last.content.push(bytes[position]);
    else runs.push({ address, content: [bytes[position]] });
    bytes[position] = 0;
  }
  return runs.map(({ address, content }) => ({ address, content: Uint8Array.from(content) }));
}

/**
 * @param {Uint8Array} linked the linker's output
 * @param {Uint8Array} bound the same after wasm-bindgen
 * @param {string} glue wasm-bindgen's JavaScript
 * @returns {{first: Uint8Array, second: Uint8Array, glue: string}}
 */
export function shrinkWasm(linked, bound, glue) {
  const folder = mkdtempSync(join(tmpdir(), "crystal-cascade-"));
  /** @type {(tool: string, ...options: string[]) => unknown} */
  const binaryen = (tool, ...options) =>
    execFileSync(tool, [...options, ...features.map((name) => `--enable-${name}`)], { cwd: folder });
  try {
    const { functions, addresses } = findOnDemand(linked);
    const whole = withoutNotes(bound);
    const constants = takeConstants(whole, addresses);
    writeFileSync(join(folder, "whole"), whole);
    // wasm-bindgen has dropped the functions that only described types to it.
    writeFileSync(join(folder, "names"), functions.filter((name) => whole.includes(name)).join("\n"));
    // Functions with like names have like code, which compresses better side by side.
    binaryen("wasm-opt", "whole", "--reorder-functions-by-name", "--debuginfo", "-o", "whole");
    binaryen("wasm-split", "whole", "--split-funcs=@names", "--no-placeholders", "-o1", "first", "-o2", "second");
    binaryen("wasm-opt", "second", ...shrinking, "-o", "second");
    binaryen("wasm-opt", "first", ...shrinking, "-o", "first");

    // Each import's name ends in a hash, which does not compress and is in both the module and the glue.
    const shortNames = new Map();
    const shorten = (/** @type {string} */ name) => shortNames.set(name, `i${shortNames.size}`).get(name);
    return {
      first: withImportsRenamed(readFileSync(join(folder, "first")), shorten),
      second: withData(readFileSync(join(folder, "second")), constants),
      glue: glue.replace(/\b__wb\w+(?=:)/g, (name) => shortNames.get(name) ?? name),
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
