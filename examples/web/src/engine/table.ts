import type { Field, ViewDescription } from "./description.ts";
import { type Block, type Names, reader, write } from "./layout.ts";
import type { Library, Pointer } from "./library.ts";
import type { Args, Row, ViewName } from "./methods.ts";
import { Refusal } from "./refusal.ts";

/** For each field of a row, a function from the row's index to its value. */
export type Columns<R> = { readonly [F in keyof R]: (row: number) => R[F] };

/** What a table needs of its world. */
export interface Source {
  library: Library;
  handle(): Pointer;
  names(field: Field): Names;
}

const HOST = 0;

/**
 * A view as the C structs themselves, for what is read every frame: no JSON, and no object a row.
 * It keeps its rows until its next `read`, whatever happens to the world.
 */
export class Table<V extends ViewName> {
  /** The rows of the latest `read`. */
  count = 0;
  readonly columns: Columns<Row<V>>;
  private readonly block: Block;
  private readonly parameters: Map<string, [Field, Names]>;

  /** Use `World.table`. */
  constructor(
    private readonly source: Source,
    private readonly view: ViewDescription,
  ) {
    this.block = { data: new DataView(new ArrayBuffer(0)), stride: view.row_size };
    const columns = view.fields
      .filter((field) => field.type !== "padding")
      .map((field) => [field.name, reader(this.block, field, source.names(field))]);
    this.columns = Object.fromEntries(columns) as Columns<Row<V>>;
    this.parameters = new Map(
      view.parameters.map((field) => [field.name, [field, source.names(field)]]),
    );
  }

  /** Asks the world again. */
  read(...[params]: Args<V>): this {
    const { library } = this.source;
    const { player = 1, ...rest } = (params ?? {}) as { player?: number };
    if (player === HOST || player >>> 0 !== player)
      throw new Refusal("no_such_player", `there is no player ${player}`);
    const world = this.source.handle();
    const query = this.query(rest);
    const viewer = this.view.host ? HOST : player;
    this.keep(
      library.output((...output) =>
        library.c.web_view(world, viewer, query, this.block.stride, ...output),
      ),
    );
    return this;
  }

  /** One row as an object. */
  row(index: number): Row<V> {
    if (!(index >= 0 && index < this.count))
      throw new RangeError(`${this.view.name} has no row ${index}`);
    const row = {} as Row<V>;
    for (const name in this.columns) row[name] = this.columns[name](index);
    return row;
  }

  /** Every row as an object. */
  rows(): Row<V>[] {
    return Array.from({ length: this.count }, (_, index) => this.row(index));
  }

  private query(params: Record<string, unknown>): Pointer {
    const { library } = this.source;
    const query = library.c.web_query(this.view.kind);
    const fields = library.fields(query);
    for (const [name, value] of Object.entries(params)) {
      const parameter = this.parameters.get(name);
      if (!parameter)
        throw new Refusal("invalid_argument", `${this.view.name} has no parameter "${name}"`);
      write(fields, ...parameter, value ?? 0);
    }
    return query;
  }

  private keep(bytes: Uint8Array): void {
    if (bytes.length > this.block.data.byteLength)
      this.block.data = new DataView(new ArrayBuffer(2 * bytes.length));
    new Uint8Array(this.block.data.buffer).set(bytes);
    this.count = bytes.length / this.block.stride;
  }
}
