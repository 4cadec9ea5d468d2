// Relays that last as long as a test, each on loopback with a folder of its own.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { Client, request, startRelay } from "../../tools/relay.ts";

function buildRelay() {
  const root = fileURLToPath(new URL("../../../../", import.meta.url));
  execFileSync(`${root}examples/relay/run.sh`, ["--help"]);
  return `${root}build/release/bin/orrery-relay`;
}

const program = process.env.ORRERY_RELAY ?? buildRelay();

export const SEED = "never-tell-this-seed";

/** `restart` starts another relay on the same folder. */
export async function host(t, ...options) {
  const folder = mkdtempSync(join(tmpdir(), "orrery-"));
  const journal = join(folder, "journal.jsonl");
  const seed = options.includes("--load") ? [] : ["--seed", SEED];
  const started = [];
  t.after(async () => {
    const statuses = await Promise.all(started.map((relay) => relay.stop()));
    rmSync(folder, { recursive: true });
    assert.ok(!statuses.at(-1), "the last relay failed");
  });
  async function restart(...more) {
    started.push(await startRelay(program, ["--folder", folder, ...seed, ...options, ...more]));
    return started.at(-1);
  }
  const lines = (key) =>
    readFileSync(journal, "utf8")
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line))
      .filter((line) => key in line);
  const save = () => Buffer.concat(lines("save").map(({ save }) => Buffer.from(save, "base64")));
  /** Those since the last save. */
  const commands = () => lines("method");
  return { ...(await restart()), restart, journal, save, commands };
}

export const statusOf = (response) => response.error?.data.status ?? "ok";

/** Waits out the relay's limits. */
export async function askInTime(client, method, params) {
  for (; ; await sleep(50)) {
    const response = await client.ask(method, params);
    if (statusOf(response) !== "too_frequent") return response;
  }
}

export async function call(client, method, params) {
  const { result, error } = await askInTime(client, method, params);
  assert.equal(error, undefined);
  return result;
}

/** Sends calls, each `[method, params]`, as one message. */
export const batch = (client, calls) =>
  client.send(JSON.stringify(calls.map(([method, params], id) => request(method, params, id))));

export async function seat({ address }, params) {
  const client = await Client.connect(address);
  return Object.assign(client, await call(client, "join", params));
}

export const nextTick = (client) => new Promise((resolve) => (client.onTick = resolve));

export async function until(client, isSo) {
  while (!(await isSo())) await nextTick(client);
}
