// Joins a relay and prints, after some seconds, how late its latest tick came, in ms. It is a
// process of its own, so that a crowd's work can't delay its clock.
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "./relay.ts";

const [address, seconds] = process.argv.slice(2);
const client = await Client.connect(address);
await client.ask("join");
const { result } = await client.ask("clock");
const tickMs = 1000 / (result as { ticks_per_second: number }).ticks_per_second;

/** When tick 0 would have come, going by each tick. The earliest is the most punctual. */
const starts: number[] = [];
let last: number | undefined;
client.onTick = (tick) => {
  // If the relay ran several ticks at once, the first of them counts.
  starts.push(performance.now() - (last === undefined ? tick : last + 1) * tickMs);
  last = tick;
};
await sleep(1000 * Number(seconds));
console.log(Math.max(...starts) - Math.min(...starts));
client.socket.close();
