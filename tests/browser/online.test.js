// Online play between real pages, through real brokers on loopback.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import puppeteer from "puppeteer-core";
import { browserPath } from "../../scripts/lib/browsers.js";
import { startMosquitto, startPlayServer } from "./support/brokers.js";
import { scratchFolder } from "./support/folders.js";
import { assertAccessible, installFrameClock, openGame, serveSite, siteFolder, state, waitForGame } from "./support/index.js";
import { SharedClock } from "./support/shared-clock.js";

/** Every flat I clears a line of this well and sends one, and no piece falls unless it is dropped. */
const brawl = {
  wellLayout: { columns: 4 },
  queue: { fixed: "I".repeat(1000) },
  attack: { plain: { 1: 1 }, comboAdds: { 2: 0, 4: 0, 6: 0, 8: 0, 11: 0 }, allClear: 0 },
  modes: { marathon: { fallSeconds: 600 } },
};

const small = { viewport: { width: 640, height: 400 }, frameRate: 10 };
const ready = (page) => page.evaluate(() => window.crystalCascade.ready());
const hasSeats = (count) => (now) => now.match?.seats.length === count;
const seatHas = (seat, key, value) => (now) => now.match?.seats[seat]?.[key] === value;
const isPlaying = (now) => now.screen === "play";

async function drop(clock, page, times, turnKey) {
  for (let count = 0; count < times; count += 1) {
    const { pieces, status } = await clock.until(page, (now) => now.piece || now.status !== "playing");
    if (status !== "playing") return;
    if (turnKey) await page.keyboard.press(turnKey);
    await page.keyboard.press(" ");
    await clock.until(page, (now) => now.pieces > pieces || !now.piece);
  }
}

test("Chromium and Firefox fight through mosquitto, with a reload, a late watcher and a code pasted in a frame", async (context) => {
  const broker = await startMosquitto(context);
  const site = await serveSite(context, { files: { "site.json": (settings) => (settings.broker = broker) } });
  const { page: chromium } = await openGame(context, { site, ...small });
  const clock = new SharedClock(chromium);
  const link = await clock.during(chromium.evaluate((variant) => window.crystalCascade.host({ variant }), brawl));
  assert.match(link, /\/#j=J1[\w-]+$/);

  const browser = await puppeteer.launch({ browser: "firefox", executablePath: browserPath("firefox"), timeout: 120_000 });
  context.after(() => browser.close());
  const firefox = await browser.newPage();
  firefox.setDefaultTimeout(120_000);
  await firefox.setViewport(small.viewport);
  await firefox.evaluateOnNewDocument(installFrameClock, small.frameRate);
  await firefox.goto(link);
  await waitForGame(firefox);
  clock.add(firefox);

  await clock.until(firefox, hasSeats(2));
  await Promise.all([chromium, firefox].map(ready));
  for (const page of [chromium, firefox]) await clock.until(page, isPlaying);
  await drop(clock, chromium, 3);
  await clock.until(firefox, seatHas(1, "pending", 3));
  await drop(clock, firefox, 1);
  await clock.until(chromium, seatHas(1, "cancelled", 1));

  const { tick } = await state(chromium);
  await chromium.reload();
  await waitForGame(chromium);
  // Keys count again once the page has played its own log through.
  assert.equal((await clock.until(chromium, (now) => isPlaying(now) && now.tick > tick + 200)).lines, 3);
  await drop(clock, chromium, 2);
  await clock.until(firefox, seatHas(1, "pending", 4));

  const { page: watcher } = await openGame(context, { site, ...small, url: link });
  clock.add(watcher);
  assert.equal((await clock.until(watcher, seatHas(0, "lines", 5))).match.you, null);

  const storePage = `<!DOCTYPE html><link rel="icon" href="data:,"><iframe src="${site.url}" width="600" height="360"></iframe>`;
  const store = await serveSite(context, { files: { "store.html": storePage } });
  const { page } = await openGame(context, { site, ...small, url: `${store.url}store.html`, origins: [store.origin], ready: false });
  const frame = await (await page.waitForSelector("iframe")).contentFrame();
  await waitForGame(frame);
  await frame.locator(".title").click();
  await frame.getByRole("button", { name: /ONLINE/ }).click();
  await frame.getByLabel("Invitation link or code").fill(link.split("#j=")[1]);
  await frame.getByRole("button", { name: "JOIN" }).click();
  clock.add(frame);
  await clock.until(frame, seatHas(0, "lines", 5));

  await drop(clock, firefox, 30, "x");
  const endings = [];
  for (const each of [chromium, firefox, watcher, frame]) {
    const { match } = await clock.until(each, (now) => now.match.winner !== null);
    endings.push({ winner: match.winner, seats: match.seats.slice(0, 2) });
  }
  assert.equal(endings[0].winner, 0);
  assert.equal(endings[0].seats[1].status, "toppedOut");
  assert.deepEqual(endings, Array(4).fill(endings[0]));
});

test("scripts/play's own broker joins two windows, no socket opens before, and a tab without frames plays on", async (context) => {
  const url = await startPlayServer(context, siteFolder);
  const site = { url, origin: new URL(url).origin };
  const { page: host } = await openGame(context, { site, frameRate: 10 });
  const clock = new SharedClock(host);
  const sockets = [];
  host.on("websocket", (socket) => sockets.push(socket.url()));
  await host.keyboard.press("Enter");
  await host.getByRole("button", { name: /ONLINE/ }).click();
  await assertAccessible(host);
  assert.deepEqual(sockets, []);
  await host.getByRole("button", { name: "INVITE" }).click();
  const link = await clock.during(host.getByLabel("Whoever opens this link").inputValue());
  assert.deepEqual(sockets, [`${site.origin.replace("http", "ws")}/mqtt`]);

  const { page: hidden } = await openGame(context, { site, ...small, url: link });
  clock.add(hidden);
  await clock.until(hidden, hasSeats(2));
  await assertAccessible(host);
  await host.getByRole("button", { name: "READY" }).click();
  await ready(hidden);
  // Only the host's page is asked for its state, so the other has nothing but its timer and its messages.
  await clock.until(host, (now) => now.match.seats[1].tick > 1500);
  await host.keyboard.press("Escape");
  await host.getByRole("button", { name: "GIVE UP" }).click();
  await clock.until(host, (now) => now.match.winner === 1);
  await clock.until(hidden, (now) => now.match.winner === 1);
});

test("a broker with a password refuses a wrong one in plain words, and takes the right one", async (context) => {
  const folder = scratchFolder(context);
  const passwords = join(folder, "passwords");
  execFileSync("mosquitto_passwd", ["-b", "-c", passwords, "game", "p@ss"]);
  // Started by root, mosquitto goes on as another user.
  for (const path of [folder, passwords]) chmodSync(path, 0o755);
  const broker = await startMosquitto(context, (shipped) => shipped.replace("allow_anonymous true", `password_file ${passwords}`));
  const { page } = await openGame(context, small);
  await assert.rejects(page.evaluate(() => window.crystalCascade.host()), /names no broker/);
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: /ONLINE/ }).click();
  for (const [password, expected] of [["wrong", "another name and password"], ["p%40ss", "Whoever opens this link"]]) {
    await page.getByLabel("Broker").fill(broker.replace("//", `//game:${password}@`));
    await page.keyboard.press("Enter");
    await new SharedClock(page).during(page.getByText(expected).waitFor());
  }
});
