// Script times from Chromium's trace. They are the main thread's processor time, so a busy machine adds little.

async function trace(page, job) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await job();
  return JSON.parse(await browser.stopTracing()).traceEvents;
}

const milliseconds = (event) => (event.tdur ?? event.dur ?? 0) / 1000;

/** The milliseconds of each of the page's next frames, its key events included. Each is really painted. */
export async function frameTimes(page, count) {
  const showFrames = async (frames) => {
    for (let shown = 0; shown < frames; shown += 1) {
      await new Promise((resolve) => {
        window.nativeFrame(function measuredFrame() {
          resolve(window.player.frame());
        });
      });
    }
  };
  const events = await trace(page, () => page.evaluate(showFrames, count));
  const times = events.filter((event) => event.args?.data?.functionName === "measuredFrame").map(milliseconds);
  if (times.length !== count) throw new Error(`The trace holds ${times.length} frames of ${count}.`);
  return times;
}

/** All script that runs while the page is left alone for this long. */
export async function scriptTime(page, duration) {
  const events = await trace(page, () => new Promise((resolve) => setTimeout(resolve, duration)));
  return events.filter((event) => event.name === "FunctionCall").reduce((sum, event) => sum + milliseconds(event), 0);
}

export function mean(times) {
  return times.reduce((sum, time) => sum + time, 0) / times.length;
}

export function percentile(times, percent) {
  return times.toSorted((first, second) => first - second)[Math.ceil((times.length * percent) / 100) - 1];
}
