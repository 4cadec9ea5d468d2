// Usage: converse.ts FOLDER COUNT
// Sends the lines of its input to a new relay, and prints the first messages that come back.
import { on } from "node:events";
import { readFileSync } from "node:fs";
import { Client, startRelay } from "../../tools/relay.ts";

const [folder, count] = process.argv.slice(2);
const relay = await startRelay(process.env.ORRERY_RELAY, ["--folder", folder]);
try {
  const { socket } = await Client.connect(relay.address);
  for (const line of readFileSync(0, "utf8").trim().split("\n")) socket.send(line);
  let left = Number(count);
  for await (const [message] of on(socket, "message", { signal: AbortSignal.timeout(60_000) })) {
    console.log(String(message));
    if (--left === 0) break;
  }
} finally {
  await relay.stop();
}
