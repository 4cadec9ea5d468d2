// Commands as data, so that a button can check one before it gives it.
import type { Args, Command, CommandName, Gate, Object as Body } from "../../engine";

export interface Order {
  label: string;
  command: Command;
}

export const command = <C extends CommandName>(
  method: C,
  ...[params]: Args<C>
): Extract<Command, { method: C }> =>
  ({ method, params: params ?? {} }) as Extract<Command, { method: C }>;

/** What a gate needs next, or a jump if it needs nothing. */
export function orderAtGate({ id: target, state, ore_missing }: Gate): Order {
  if (state === "dormant") return { label: "Wake", command: command("wake_gate", { target }) };
  if (state === "operational") return { label: "Jump", command: command("jump", { target }) };
  if (ore_missing) return { label: "Deliver", command: command("deliver_ore", { target }) };
  return { label: "Repair", command: command("approach", { target }) };
}

/** What a click on an object does. `gate` is its state, if it has one. */
export function orderFor({ kind, id: target }: Body, gate?: Gate): Order {
  if (gate) return orderAtGate(gate);
  if (kind === "gate") return { label: "Jump", command: command("jump", { target }) };
  if (kind === "asteroids") return { label: "Mine", command: command("mine", { target }) };
  if (kind === "derelict") return { label: "Board", command: command("dock", { target }) };
  return { label: "Dock", command: command("dock", { target }) };
}
