// The types of JSON-RPC methods: the generated ones, and those whose results have no fixed fields.
import type { Description } from "./description.ts";
import type { Achievement, Calls, Commands, Views, WorldEvent } from "./generated/api.ts";

export type CommandName = keyof Commands;
export type ViewName = keyof Views;
export type EventKind = WorldEvent["kind"];

/** A command as data, which `world.call(method, params)` gives. */
export type Command = {
  [C in CommandName]: { method: C; params: Commands[C]["params"] };
}[CommandName];

interface Refined {
  step: {
    params: Omit<Calls["step"]["params"], "until"> & { until?: EventKind[] };
    result: Calls["step"]["result"] & { event?: EventKind };
  };
  events: { params: Calls["events"]["params"]; result: WorldEvent[] };
  legal: { params: Calls["legal"]["params"] & { method?: CommandName }; result: Command[] };
  update_profile: {
    params: Calls["update_profile"]["params"];
    result: Record<"won" | "lost" | "fastest" | "shards", number> & {
      profile: string;
      achievements: Achievement[];
      unlocks: string[];
    };
  };
  describe: { params: Calls["describe"]["params"]; result: Description };
}

/** Saves go by `World.save` and `Engine.load`, without base64. */
export type Methods = Commands & Views & Refined & Omit<Calls, keyof Refined | "save" | "load">;
export type MethodName = keyof Methods;
export type Params<M extends MethodName> = Methods[M]["params"];
export type Result<M extends MethodName> = Methods[M]["result"];
export type Row<V extends ViewName> = Views[V]["row"];

/** The parameters of a call, which may be left out if none is required. */
export type Args<M extends MethodName> =
  object extends Params<M> ? [params?: Params<M>] : [params: Params<M>];
