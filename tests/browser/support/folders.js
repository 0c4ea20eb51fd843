// Scratch folders that last as long as one test.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";

export function scratchFolder(test) {
  const folder = mkdtempSync(join(tmpdir(), "crystal-cascade-"));
  test.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A scratch folder that holds a zip's files. */
export function unzippedFolder(test, zip) {
  const folder = scratchFolder(test);
  for (const [path, bytes] of Object.entries(unzipSync(zip))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  return folder;
}
