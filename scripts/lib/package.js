// The work of scripts/package: a built site, a publisher's settings and the licence notices, as a folder and a zip.
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { zipSync } from "fflate";
import { drawCover } from "./cover.js";
import { filesUnder, root } from "./files.js";
import { licenceNotices } from "./licences.js";
import { readOptions, usage } from "./package-options.js";
import { stampRelease } from "./release.js";

const itchFileLimit = 1000;

/**
 * Checks a variant in any of its forms and returns its patch. `cascade` names the faults itself.
 * @param {string} variant
 * @returns {unknown}
 */
function patchOf(variant) {
  const input = variant === "-" ? readFileSync(0) : "";
  const cascade = ["run", "--quiet", "--locked", "--manifest-path", join(root, "Cargo.toml"), "--bin", "cascade", "--"];
  const [, patch] = ["check", "show"].map((command) => {
    const { status, stdout } = spawnSync("cargo", [...cascade, command, variant], { input, stdio: ["pipe", "pipe", "inherit"] });
    if (status !== 0) throw new Error("The variant was refused, so nothing was packed.");
    return String(stdout);
  });
  return JSON.parse(patch);
}

/** @returns {string} the site's folder */
function buildSite() {
  if (spawnSync(join(root, "scripts", "build"), { stdio: "inherit" }).status !== 0) throw new Error("The build failed.");
  return join(root, "dist");
}

/**
 * @param {string} folder
 * @param {Record<string, unknown>} settings those left empty keep the site's own value
 * @returns {void}
 */
function applySettings(folder, settings) {
  const path = join(folder, "site.json");
  const chosen = Object.fromEntries(Object.entries(settings).filter(([, value]) => value));
  writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, "utf8")), ...chosen }));
}

/**
 * @param {string} folder
 * @returns {Uint8Array}
 */
function zipOf(folder) {
  const files = filesUnder(folder);
  if (files.length > itchFileLimit) throw new Error(`The site has ${files.length} files; itch.io takes ${itchFileLimit}.`);
  return zipSync(Object.fromEntries(files.map((path) => [path, readFileSync(join(folder, path))])), { level: 9 });
}

/** @returns {Promise<void>} */
async function main() {
  const { help, cover, out, site, variant, home, storageId } = readOptions(process.argv.slice(2));
  if (help) return console.log(usage);
  const folder = join(out, "crystal-cascade-site");
  if (site && !existsSync(join(site, "site.json"))) throw new Error(`--site ${site} holds no built site.`);
  if (site && ((site + sep).startsWith(folder + sep) || folder.startsWith(site + sep))) {
    throw new Error(`--site ${site} overlaps the output, ${folder}. Choose another folder with --out.`);
  }
  const settings = { home, storageId, variant: variant && patchOf(variant) };
  const source = site || buildSite();

  rmSync(folder, { recursive: true, force: true });
  cpSync(source, folder, { recursive: true });
  applySettings(folder, settings);
  writeFileSync(join(folder, "licences.txt"), licenceNotices(folder));
  stampRelease(folder);
  console.log(`Folder: ${folder}`);

  const zipPath = join(out, "crystal-cascade.zip");
  writeFileSync(zipPath, zipOf(folder));
  console.log(`Zip:    ${zipPath}`);

  if (!cover) return;
  const coverPath = join(out, "crystal-cascade-cover.png");
  writeFileSync(coverPath, await drawCover(folder));
  console.log(`Cover:  ${coverPath}`);
}

await main().catch((error) => {
  console.error(`scripts/package: ${error.message}`);
  process.exitCode = 1;
});
