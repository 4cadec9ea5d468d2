// The result of the library's `describe` method, as docs/cli/json-rpc.md has it.

export type FieldType =
  | "u32"
  | "u64"
  | "i64"
  | "real"
  | "bool"
  | "id"
  | "hash"
  | "text"
  | "enum"
  | "flags"
  | "item"
  | "json"
  | "padding";

export interface Field {
  name: string;
  type: FieldType;
  doc: string;
  required?: boolean;
  enum?: string;
  catalog?: string;
  /** Where it lies in its C struct, if it has one. */
  offset: number;
  size: number;
}

interface MethodBase {
  name: string;
  doc: string;
  host: boolean;
  parameters: Field[];
  fields: Field[];
}

export interface ViewDescription extends MethodBase {
  type: "view";
  kind: number;
  list: boolean;
  row: string;
  row_size: number;
  /** JSON makes one object of rows that agree in `outer_fields`, with the rest in this list. */
  nested?: string;
  outer_fields?: number;
}

export type MethodDescription = ViewDescription | (MethodBase & { type: "call" | "command" });

export interface Description {
  methods: MethodDescription[];
  events: { name: string; doc: string; fields: Field[] }[];
  enums: { name: string; values: Record<string, number> }[];
}
