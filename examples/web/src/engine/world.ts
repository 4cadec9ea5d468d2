import type { Description, Field } from "./description.ts";
import type { Catalog, StatusCode } from "./generated/api.ts";
import type { Names } from "./layout.ts";
import { decodeText, encodeText, type Library, type Pointer } from "./library.ts";
import type { Args, CommandName, MethodName, Result, ViewName } from "./methods.ts";
import { Refusal } from "./refusal.ts";
import { Table } from "./table.ts";

/** What a command would do. */
export type Verdict<R> = { ok: true; result: R } | { ok: false; refusal: Refusal };

interface Answer {
  result?: unknown;
  error?: { message: string; data: { status: StatusCode } };
}

const HOST = 0;
const HOST_DATA = 3;

// JSON would turn these into null, which reads as "left out".
function finite(name: string, value: unknown): unknown {
  if (typeof value === "number" && !Number.isFinite(value))
    throw new Refusal("invalid_argument", `${name} must be a finite number`);
  return value;
}

/** A galaxy and all that happens in it. Its memory isn't collected, so call `free`. */
export class World {
  private description?: Description;

  /** Use `Engine.create` or `Engine.load`. */
  constructor(
    private readonly library: Library,
    private pointer: Pointer,
  ) {}

  /** Reads a view, gives a command or makes any other call. It throws a `Refusal`. */
  call<M extends MethodName>(method: M, ...[params]: Args<M>): Result<M> {
    return this.request(method, params) as Result<M>;
  }

  /** Gives a command's result or refusal without carrying it out. */
  check<C extends CommandName>(method: C, ...[given]: Args<C>): Verdict<Result<C>> {
    const { player, ...params } = (given ?? {}) as { player?: number };
    try {
      return { ok: true, result: this.request("check", { player, method, params }) as Result<C> };
    } catch (refusal) {
      if (refusal instanceof Refusal) return { ok: false, refusal };
      throw refusal;
    }
  }

  /** Makes an empty table for a view. Keep it, and `read` it each frame. */
  table<V extends ViewName>(name: V): Table<V> {
    const view = this.describe().methods.find((method) => method.name === name);
    if (view?.type !== "view") throw new Refusal("not_found", `there is no view "${name}"`);
    return new Table(
      { library: this.library, handle: () => this.handle(), names: (field) => this.names(field) },
      view,
    );
  }

  /** A blob for `Engine.load`, or for the library on any other platform. */
  save(): Uint8Array<ArrayBuffer> {
    return this.library
      .output((...output) => this.library.c.orr_world_save(this.handle(), ...output))
      .slice();
  }

  /** The frontend's own bytes, which are saved and cloned with the world but never hashed. */
  get hostData(): Uint8Array {
    const { c } = this.library;
    return this.library
      .output((...output) => c.orr_world_data(this.handle(), HOST_DATA, ...output))
      .slice();
  }

  set hostData(bytes: Uint8Array) {
    const { library } = this;
    library.lend([bytes], (copy) =>
      library.run((error) =>
        library.c.orr_world_set_host_data(this.handle(), copy, BigInt(bytes.length), error),
      ),
    );
  }

  /** Starts to record the world and every command, for `orrery replay`. */
  startJournal(): void {
    this.library.run((error) => this.library.c.orr_journal_start(this.handle(), 0, error));
  }

  /** Ends the recording, and gives its text. */
  stopJournal(): string {
    const { library } = this;
    library.run((error) => library.c.orr_journal_stop(this.handle(), error));
    return library.drain((buffer, capacity) =>
      library.c.orr_journal_drain(this.handle(), buffer, capacity),
    );
  }

  /** A second world with the same future. */
  clone(): World {
    const { library } = this;
    return new World(
      library,
      library.make((clone, error) => library.c.orr_world_clone(this.handle(), clone, error)),
    );
  }

  /** Gives the memory back. A second call does nothing, and any other use then throws. */
  free(): void {
    this.library.c.orr_world_free(this.pointer);
    this.pointer = 0;
  }

  private handle(): Pointer {
    if (!this.pointer) throw new Error("this world has been freed");
    return this.pointer;
  }

  private request(method: string, params: unknown): unknown {
    const { library } = this;
    const world = this.handle();
    const request = encodeText(JSON.stringify({ jsonrpc: "2.0", id: 0, method, params }, finite));
    const text = library.lend([request], (copy) =>
      decodeText(
        library.output(
          (...output) => library.c.orr_world_rpc(world, HOST, copy, 0n, ...output),
          (...output) => library.c.orr_world_rpc(world, HOST, 0, 0n, ...output), // runs nothing twice
        ),
      ),
    );
    const { result, error } = JSON.parse(text) as Answer;
    if (!error) return result;
    const { status, ...details } = error.data;
    throw new Refusal(status, error.message, details);
  }

  private describe(): Description {
    return (this.description ??= this.call("describe"));
  }

  private names(field: Field): Names {
    if (field.catalog)
      return new Map(
        this.call("content", { catalog: field.catalog as Catalog }).map(({ key, item }) => [
          key,
          item,
        ]),
      );
    return new Map(
      Object.entries(this.describe().enums.find(({ name }) => name === field.enum)?.values ?? {}),
    );
  }
}
