// The WebAssembly instance, and the moving of bytes in and out of its memory.
import type { StatusCode } from "./generated/api.ts";
import { Refusal } from "./refusal.ts";

export type Pointer = number;
type Status = number;
/** Arguments of a C function that copies out a result: buffer, capacity, needed and error. */
type Output = [Pointer, bigint, Pointer, Pointer];

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(bytes: number): Pointer;
  free(block: Pointer): void;
  orr_status_name(status: Status): Pointer;
  orr_preset_name(index: number): Pointer;
  orr_world_free(world: Pointer): void;
  orr_world_clone(world: Pointer, clone: Pointer, error: Pointer): Status;
  orr_world_load(blob: Pointer, length: bigint, desc: 0, world: Pointer, error: Pointer): Status;
  orr_world_save(world: Pointer, ...output: Output): Status;
  orr_world_data(world: Pointer, kind: number, ...output: Output): Status;
  orr_world_set_host_data(world: Pointer, bytes: Pointer, length: bigint, error: Pointer): Status;
  orr_world_rpc(
    world: Pointer,
    caller: number,
    text: Pointer,
    length: bigint,
    ...output: Output
  ): Status;
  orr_journal_start(world: Pointer, desc: 0, error: Pointer): Status;
  orr_journal_stop(world: Pointer, error: Pointer): Status;
  orr_journal_drain(world: Pointer, buffer: Pointer, capacity: bigint): bigint;
  web_create(...textsPlayersWorldError: number[]): Status;
  web_query(kind: number): Pointer;
  web_view(
    world: Pointer,
    player: number,
    query: Pointer,
    stride: number,
    ...output: Output
  ): Status;
}

const BUFFER_TOO_SMALL = 4;
const ERROR_SIZE = 512;
const MESSAGE_OFFSET = 4;
const FIRST_CAPACITY = 1 << 16;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** Decodes UTF-8 up to the first NUL. */
export function decodeText(bytes: Uint8Array): string {
  return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
}

export function encodeText(text: string): Uint8Array {
  if (text.includes("\0")) throw new Refusal("invalid_argument", "text can't hold a NUL character");
  return encoder.encode(`${text}\0`);
}

export class Library {
  private readonly error: Pointer;
  private readonly slot: Pointer; // for a result of up to 8 bytes
  private buffer: Pointer;
  private capacity = FIRST_CAPACITY;

  private constructor(readonly c: Exports) {
    c._initialize();
    this.error = this.allocate(ERROR_SIZE);
    this.slot = this.allocate(8);
    this.buffer = this.allocate(this.capacity);
  }

  static async instantiate(module: WebAssembly.Module): Promise<Library> {
    // snprintf links in the C library's files, which Orrery never uses.
    const unused = (): never => {
      throw new Error("Orrery made a system call");
    };
    const system = Object.fromEntries(
      WebAssembly.Module.imports(module).map(({ name }) => [name, unused]),
    );
    const instance = await WebAssembly.instantiate(module, { wasi_snapshot_preview1: system });
    return new Library(instance.exports as unknown as Exports);
  }

  /** The memory from `at` on. Like `bytes`, it lasts until the next call into C. */
  fields(at: Pointer): DataView {
    return new DataView(this.c.memory.buffer, at >>> 0);
  }

  text(at: Pointer): string {
    return decodeText(this.bytes(at));
  }

  /** Calls a C function that takes an error last, and throws its refusal. */
  run(call: (error: Pointer) => Status): void {
    const status = call(this.error);
    if (status !== 0) throw this.refusal(status);
  }

  /** Calls a C function that makes a handle. */
  make(call: (handle: Pointer, error: Pointer) => Status): Pointer {
    this.run((error) => call(this.slot, error));
    return this.fields(this.slot).getUint32(0, true);
  }

  /**
   * Calls a C function that copies out a result, and `again` with more room if that is needed.
   * The bytes last until the next call into C.
   */
  output(call: (...output: Output) => Status, again = call): Uint8Array {
    const status = call(this.buffer, BigInt(this.capacity), this.slot, this.error);
    if (status !== 0 && status !== BUFFER_TOO_SMALL) throw this.refusal(status);
    const needed = Number(this.fields(this.slot).getBigUint64(0, true));
    if (needed <= this.capacity) return this.bytes(this.buffer, needed);
    this.grow(needed + Math.floor(needed / 4));
    return this.output(again);
  }

  /** Calls a C function that hands out text piece by piece, until it has no more. */
  drain(call: (buffer: Pointer, capacity: bigint) => bigint): string {
    let text = "";
    for (let length; (length = Number(call(this.buffer, BigInt(this.capacity))));)
      text += decoder.decode(this.bytes(this.buffer, length), { stream: true });
    return text;
  }

  /** Copies each input into C's memory for the length of a call. One left out is NULL. */
  lend<T>(inputs: (Uint8Array | undefined)[], call: (...copies: Pointer[]) => T): T {
    const copies: Pointer[] = [];
    try {
      for (const input of inputs) copies.push(input ? this.copy(input) : 0);
      return call(...copies);
    } finally {
      for (const copy of copies) this.c.free(copy);
    }
  }

  private bytes(at: Pointer, length?: number): Uint8Array {
    return new Uint8Array(this.c.memory.buffer, at >>> 0, length);
  }

  private allocate(bytes: number): Pointer {
    const block = bytes < 2 ** 32 ? this.c.malloc(bytes || 1) : 0;
    if (!block) throw new Refusal("out_of_memory", `there is no memory for ${bytes} bytes`);
    return block;
  }

  private copy(input: Uint8Array): Pointer {
    const block = this.allocate(input.length);
    this.bytes(block).set(input);
    return block;
  }

  private grow(capacity: number): void {
    const buffer = this.allocate(capacity);
    this.c.free(this.buffer);
    this.buffer = buffer;
    this.capacity = capacity;
  }

  private refusal(status: Status): Refusal {
    const name = this.text(this.c.orr_status_name(status)) as StatusCode;
    return new Refusal(name, this.text(this.error + MESSAGE_OFFSET));
  }
}
