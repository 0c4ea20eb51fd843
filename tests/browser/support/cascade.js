// Runs the native `cascade` command: the one named by CASCADE, or else this checkout's, built on first use.
import { execFileSync } from "node:child_process";
import { root } from "../../../scripts/lib/files.js";

let executable = process.env.CASCADE;

function buildCascade() {
  const command = ["build", "--quiet", "--bin", "cascade", "--message-format=json-render-diagnostics"];
  const messages = execFileSync("cargo", command, { cwd: root, encoding: "utf8", maxBuffer: Infinity });
  return messages.trim().split("\n").map((line) => JSON.parse(line)).findLast((message) => message.executable).executable;
}

/** Returns standard output, trimmed; a refusal throws. `input`, a string or an object as JSON, is standard input. */
export function cascade(commandArguments, input = "") {
  executable ??= buildCascade();
  const text = typeof input === "string" ? input : JSON.stringify(input);
  return execFileSync(executable, commandArguments, { input: text, encoding: "utf8", stdio: "pipe", maxBuffer: Infinity }).trim();
}

/** The native result of a scenario. */
export function simulate(scenario) {
  return JSON.parse(cascade(["simulate", "-"], scenario));
}
