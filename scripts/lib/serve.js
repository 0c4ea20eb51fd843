// `serve.js FOLDER` serves a site to this machine alone, on PORT, or else on the first free port from 8080.
import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

// A steady port matters: the browser keeps bests and settings by address.
const ports = process.env.PORT ? [Number(process.env.PORT)] : Array.from({ length: 20 }, (_, index) => 8080 + index);
const server = createServer(sirv(process.argv[2], { dev: true, etag: true }));

let fault = "";
for (const port of ports) {
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
    break;
  } catch (error) {
    fault = error instanceof Error ? error.message : String(error);
  }
}

const address = server.address();
if (address && typeof address === "object") {
  console.log(`Play Crystal Cascade at http://127.0.0.1:${address.port}/ (Ctrl+C stops the server)`);
} else {
  console.error(`The server could not start (${fault}). Choose another port with PORT.`);
  process.exitCode = 1;
}
