// Reads and writes the few parts of WebAssembly's binary format that shrinking the game needs.

const sectionNames = new Map([[2, "import"], [7, "export"], [10, "code"], [11, "data"]]);
const [importSectionId, dataSectionId] = [2, 11];
const i32Constant = 0x41;
const end = 0x0b;

/** @typedef {{start: number, end: number}} Range */

/** A place in a file, which moves on as it reads. */
export class Reader {
  /**
   * @param {Uint8Array} bytes
   * @param {number} position
   */
  constructor(bytes, position) {
    this.bytes = bytes;
    this.position = position;
  }

  /** @returns {number} an unsigned LEB128 number, which any single byte below 128 is too */
  number() {
    for (let value = 0, scale = 1; ; scale *= 128) {
      const byte = this.bytes[this.position++];
      value += (byte & 127) * scale;
      if (!(byte & 128)) return value;
    }
  }

  /** @returns {Range} the place of some bytes that their length precedes */
  block() {
    const length = this.number();
    return { start: this.position, end: (this.position += length) };
  }

  /** @returns {string} */
  text() {
    const { start, end } = this.block();
    return new TextDecoder().decode(this.bytes.subarray(start, end));
  }

  /**
   * @template Item
   * @param {(reader: Reader) => Item} read
   * @returns {Item[]}
   */
  list(read) {
    return Array.from({ length: this.number() }, () => read(this));
  }

  /**
   * @param {number} limit
   * @returns {(Range & {id: number})[]} the sections or subsections from here to the limit
   */
  parts(limit) {
    const parts = [];
    while (this.position < limit) parts.push({ id: this.number(), ...this.block() });
    return parts;
  }
}

/**
 * @param {Uint8Array} bytes
 * @param {string} name a standard section's, or a custom one's
 * @returns {{reader: Reader} & Range} a reader at the section's content
 */
export function section(bytes, name) {
  for (const { id, start, end } of new Reader(bytes, 8).parts(bytes.length)) {
    const reader = new Reader(bytes, start);
    if ((id === 0 ? reader.text() : sectionNames.get(id)) === name) return { reader, start, end };
  }
  throw new Error(`The WebAssembly file has no ${name} section.`);
}

/**
 * @param {Uint8Array} bytes
 * @param {string} name a custom section's
 * @param {number} id
 * @returns {Reader}
 */
export function subsection(bytes, name, id) {
  const { reader, end } = section(bytes, name);
  if (name === "linking") reader.number(); // its version
  const part = reader.parts(end).find((candidate) => candidate.id === id);
  if (!part) throw new Error(`The WebAssembly file's ${name} section has no part ${id}.`);
  return new Reader(bytes, part.start);
}

/**
 * @param {Uint8Array} bytes
 * @returns {Buffer} the module without any custom section but its names
 */
export function withoutNotes(bytes) {
  const sections = new Reader(bytes, 8).parts(bytes.length);
  const isWanted = (/** @type {(typeof sections)[number]} */ { id, start }) => id !== 0 || new Reader(bytes, start).text() === "name";
  const pieces = sections.map((part, index) => bytes.subarray(sections[index - 1]?.end ?? 8, isWanted(part) ? part.end : 0));
  return Buffer.concat([bytes.subarray(0, 8), ...pieces]);
}

/**
 * @param {Uint8Array} bytes
 * @returns {(Range & {address: number})[]} where each segment lies in the file, and where in memory
 */
export function dataSegments(bytes) {
  return section(bytes, "data").reader.list((reader) => {
    const [flags, operation, address, last] = [reader.number(), reader.number(), reader.number(), reader.number()];
    if (flags !== 0 || operation !== i32Constant || last !== end) throw new Error("A data segment has no fixed address.");
    return { address, ...reader.block() };
  });
}

/**
 * @param {number} value not negative
 * @returns {number[]} LEB128 that reads the same signed and unsigned
 */
function encoded(value) {
  return value < 64 ? [value] : [(value & 127) | 128, ...encoded(value >> 7)];
}

/**
 * @param {Uint8Array} bytes a module that ends with its code
 * @param {{address: number, content: Uint8Array}[]} segments
 * @returns {Uint8Array}
 */
export function withData(bytes, segments) {
  const write = (/** @type {(typeof segments)[number]} */ { address, content }) =>
    [0, i32Constant, ...encoded(address), end, ...encoded(content.length), ...content];
  const body = [...encoded(segments.length), ...segments.flatMap(write)];
  return Buffer.concat([bytes, Uint8Array.of(dataSectionId, ...encoded(body.length)), Uint8Array.from(body)]);
}

/**
 * @param {Uint8Array} bytes a module that imports only functions
 * @param {(name: string) => string} rename
 * @returns {Uint8Array}
 */
export function withImportsRenamed(bytes, rename) {
  const { reader, end: importsEnd } = section(bytes, "import");
  const write = (/** @type {string} */ text) => [...encoded(Buffer.byteLength(text)), ...Buffer.from(text)];
  const imports = reader.list(() => {
    const [module, name, kind, type] = [reader.text(), reader.text(), reader.number(), reader.number()];
    if (kind !== 0) throw new Error(`The import ${name} is not a function.`);
    return [...write(module), ...write(rename(name)), kind, ...encoded(type)];
  });
  const body = [...encoded(imports.length), ...imports.flat()];
  const [types] = new Reader(bytes, 8).parts(bytes.length);
  const renamed = Uint8Array.of(importSectionId, ...encoded(body.length), ...body);
  return Buffer.concat([bytes.subarray(0, types.end), renamed, bytes.subarray(importsEnd)]);
}
