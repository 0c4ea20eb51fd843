// Marks a site folder as one release, so that the service worker can tell its files from another release's.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { filesUnder, fingerprint } from "./files.js";

const releaseAttribute = /data-release="[^"]*"/;

/** What the game never asks for is not worth a player's storage. */
const notForPlayers = /^(release\.json|service-worker\.js|index\.html)$|\.(txt|md)$|schema\.json$/;

/**
 * Writes release.json and puts the same id into index.html.
 * @param {string} folder
 * @returns {void}
 */
export function stampRelease(folder) {
  const pagePath = join(folder, "index.html");
  const page = readFileSync(pagePath, "utf8");
  const files = filesUnder(folder).filter((path) => !notForPlayers.test(path));
  const id = fingerprint(page.replace(releaseAttribute, ""), ...files.map((path) => readFileSync(join(folder, path))));
  writeFileSync(pagePath, page.replace(releaseAttribute, `data-release="${id}"`));
  writeFileSync(join(folder, "release.json"), JSON.stringify({ version: 1, id, files }));
}
