// Real brokers for one test, on loopback ports of their own.
import { spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { root } from "../../../scripts/lib/files.js";
import { scratchFolder } from "./folders.js";
import { freePorts } from "./ports.js";

/** Starts a program that the test's end stops, and waits until its output matches `started`. Returns the match. */
function startServer(test, command, commandArguments, environment, started) {
  const PATH = `${process.env.PATH}${delimiter}/usr/sbin`;
  const child = spawn(command, commandArguments, { env: { ...process.env, PATH, ...environment } });
  // Added while hooks run, so that it comes after those that close the pages.
  test.after(() => test.after(() => child.kill("SIGKILL")));
  return new Promise((resolve, reject) => {
    let output = "";
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (text) => started.test((output += text)) && resolve(output.match(started)));
    }
    child.on("error", reject).on("exit", () => reject(new Error(`${command} stopped: ${output}`)));
  });
}

/** Mosquitto with the shipped configuration, as `edit` changes it. Returns its WebSocket address. */
export async function startMosquitto(test, edit = (configuration) => configuration) {
  const [plainPort, port] = await freePorts(2);
  const shipped = readFileSync(join(root, "examples", "brokers", "mosquitto.conf"), "utf8");
  const path = join(scratchFolder(test), "mosquitto.conf");
  writeFileSync(path, edit(shipped.replace("listener 1883", `listener ${plainPort}`).replace("listener 9001", `listener ${port}`)));
  await startServer(test, "mosquitto", ["-c", path], {}, /mosquitto version \S+ running/);
  return `ws://127.0.0.1:${port}/`;
}

/** The server of scripts/play, with its own broker. Returns the site's address. */
export async function startPlayServer(test, folder) {
  const script = join(root, "scripts", "lib", "serve.js");
  const [address] = await startServer(test, process.execPath, [script, folder], { PORT: "0", HOST: "127.0.0.1" }, /http:\S+/);
  return address;
}
