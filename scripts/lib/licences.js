// Gathers the licence texts of everything that a player's browser receives.
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { filesUnder, root } from "./files.js";

const noticeName = /licen[cs]e|copying|copyright|notice|ofl/i;

/**
 * @param {string} path
 * @returns {string}
 */
function readText(path) {
  return readFileSync(path, "utf8").replaceAll("\r", "").trim();
}

/**
 * @param {string[]} command
 * @returns {string}
 */
function cargo(command) {
  return execFileSync("cargo", [...command, "--quiet", "--locked"], { cwd: root, encoding: "utf8", maxBuffer: Infinity });
}

/** @returns {{name: string, version: string, license: string, manifest_path: string}[]} */
function cratesInTheGame() {
  const target = "wasm32-unknown-unknown";
  const tree = cargo(["tree", "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none"]).split("\n");
  const linked = new Set(tree.map((line) => line.split(" ", 2).join(" ")));
  /** @type {{packages: (ReturnType<typeof cratesInTheGame>[number] & {source: string | null})[]}} */
  const { packages } = JSON.parse(cargo(["metadata", "--format-version", "1", "--filter-platform", target]));
  return packages.filter(({ name, version, source }) => source && linked.has(`${name} v${version}`));
}

/**
 * @param {string} site the built site, whose fonts folder holds the fonts' licences
 * @returns {string}
 */
export function licenceNotices(site) {
  /** @type {Map<string, string[]>} each distinct text, and what it covers */
  const texts = new Map();
  /** @type {(subject: string, text: string) => unknown} */
  const addText = (subject, text) => texts.set(text, [...(texts.get(text) ?? []), subject]);
  /** @type {(subject: string, path: string) => unknown} */
  const add = (subject, path) => addText(subject, readText(path));

  add("Crystal Cascade (MIT OR Apache-2.0)", join(root, "LICENSE-MIT"));
  add("Crystal Cascade (MIT OR Apache-2.0)", join(root, "LICENSE-APACHE"));
  add("The Rust standard library, by the Rust Project Developers (MIT OR Apache-2.0)", join(root, "LICENSE-APACHE"));
  for (const path of filesUnder(site).filter((file) => file.startsWith("fonts/") && noticeName.test(file))) {
    add(`The typeface (${path})`, join(site, path));
  }
  for (const { name, version, license, manifest_path: manifest } of cratesInTheGame()) {
    const subject = `${name} ${version} (${license})`;
    const entries = readdirSync(dirname(manifest), { withFileTypes: true });
    const notices = entries.filter((entry) => entry.isFile() && noticeName.test(entry.name));
    for (const notice of notices) add(subject, join(dirname(manifest), notice.name));
    if (notices.length > 0) continue;
    // Some crates carry their licence only in a comment at the top of their source.
    const heading = readText(join(dirname(manifest), "src", "lib.rs")).match(/^\/\*([^]*?Copyright[^]*?)\*\//)?.[1];
    if (heading) addText(subject, heading.replace(/^ \* ?/gm, "").trim());
    else if (/(^|OR )Apache-2.0( OR|$)/.test(license)) add(subject, join(root, "LICENSE-APACHE"));
    else throw new Error(`${subject} comes with no licence text to pass on.`);
  }

  const rule = "=".repeat(80);
  return [...texts].map(([text, subjects]) => `${rule}\n${subjects.join("\n")}\n${rule}\n\n${text}\n`).join("\n");
}
