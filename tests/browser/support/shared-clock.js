// One time for all the pages in a room. A room drops whoever is silent for seconds, and on a busy machine a page can
// take longer than that to load. Here no time passes while a test does anything but wait.
import { setTimeout as sleep } from "node:timers/promises";
import { state } from "./game.js";

const stepMilliseconds = 100;
const mostSteps = 180;

/** Real time for sockets and timers. A long wait means a busy machine, so time then passes ever more slowly. */
const restMilliseconds = (steps) => 20 + 4 * steps;

/** Its pages need the frame clock. They are shown no frames, and so run as a hidden tab does. */
export class SharedClock {
  #pages;

  constructor(...pages) {
    this.#pages = pages;
  }

  add(page) {
    this.#pages.push(page);
  }

  async #step(steps) {
    await Promise.all(this.#pages.map((page) => page.evaluate((time) => window.frameClock.skip(time), stepMilliseconds)));
    await sleep(restMilliseconds(steps));
  }

  /** Lets time pass until the page's state meets the condition, and returns that state. */
  async until(page, condition) {
    for (let steps = 0; steps < mostSteps; steps += 1) {
      const now = await state(page);
      if (condition(now)) return now;
      await this.#step(steps);
    }
    const shown = await page.evaluate(() => document.body.innerText);
    throw new Error(`Gave up waiting for ${condition} on a page that shows: ${shown}\n${JSON.stringify(await state(page))}`);
  }

  /** Lets time pass until the promise is settled, and returns its value. */
  async during(promise) {
    let isSettled = false;
    Promise.allSettled([promise]).then(() => (isSettled = true));
    for (let steps = 0; steps < mostSteps && !isSettled; steps += 1) await this.#step(steps);
    return promise;
  }
}
