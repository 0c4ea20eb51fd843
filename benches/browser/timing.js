// Script times from Chromium's trace. They are the main thread's processor time, so a busy machine adds little.

async function trace(page, job, categories = ["devtools.timeline"]) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories });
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

/** The milliseconds of each task that a page's main thread runs during the job. */
export async function taskTimes(page, job) {
  const events = await trace(page, job, ["toplevel"]);
  const thread = ({ pid, tid }) => `${pid} ${tid}`;
  const mainThreads = events.filter((event) => event.args?.name === "CrRendererMain").map(thread);
  return events.filter((event) => event.name.endsWith("RunTask") && mainThreads.includes(thread(event))).map(milliseconds);
}

export function mean(times) {
  return times.reduce((sum, time) => sum + time, 0) / times.length;
}

export function percentile(times, percent) {
  return times.toSorted((first, second) => first - second)[Math.ceil((times.length * percent) / 100) - 1];
}
