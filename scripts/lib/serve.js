// `serve.js FOLDER` serves a site to this machine alone, on PORT, or else on the first free port from 8080.
import { once } from "node:events";
import { addressOf, siteServer } from "./site-server.js";

// A steady port matters: the browser keeps bests and settings by address.
const ports = process.env.PORT ? [Number(process.env.PORT)] : Array.from({ length: 20 }, (_, index) => 8080 + index);
const server = siteServer(process.argv[2]);

let fault = "";
for (const port of ports) {
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
    break;
  } catch (error) {
    fault = error instanceof Error ? error.message : String(error);
  }
}

if (server.listening) {
  console.log(`Play Crystal Cascade at ${addressOf(server)} (Ctrl+C stops the server)`);
} else {
  console.error(`The server could not start (${fault}). Choose another port with PORT.`);
  process.exitCode = 1;
}
