// Reads and writes the members of C structs, with the values that JSON-RPC gives them.
import type { Field } from "./description.ts";
import { decodeText } from "./library.ts";
import { Refusal } from "./refusal.ts";

/** The numbers that C has for the names of a field's enum or catalog. */
export type Names = ReadonlyMap<string, number>;

/** An array of structs. */
export interface Block {
  data: DataView;
  readonly stride: number;
}

const HIGH = 2 ** 32;

/** Returns a function that reads one field from any row of a block. */
export function reader(block: Block, field: Field, names: Names): (row: number) => unknown {
  const { offset, size } = field;
  const { stride } = block;
  const word = (row: number): number => block.data.getUint32(row * stride + offset, true);
  switch (field.type) {
    case "real":
      return (row) => block.data.getFloat64(row * stride + offset, true);
    case "u32":
      return word;
    case "bool":
      return (row) => word(row) !== 0;
    case "hash":
      return (row) =>
        block.data
          .getBigUint64(row * stride + offset, true)
          .toString(16)
          .padStart(16, "0");
    case "text":
      return (row) => decodeText(new Uint8Array(block.data.buffer, row * stride + offset, size));
    case "flags":
      return (row) => [...names].filter(([, flag]) => word(row) & flag).map(([name]) => name);
    case "enum":
    case "item": {
      const byNumber: string[] = [];
      for (const [name, number] of names) byNumber[number] = name;
      return (row) => byNumber[word(row)] ?? null;
    }
    default: // 64 bits, within 2^53 of zero
      return (row) => word(row) + HIGH * block.data.getInt32(row * stride + offset + 4, true);
  }
}

function numberOf(field: Field, names: Names, value: unknown): number {
  if (Array.isArray(value))
    return value.reduce<number>((all, flag) => all | numberOf(field, names, flag), 0);
  const number = typeof value === "string" ? names.get(value) : Number(value);
  if (number === undefined)
    throw new Refusal("not_found", `there is no ${field.name} "${String(value)}"`);
  return number;
}

/** Writes one parameter into a query. */
export function write(query: DataView, field: Field, names: Names, value: unknown): void {
  const number = numberOf(field, names, value);
  if (field.type === "real") return query.setFloat64(field.offset, number, true);
  if (!Number.isSafeInteger(number))
    throw new Refusal("invalid_argument", `${field.name} must be a whole number`);
  if (field.size === 4) query.setUint32(field.offset, number, true);
  else query.setBigInt64(field.offset, BigInt(number), true);
}
