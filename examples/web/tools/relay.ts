// Starts a relay on loopback and talks to it, for its tests and its benchmark.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { WebSocket } from "ws";
import type { WorldEvent } from "../src/engine/index.ts";

export interface Response {
  id: number | string | null;
  result?: unknown;
  error?: { code: number; message: string; data: { status: string } };
}

export interface Relay {
  address: string;
  process: ChildProcess;
  /** Gives its exit status, or null if the signal killed it. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/** If it doesn't start, this throws what it said. */
export async function startRelay(program: string, options: string[]): Promise<Relay> {
  const child = spawn(program, ["--port", "0", ...options]);
  let said = "";
  child.stderr.on("data", (text) => (said += text));
  const ended = once(child, "close");
  const [address] = await Promise.race([once(createInterface(child.stdout), "line"), ended]);
  if (typeof address !== "string") throw new Error(`status ${address}: ${said}`);
  const stop = async (signal: NodeJS.Signals = "SIGTERM"): Promise<number | null> => {
    child.kill(signal);
    return (await ended)[0];
  };
  return { address, process: child, stop };
}

export const request = (method: string, params?: object, id: Response["id"] = 1): object => ({
  jsonrpc: "2.0",
  id,
  method,
  params,
});

export class Client {
  readonly events: WorldEvent[] = [];
  /** Gives the WebSocket's status. */
  readonly closed: Promise<number>;
  onTick: ((tick: number) => void) | undefined;
  private readonly awaited: { resolve(answer: Response): void; reject(error: Error): void }[] = [];

  static async connect(address: string, origin?: string): Promise<Client> {
    const client = new Client(new WebSocket(address, { origin }));
    await once(client.socket, "open");
    return client;
  }

  private constructor(readonly socket: WebSocket) {
    socket.on("message", (data) => this.receive(String(data)));
    socket.on("error", () => {}); // `close` follows
    this.closed = new Promise((resolve) => socket.on("close", resolve));
    void this.closed.then(() => this.awaited.forEach(({ reject }) => reject(new Error("closed"))));
  }

  /** Sends any bytes as a message. The relay answers in order. */
  send(message: string | Buffer): Promise<Response> {
    return new Promise((resolve, reject) => {
      this.awaited.push({ resolve, reject });
      this.socket.send(message, { binary: false }, (error) => error && reject(error));
    });
  }

  ask(method: string, params?: object): Promise<Response> {
    return this.send(JSON.stringify(request(method, params)));
  }

  private receive(text: string): void {
    const message = JSON.parse(text);
    if (message.method !== "tick") return this.awaited.shift()?.resolve(message);
    this.events.push(...message.params.events);
    this.onTick?.(message.params.tick);
  }
}
