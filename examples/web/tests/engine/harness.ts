import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { loadEngine } from "../../src/engine/node.ts";

export const engine = await loadEngine();

function buildNative() {
  const root = fileURLToPath(new URL("../../../../", import.meta.url));
  execFileSync(`${root}examples/run.sh`, ["--version"]);
  return `${root}build/release/bin/orrery`;
}

const program = process.env.ORRERY ?? buildNative();

/** Runs the native program, and returns what it prints. */
export function orrery(...words) {
  return execFileSync(program, words, { encoding: "utf8" });
}

/** Makes the calls, each `[method, params]`, on the native library, and returns their responses. */
export function native(options, calls) {
  const input = calls
    .map(([method, params], id) => JSON.stringify({ jsonrpc: "2.0", id, method, params }))
    .join("\n");
  const output = execFileSync(program, ["serve", ...options], {
    input,
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  return output
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}

export function launchChromium() {
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath });
}

/** A world that a pilot has played for a while. */
export function played(options, pilot, ticks) {
  const world = engine.create(options);
  world.call("set_pilot", { pilot });
  world.call("step", { ticks });
  world.call("set_pilot", { pilot: "none" });
  return world;
}

export function refusal(status, message = /./) {
  return { name: "Refusal", status, message };
}
