// A static host for one test: the built site under a sub-folder, on a loopback port (and so an origin) of its own.
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";
import sirv from "sirv";
import { root } from "../../../scripts/lib/files.js";

/** The site under test: dist/, or the folder named by SITE. */
export const siteFolder = resolve(root, process.env.SITE ?? "dist");

const contentTypes = { ".html": "text/html", ".js": "text/javascript", ".json": "application/json", ".css": "text/css" };

/** A JSON file of the built site, parsed. */
export function readSiteJson(path) {
  return JSON.parse(readFileSync(join(siteFolder, path), "utf8"));
}

/**
 * Serves until the test ends. Paths are relative to the site; `fail`, `delay` and `restore` also take a RegExp.
 * `files` maps paths to first overrides. `headers` are added to every answer.
 */
export async function serveSite(test, { folder = siteFolder, base = "/games/crystal/", files = {}, headers = {} } = {}) {
  if (!existsSync(join(folder, "index.html"))) throw new Error(`${folder} holds no site. Run scripts/build --quick.`);
  let serveFile = sirv(folder, { dev: true, etag: true });
  let rules = [];
  let online = true;
  const requests = [];

  const server = createServer(async (request, response) => {
    if (!online) return request.socket.destroy();
    const { pathname } = new URL(request.url, "http://localhost");
    if (!pathname.startsWith(base)) return response.writeHead(404).end();
    const path = pathname.slice(base.length) || "index.html";
    const record = { path, status: undefined };
    requests.push(record);
    response.on("finish", () => (record.status = response.statusCode));
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);

    const matching = rules.filter(({ pattern }) => (pattern instanceof RegExp ? pattern.test(path) : pattern === path));
    await Promise.all(matching.map((rule) => rule.gate));
    const answer = matching.findLast((rule) => rule.answer)?.answer;
    if (answer) return answer(response);
    request.url = `/${path}`;
    return serveFile(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  test.after(() => {
    server.close();
    server.closeAllConnections();
  });

  const origin = `http://127.0.0.1:${server.address().port}`;
  const site = {
    origin,
    url: origin + base,
    /** Every request so far, as `{path, status}`. */
    requests,
    /** Answers with a string, bytes, an object as JSON, or a function that edits the built JSON file in place. */
    override(path, content) {
      let body = content;
      if (typeof content === "function") content((body = JSON.parse(readFileSync(join(folder, path), "utf8"))));
      if (typeof body !== "string" && !(body instanceof Uint8Array)) body = JSON.stringify(body);
      const type = contentTypes[extname(path)] ?? "application/octet-stream";
      rules.push({ pattern: path, answer: (response) => response.writeHead(200, { "Content-Type": type }).end(body) });
    },
    /** Answers with a status, or with none given drops the connection. */
    fail(pattern, status) {
      rules.push({ pattern, answer: (response) => (status ? response.writeHead(status).end() : response.destroy()) });
    },
    /** Holds the answer back until the returned function is called. */
    delay(pattern) {
      let release;
      rules.push({ pattern, gate: new Promise((resolveGate) => (release = resolveGate)) });
      return release;
    },
    /** Undoes `override`, `fail` and `delay` for one pattern, or for all. */
    restore(pattern) {
      rules = pattern ? rules.filter((rule) => String(rule.pattern) !== String(pattern)) : [];
    },
    /** While false, every connection is dropped. */
    setOnline(value) {
      online = value;
    },
    /** Serves another folder at the same address, as a new release would. */
    publish(newFolder) {
      serveFile = sirv(newFolder, { dev: true, etag: true });
    },
  };
  for (const [path, content] of Object.entries(files)) site.override(path, content);
  return site;
}
