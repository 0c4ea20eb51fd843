// The work of scripts/package. `cascade package` does the packing; this builds the site for it and takes the cover.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { drawCover } from "./cover.js";
import { root } from "./files.js";

const usage = `Usage: scripts/package [OPTION]...

  --variant VARIANT  the game: a JSON file, a built-in id, a share code or a link
  --home URL         the address that share links point to
  --storage-id ID    keeps this copy's saved data apart from other copies on the same host
  --broker URL       the broker for online play
  --menu ENTRIES     the entries of the main menu that show, parted by commas
  --logo FILE        a picture in place of the name
  --backdrop FILE    a picture in place of the cave
  --music FILE       a recording in place of the tunes
  --cover            also draws a 630 x 500 cover image
  --site FOLDER      packs a site that is already built, in place of building one
  --out FOLDER       where the results go (default: target)`;

/** @type {{type: "string"}} */
const text = { type: "string" };
const passedOn = { variant: text, home: text, "storage-id": text, broker: text, menu: text, logo: text, backdrop: text, music: text };

/**
 * Runs the command that CASCADE names, or else this checkout's. It names any fault itself.
 * @param {string[]} options
 * @param {Uint8Array | undefined} input
 * @returns {string} what it printed
 */
function cascadePackage(options, input) {
  const cargo = ["cargo", "run", "--quiet", "--locked", "--manifest-path", join(root, "Cargo.toml"), "--bin", "cascade", "--"];
  const [program, ...before] = process.env.CASCADE ? [process.env.CASCADE] : cargo;
  const { status, stdout } = spawnSync(program, [...before, "package", ...options], { input, stdio: ["pipe", "pipe", "inherit"] });
  if (status !== 0) throw new Error("Nothing was packed.");
  return String(stdout).trimEnd();
}

/** @returns {Promise<void>} */
async function main() {
  const { values } = parseArgs({
    options: { ...passedOn, site: text, out: text, cover: { type: "boolean" }, help: { type: "boolean", short: "h" } },
  });
  const { help, cover, site, out: chosenOut, ...settings } = values;
  if (help) return console.log(usage);
  const out = resolve(chosenOut || join(root, "target"));
  const options = Object.entries({ ...settings, out, site: site || join(root, "dist") }).map(([name, value]) => `--${name}=${value}`);
  const input = settings.variant === "-" ? readFileSync(0) : undefined;
  if (!site) {
    // A slip should show before the build, which takes minutes.
    cascadePackage([...options, "--dry-run"], input);
    if (spawnSync(join(root, "scripts", "build"), { stdio: "inherit" }).status !== 0) throw new Error("The build failed.");
  }
  console.log(cascadePackage(options, input));
  if (!cover) return;

  // The cover is a picture of the packed game, so the game is packed a second time with it.
  const coverPath = join(out, "crystal-cascade-cover.png");
  writeFileSync(coverPath, await drawCover(join(out, "crystal-cascade-site")));
  cascadePackage([...options, `--cover-picture=${coverPath}`], input);
  console.log(`Cover:  ${coverPath}`);
}

await main().catch((error) => {
  console.error(`scripts/package: ${error.message}`);
  process.exitCode = 1;
});
