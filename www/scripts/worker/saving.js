// Fills snapshots from the network.
import { assignSnapshot, dropUnusedSnapshots, newSnapshotName, scope, snapshotOf } from "./snapshots.js";

/** @typedef {import("./snapshots.js").Snapshot} Snapshot */
/** @typedef {{release: string, loaded: string[], everything: boolean}} CopyRequest */

/**
 * @returns {Promise<{id: string, files: string[]}>} the release that the server has now
 */
export async function servedRelease() {
  return (await fetch(`${scope}release.json`, { cache: "no-cache" })).json();
}

/**
 * Fetches the files that a cache lacks. One that a publisher has removed is left out; any other failure throws.
 * @param {Cache} cache
 * @param {string[]} addresses
 * @param {RequestCache} mode
 * @returns {Promise<[string, Response][]>}
 */
async function fetchMissing(cache, addresses, mode) {
  /** @type {[string, Response][]} */
  const fetched = [];
  for (const address of addresses) {
    if (await cache.match(address, { ignoreSearch: true, ignoreVary: true })) continue;
    const response = await fetch(address, { cache: mode });
    if (response.status === 404 && mode !== "force-cache") continue;
    if (!response.ok) throw new Error(`${address}: status ${response.status}`);
    // Read at once, so that unread bodies do not hold connections; a copy also forgets any redirect.
    fetched.push([address, new Response(await response.blob(), { headers: response.headers })]);
  }
  return fetched;
}

/**
 * @param {Snapshot} snapshot
 * @param {(files: string[]) => string[]} choose picks addresses, given all those of the release
 * @param {RequestCache} mode
 * @returns {Promise<void>}
 */
async function addFiles(snapshot, choose, mode) {
  const cache = await caches.open(snapshot.name);
  const { files } = await servedRelease();
  const fetched = await fetchMissing(cache, choose(files.map((path) => scope + path)), mode);
  // Asked after the files came, so that a release published meanwhile is noticed.
  if ((await servedRelease()).id !== snapshot.release) throw new Error("The release has changed.");
  await Promise.all(fetched.map(([address, response]) => cache.put(address, response)));
}

/**
 * @param {string} file
 * @param {string[]} loaded
 * @returns {string[]} the address under which the page loaded the file, if it did
 */
function addressToKeep(file, loaded) {
  const address = loaded.find((candidate) => candidate.split("?")[0] === file);
  if (address) return [address];
  // A font is fetched only once some text uses it, which may be after the title.
  return file.startsWith(`${scope}fonts/`) ? [file] : [];
}

/**
 * @param {CopyRequest} request
 * @returns {Promise<Snapshot>}
 */
async function snapshotOfLoad({ release, loaded }) {
  const snapshot = { name: newSnapshotName(), release, everything: false };
  const page = await fetch(scope, { cache: "no-cache" });
  const text = await page.text();
  if (!text.includes(`data-release="${release}"`)) throw new Error("The release has changed.");
  await (await caches.open(snapshot.name)).put(scope, new Response(text, { headers: page.headers }));
  // The browser's own cache has the very bytes that the page just ran on, so nothing is downloaded twice.
  await addFiles(snapshot, (files) => files.flatMap((file) => addressToKeep(file, loaded)), "force-cache");
  return snapshot;
}

/**
 * Keeps the files of a page that has started well.
 * @param {string} pageId
 * @param {CopyRequest} request
 * @returns {Promise<void>}
 */
export async function saveCopy(pageId, request) {
  const latest = await snapshotOf("latest");
  const held = await snapshotOf(pageId);
  try {
    const snapshot = held ?? (await snapshotOfLoad(request));
    // A player who had the gallery offline keeps it through an update.
    if (!snapshot.everything && (request.everything || latest?.everything)) {
      await addFiles(snapshot, (files) => files, "no-cache");
      snapshot.everything = true;
    }
    await assignSnapshot(pageId, snapshot);
    if (!held || held.name === latest?.name) await assignSnapshot("latest", snapshot);
  } finally {
    await dropUnusedSnapshots();
  }
}
