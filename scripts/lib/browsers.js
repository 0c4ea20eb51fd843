// Finds the machine's own browsers. As a command, `browsers.js NAME` exits with 0 when that browser is there.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

/** @type {Record<string, {commands: string[], macPath?: string}>} */
const browsers = {
  chromium: {
    commands: ["chromium", "chromium-browser", "google-chrome"],
    macPath: "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  },
  firefox: { commands: ["firefox-esr", "firefox"], macPath: "/Applications/Firefox.app/Contents/MacOS/firefox" },
  webkit: { commands: ["WebKitWebDriver"] },
};

/**
 * @param {string} name
 * @returns {string | undefined}
 */
function findBrowser(name) {
  const { commands, macPath = "" } = browsers[name];
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = commands.flatMap((command) => folders.map((folder) => join(folder, command)));
  return [process.env[name.toUpperCase()] ?? "", ...onPath, macPath].find(existsSync);
}

/**
 * @param {"chromium" | "firefox" | "webkit"} name
 * @returns {string}
 */
export function browserPath(name) {
  const path = findBrowser(name);
  if (!path) throw new Error(`No ${name} was found. Put it on PATH, or its path in ${name.toUpperCase()}.`);
  return path;
}

/** Chromium heeds only the last such list, so this one begins with what Playwright's own turns off on Linux and macOS. */
const disabledFeatures = [
  "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable",
  "LensOverlay,MediaRouter,PaintHolding,SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning",
  "AvoidCorsURLLoaderRestartOnRedirect,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch",
  // Each new profile would spend a second of the processor on loading the address bar's menus.
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup",
];

/** @returns {Promise<import("playwright-core").Browser>} */
export async function launchChromium() {
  const { chromium } = await import("playwright-core");
  const flags = ["--disable-gpu", "--disable-quic", `--disable-features=${disabledFeatures.join(",")}`];
  return chromium.launch({ executablePath: browserPath("chromium"), args: flags });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) process.exitCode = findBrowser(process.argv[2]) ? 0 : 1;
