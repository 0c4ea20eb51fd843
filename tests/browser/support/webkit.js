// WebKitGTK, driven by plain WebDriver on a display of its own. Playwright would need its own patched build.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { browserPath } from "../../../scripts/lib/browsers.js";
import { freePorts } from "./ports.js";

const keyValues = { Enter: "\uE007", Escape: "\uE00C" };

/** Returns the few methods of a Playwright page that the shared helpers use. All is closed when the test ends. */
export async function openWebKit(test) {
  const [port] = await freePorts(1);
  // The display has no graphics card.
  const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const command = ["--auto-servernum", browserPath("webkit"), "--host=127.0.0.1", `--port=${port}`];
  const driver = spawn("xvfb-run", command, { env, stdio: "ignore", detached: true });
  await once(driver, "spawn");
  // The whole group: the display, the driver and the browser.
  test.after(() => process.kill(-driver.pid));

  async function send(path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, body && { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }

  const deadline = Date.now() + 60_000;
  while (!(await send("/status").catch(() => undefined))) {
    if (Date.now() > deadline || driver.exitCode !== null) throw new Error("WebKitWebDriver did not start.");
    await sleep(100);
  }
  const { sessionId } = await send("/session", { capabilities: { alwaysMatch: { timeouts: { script: 120_000 } } } });
  const inSession = (path, body = {}) => send(`/session/${sessionId}${path}`, body);
  const press = (name) => {
    const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: keyValues[name] ?? name }));
    return inSession("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  };
  return {
    goto: (url) => inSession("/url", { url }),
    evaluate: (code, argument = null) => inSession("/execute/sync", { script: `return (${code})(arguments[0]);`, args: [argument] }),
    screenshot: async () => Buffer.from(await send(`/session/${sessionId}/screenshot`), "base64"),
    keyboard: { press },
  };
}
