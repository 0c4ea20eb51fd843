// How long a first visit waits: on loopback, and for a shared link on a slow connection.
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import sirv from "sirv";
import { addressOf } from "../../scripts/lib/site-server.js";
import { scratchFolder } from "../../tests/browser/support/folders.js";
import { benchmark, folders, printTimes } from "./run.js";
import { percentile } from "./timing.js";

const slowConnection = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

/** Serves a copy in which each file is gzipped beforehand, as a real host does. */
async function serveGzipped(scope, folder) {
  const copy = scratchFolder(scope);
  cpSync(folder, copy, { recursive: true });
  for (const name of readdirSync(copy, { recursive: true }).filter((path) => /\.(html|js|css|json|wasm)$/.test(path))) {
    writeFileSync(join(copy, `${name}.gz`), gzipSync(readFileSync(join(copy, name))));
  }
  const server = createServer(sirv(copy, { gzip: true }));
  await once(server.listen(0, "127.0.0.1"), "listening");
  scope.after(() => server.close());
  return addressOf(server);
}

/** Runs in the page. The second frame begins only when the first has been painted. */
function timeScreen(screen) {
  window.shownAt = new Promise((resolve) => {
    const afterPainting = () => requestAnimationFrame(() => requestAnimationFrame(() => resolve(performance.now())));
    new MutationObserver(() => document.body.dataset.screen === screen && afterPainting()).observe(document, {
      attributeFilter: ["data-screen"],
      subtree: true,
    });
  });
}

/** With an empty cache. Returns the milliseconds until anything shows, and until `screen` does. */
async function visit(browser, address, screen, connection) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: "block" });
  await page.addInitScript(timeScreen, screen);
  if (connection) {
    const session = await page.context().newCDPSession(page);
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", connection);
  }
  await page.goto(address);
  const times = await page.evaluate(async () => {
    const shown = await window.shownAt;
    return { shown, painted: performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? shown };
  });
  await page.close();
  return times;
}

/** The sites take turns. Returns a function that gives each site's median of one of `visit`'s times. */
async function visitInTurns(addresses, rounds, open) {
  const visits = addresses.map(() => []);
  for (let round = 0; round < rounds; round += 1) {
    for (const [index, address] of addresses.entries()) visits[index].push(await open(address));
  }
  return (name) => visits.map((own) => percentile(own.map((times) => times[name]), 50));
}

await benchmark(async (browser, scope) => {
  const addresses = await Promise.all(folders.map((folder) => serveGzipped(scope, folder)));
  const near = await visitInTurns(addresses, 9, (address) => visit(browser, address, "title"));
  printTimes("From navigation to the title, on loopback", near("shown"));
  const far = await visitInTurns(addresses, 3, (address) => visit(browser, `${address}#v=surge`, "variant", slowConnection));
  printTimes("A shared link at 1.6 Mbit/s and 150 ms, until something shows", far("painted"));
  printTimes("The same, until the link's own page shows", far("shown"));
});
