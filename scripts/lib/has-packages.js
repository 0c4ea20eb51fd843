// Exits with 0 when every package of package.json is installed at its version. Far quicker than asking npm.
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const require = createRequire(import.meta.url);

/**
 * @param {string} name
 * @returns {string | undefined}
 */
function installedVersion(name) {
  const folders = require.resolve.paths(name) ?? [];
  const manifest = folders.map((folder) => join(folder, name, "package.json")).find(existsSync);
  return manifest && JSON.parse(readFileSync(manifest, "utf8")).version;
}

const wanted = Object.entries(require("../../package.json").devDependencies);
process.exitCode = wanted.every(([name, version]) => installedVersion(name) === version) ? 0 : 1;
