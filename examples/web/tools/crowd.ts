// Measures a relay under 64 players who each send 40 messages a second, and one who never reads.
// Usage: crowd.ts [SECONDS]. ORRERY_RELAY names the relay, if not the benchmarks' build.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { Client, type Response, request, startRelay } from "./relay.ts";

const PLAYERS = 64;
const MESSAGE_MS = 1000 / 40;
const seconds = Number(process.argv[2] ?? 30);
const program =
  process.env.ORRERY_RELAY ??
  fileURLToPath(new URL("../../../build/bench/bin/orrery-relay", import.meta.url));

const folder = mkdtempSync(join(tmpdir(), "orrery-"));
const options = ["--folder", folder, "--seed", "crowd", "--seats", "66", "--save-every", "5"];
const relay = await startRelay(program, options);
const proc = (file: string): string => readFileSync(`/proc/${relay.process.pid}/${file}`, "utf8");
const peakBytes = (): number => 1024 * Number(/VmHWM:\s*(\d+)/.exec(proc("status"))?.[1]);
const cpuSeconds = (): number => Number(proc("schedstat").split(" ")[0]) / 1e9;
const quantile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

async function seat(): Promise<Client> {
  const client = await Client.connect(relay.address);
  assert.equal((await client.ask("join")).error, undefined);
  return client;
}

/** Calls `send` 40 times a second, and then waits for all that it gave. */
async function keepSending(send: (turn: number) => unknown): Promise<void> {
  const start = performance.now() + Math.random() * MESSAGE_MS;
  const sent = [];
  for (let turn = 0; turn * MESSAGE_MS < seconds * 1000; turn++) {
    await sleep(start + turn * MESSAGE_MS - performance.now());
    sent.push(send(turn));
  }
  await Promise.all(sent);
}

const answers: { ms: number; response: Response }[] = [];

function play(client: Client): Promise<void> {
  return keepSending(async (turn) => {
    const sent = performance.now();
    const response = await (turn % 2
      ? client.ask(turn % 4 === 1 ? "ship" : "companions")
      : client.ask("steer", { heading: (turn / 7) % 3, throttle: 0.5 }));
    answers.push({ ms: performance.now() - sent, response });
  });
}

/** Its answers are large, so they soon fill the sockets' buffers. */
function neverRead({ socket }: Client): Promise<void> {
  socket.pause();
  return keepSending(() => socket.send(JSON.stringify(request("describe")), () => {}));
}

async function watchTicks(): Promise<number> {
  const watcher = fileURLToPath(new URL("punctuality.ts", import.meta.url));
  const words = [...process.execArgv, watcher, relay.address, String(seconds)];
  return Number((await promisify(execFile)(process.execPath, words)).stdout);
}

try {
  const players = await Promise.all(Array.from({ length: PLAYERS }, seat));
  const deaf = await seat();
  const cpuBefore = cpuSeconds();
  const [lateMs, early] = await Promise.all([
    watchTicks(),
    sleep(seconds * 500).then(peakBytes),
    neverRead(deaf),
    ...players.map(play),
  ]);
  const cpuShare = (cpuSeconds() - cpuBefore) / seconds;

  deaf.socket.resume();
  assert.ok(await Promise.race([deaf.closed, sleep(2000)]), "the deaf client is still served");
  const refused = answers.filter(({ response }) => response.error);
  assert.ok(refused.every(({ response }) => response.error?.data.status === "too_frequent"));
  const sample = {
    late_ns: 1e6 * lateMs,
    answer_ns:
      1e6 *
      quantile(
        answers.map(({ ms }) => ms),
        0.99,
      ),
    early_bytes: early,
    peak_bytes: peakBytes(),
    cpu_share: cpuShare,
    refused_share: refused.length / answers.length,
  };
  console.log(JSON.stringify(sample));
} finally {
  await relay.stop();
  rmSync(folder, { recursive: true });
}
