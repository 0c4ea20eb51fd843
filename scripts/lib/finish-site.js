// Trunk's post-build hook: bundles and minifies the scripts and styles, and names each after its content.
import { cpSync, existsSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { minify } from "html-minifier-terser";
import { fingerprint, root } from "./files.js";
import { stampRelease } from "./release.js";
import { shrinkWasm } from "./shrink-wasm.js";

const site = process.env.TRUNK_STAGING_DIR ?? "";
if (!site) throw new Error("This is a hook for Trunk. Run scripts/build.");
const source = join(root, "www");
const isRelease = process.env.TRUNK_PROFILE === "release";
/** scripts/build names the linker's output where the game is to be split and shrunk. */
const linkedWasm = process.env.LINKED_WASM;

/**
 * @param {import("esbuild").BuildOptions} options
 * @returns {Promise<string>}
 */
async function bundle(options) {
  const result = await build({ bundle: true, minify: isRelease, charset: "utf8", ...options, write: false });
  return result.outputFiles[0].text;
}

/**
 * @param {string} stem
 * @param {string} extension
 * @param {string | Uint8Array} content
 * @returns {string} the file's name
 */
function writeNamedByContent(stem, extension, content) {
  const name = `${stem}-${fingerprint(content)}.${extension}`;
  writeFileSync(join(site, name), content);
  return name;
}

/** @returns {Promise<{wasm: string, secondWasm: string, bindings: string}>} */
async function writeGame() {
  const wasmPath = join(site, "crystal-cascade_bg.wasm");
  const bindingsPath = join(site, "crystal-cascade.js");
  const whole = { first: readFileSync(wasmPath), second: undefined, glue: readFileSync(bindingsPath, "utf8") };
  const { first, second, glue } = linkedWasm ? shrinkWasm(readFileSync(linkedWasm), whole.first, whole.glue) : whole;
  const wasm = writeNamedByContent("game", "wasm", first);
  const secondWasm = second ? writeNamedByContent("more", "wasm", second) : "";
  writeFileSync(bindingsPath, glue);
  // Only the default export is kept, which drops wasm-bindgen's unused synchronous loader.
  const stdin = { contents: 'export { default } from "./crystal-cascade.js";', resolveDir: site };
  const bindings = writeNamedByContent("game", "js", await bundle({ stdin, format: "esm" }));
  for (const path of [wasmPath, bindingsPath, join(site, "snippets")]) rmSync(path, { recursive: true, force: true });
  return { wasm, secondWasm, bindings };
}

/**
 * Fonts keep their names, so their addresses carry the fingerprint that keeps a cache from serving an old one.
 * @type {import("esbuild").Plugin}
 */
const siteFiles = {
  name: "site-files",
  setup(bundler) {
    bundler.onResolve({ filter: /^(fonts|icons)\// }, ({ path }) => ({
      path: path.startsWith("fonts/") ? `${path}?${fingerprint(readFileSync(join(source, path)))}` : path,
      external: true,
    }));
  },
};

/** @returns {Promise<string>} */
async function writeStyles() {
  const resolveDir = join(source, "styles");
  const sheets = readdirSync(resolveDir).filter((name) => name.endsWith(".css"));
  const contents = sheets.sort().map((name) => `@import "./${name}";`).join("\n");
  const styles = await bundle({ stdin: { contents, resolveDir, loader: "css" }, plugins: [siteFiles] });
  return writeNamedByContent("styles", "css", styles);
}

/**
 * @param {string} name
 * @returns {Promise<string>}
 */
function bundleScript(name) {
  // Old syntax, so that a browser too old for the game can still be told so.
  return bundle({ entryPoints: [join(source, "scripts", name)], format: "iife", target: "es2017", supported: { "dynamic-import": true } });
}

/**
 * @param {Record<string, string>} names the built name of each file that the page refers to
 * @returns {Promise<void>}
 */
async function writePage(names) {
  const path = join(site, "index.html");
  // With its own loader switched off, Trunk leaves its instruction in the page.
  let page = readFileSync(path, "utf8").replace(/<link data-trunk[^>]*>/, "");
  for (const [placeholder, name] of Object.entries(names)) page = page.replaceAll(`"${placeholder}"`, `"${name}"`);
  writeFileSync(path, await minify(page, { collapseWhitespace: true, removeComments: true }));
}

const { wasm, secondWasm, bindings } = await writeGame();
await writePage({
  "game.wasm": wasm,
  "more.wasm": secondWasm,
  "game.js": bindings,
  "styles.css": await writeStyles(),
  "boot.js": writeNamedByContent("boot", "js", await bundleScript("boot.js")),
});
if (existsSync(join(source, "fonts"))) cpSync(join(source, "fonts"), join(site, "fonts"), { recursive: true });
writeFileSync(join(site, "service-worker.js"), await bundleScript("worker/service-worker.js"));
stampRelease(site);
