// index.ts for Node, whose `fetch` reads no files.
import { readFile } from "node:fs/promises";
import { Engine } from "./engine.ts";

export * from "./index.ts";

export async function loadEngine(): Promise<Engine> {
  const bytes = await readFile(new URL("./generated/orrery.wasm", import.meta.url));
  return Engine.instantiate(await WebAssembly.compile(bytes));
}
