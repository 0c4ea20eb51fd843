// Reads and checks the options of scripts/package.
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { root } from "./files.js";

export const usage = `Usage: scripts/package [OPTION]...

  --variant VARIANT  the game's default: a JSON file, a built-in id, a share code or a link
  --home URL         the address that share links point to
  --storage-id ID    keeps this copy's saved data apart from other copies on the same host
  --cover            also draws a 630 x 500 cover image
  --site FOLDER      packs a site that is already built, in place of building one
  --out FOLDER       where the results go (default: target)`;

/**
 * @param {string} text
 * @returns {string}
 */
function checkedHome(text) {
  const home = URL.canParse(text) ? new URL(text) : undefined;
  if (!home || !["http:", "https:"].includes(home.protocol)) {
    throw new Error(`--home "${text}" is not a web address. It should look like https://example.org/game/`);
  }
  if (home.href.includes("#")) throw new Error(`--home "${text}" has a # part, which is where share links put their code.`);
  return home.href;
}

/**
 * @param {string} text
 * @returns {string}
 */
function checkedStorageId(text) {
  if (/^[\w-]{1,64}$/.test(text)) return text;
  throw new Error(`--storage-id "${text}" should be 1 to 64 letters, digits, hyphens or underscores.`);
}

/**
 * @param {string[]} commandArguments
 * @returns {{help: boolean, cover: boolean, out: string, site?: string, variant?: string, home?: string, storageId?: string}}
 */
export function readOptions(commandArguments) {
  const { values } = parseArgs({
    args: commandArguments,
    options: {
      variant: { type: "string" },
      home: { type: "string" },
      "storage-id": { type: "string" },
      cover: { type: "boolean" },
      site: { type: "string" },
      out: { type: "string" },
      help: { type: "boolean", short: "h" },
    },
  });
  // An empty value counts as none, so that a workflow can pass on a setting that was never made.
  return {
    help: values.help ?? false,
    cover: values.cover ?? false,
    out: resolve(values.out || join(root, "target")),
    site: values.site && resolve(values.site),
    variant: values.variant,
    home: values.home && checkedHome(values.home),
    storageId: values["storage-id"] && checkedStorageId(values["storage-id"]),
  };
}
