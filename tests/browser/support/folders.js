// Scratch folders that last as long as one test.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export function scratchFolder(test) {
  const folder = mkdtempSync(join(tmpdir(), "crystal-cascade-"));
  test.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
