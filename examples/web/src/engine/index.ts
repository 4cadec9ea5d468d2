// Orrery for TypeScript. docs/embedding/web.md is the manual, and node.ts has `loadEngine` for Node.
import { Engine } from "./engine.ts";

export { Engine, type WorldOptions } from "./engine.ts";
export type * from "./generated/api.ts";
export type * from "./methods.ts";
export { Refusal } from "./refusal.ts";
export type { Columns, Table } from "./table.ts";
export type { Verdict, World } from "./world.ts";

/** Fetches and starts the library, in a browser. */
export async function loadEngine(): Promise<Engine> {
  const response = fetch(new URL("./generated/orrery.wasm", import.meta.url));
  return Engine.instantiate(await WebAssembly.compileStreaming(response));
}
