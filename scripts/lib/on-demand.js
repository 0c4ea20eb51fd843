// Finds the code and constants that the game reaches only through `on_demand`, from the linker's own record of what
// refers to what: https://github.com/WebAssembly/tool-conventions/blob/main/Linking.md
import { dataSegments, section, subsection } from "./wasm-file.js";

/** Each use of `door` in src/model/on_demand.rs, in either of Rust's ways of mangling names. */
const doorName = /^_(ZN|RINv).*5model9on_demand4door/;
const kinds = { function: 0, data: 1, section: 3 };
const flags = { undefined: 0x10, named: 0x40 };
const parts = { functionNames: 1, segmentNames: 5, symbols: 8 };
const typeIndexRelocation = 6;
const relocationsWithAddend = [3, 4, 5, 8, 9, 11, 14, 15, 16, 17, 21, 22, 23, 25];

/**
 * A function or a piece of data, by its place in the file.
 * @typedef {import("./wasm-file.js").Range & {name: string, address?: number, isConstant?: boolean}} Item
 */

/**
 * @param {Uint8Array} bytes
 * @returns {(Item | undefined)[]} by function index; an imported one has no item
 */
function functionsOf(bytes) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(Uint8Array.from(bytes))).filter(({ kind }) => kind === "function");
  const names = new Map(subsection(bytes, "name", parts.functionNames).list((reader) => [reader.number(), reader.text()]));
  const bodies = section(bytes, "code").reader.list((reader) => reader.block());
  return [...imports.map(() => undefined), ...bodies.map((body, index) => ({ ...body, name: names.get(imports.length + index) ?? "" }))];
}

/**
 * @param {Uint8Array} bytes
 * @param {(Item | undefined)[]} functions
 * @returns {(Item | undefined)[]} what each symbol stands for
 */
function symbolsOf(bytes, functions) {
  const segments = dataSegments(bytes);
  const segmentNames = subsection(bytes, "linking", parts.segmentNames).list((reader) => [reader.text(), reader.number(), reader.number()][0]);
  return subsection(bytes, "linking", parts.symbols).list((reader) => {
    const [kind, flagBits] = [reader.number(), reader.number()];
    const isDefined = !(flagBits & flags.undefined);
    if (kind !== kinds.data) {
      const index = reader.number();
      if (kind !== kinds.section && (isDefined || flagBits & flags.named)) reader.text();
      return kind === kinds.function ? functions[index] : undefined;
    }
    const name = reader.text();
    if (!isDefined) return undefined;
    const [index, offset, size] = [reader.number(), reader.number(), reader.number()];
    if (!segments[index]) return undefined;
    const start = segments[index].start + offset;
    return { name, start, end: start + size, address: segments[index].address + offset, isConstant: segmentNames[index] === ".rodata" };
  });
}

/**
 * @param {Uint8Array} bytes
 * @param {(Item | undefined)[]} symbols
 * @returns {(item: Item) => Item[]} what an item calls or holds the address of
 */
function referencesOf(bytes, symbols) {
  /** @type {Map<number, Item | undefined>} */
  const targets = new Map();
  for (const name of ["code", "data"]) {
    const { start } = section(bytes, name);
    const { reader } = section(bytes, `reloc.${name.toUpperCase()}`);
    reader.number(); // the section's index
    reader.list(() => {
      const [type, offset, index] = [reader.number(), reader.number(), reader.number()];
      if (relocationsWithAddend.includes(type)) reader.number();
      if (type !== typeIndexRelocation) targets.set(start + offset, symbols[index]);
    });
  }
  return ({ start, end }) => Array.from({ length: end - start }, (_, offset) => targets.get(start + offset)).filter((item) => item !== undefined);
}

/**
 * Nothing that stays can call, or so much as hold the address of, anything that is returned, except through a door.
 * @param {Uint8Array} bytes as linked with --emit-relocs, before wasm-bindgen
 * @returns {{functions: string[], addresses: number[]}} the addresses are those of single bytes, in rising order
 */
export function findOnDemand(bytes) {
  const functions = functionsOf(bytes);
  const symbols = symbolsOf(bytes, functions);
  const references = referencesOf(bytes, symbols);
  const exported = section(bytes, "export").reader.list((reader) => {
    reader.text();
    const [kind, index] = [reader.number(), reader.number()];
    return kind === kinds.function ? functions[index] : undefined;
  });

  const kept = new Set(exported.filter((item) => item !== undefined));
  const moved = new Set(/** @type {Item[]} */ ([]));
  for (const item of kept) {
    for (const target of references(item)) {
      (doorName.test(target.name) ? moved : kept).add(target);
    }
  }
  if (moved.size === 0) throw new Error(`No function is named ${doorName}, so nothing can be split off.`);
  for (const item of moved) {
    for (const target of references(item)) if (!kept.has(target)) moved.add(target);
  }

  // Two functions can have one name, and the linker lets two constants share bytes.
  const bytesOf = (/** @type {Item} */ { address = 0, start, end, isConstant }) =>
    Array.from({ length: isConstant ? end - start : 0 }, (_, offset) => address + offset);
  const keptNames = new Set([...kept].map(({ name }) => name));
  const keptBytes = new Set([...kept].flatMap(bytesOf));
  return {
    functions: [...moved].filter(({ name, address }) => address === undefined && !keptNames.has(name)).map(({ name }) => name),
    addresses: [...new Set([...moved].flatMap(bytesOf))].filter((address) => !keptBytes.has(address)).sort((first, second) => first - second),
  };
}
