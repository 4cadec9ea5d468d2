// Commands as data, so that a button can check one before it gives it.
import type { Args, Command, CommandName, Object as Body } from "../../engine";

export interface Order {
  label: string;
  command: Command;
}

export const command = <C extends CommandName>(method: C, ...[params]: Args<C>): Command =>
  ({ method, params: params ?? {} }) as Command;

/** What a click on an object does. */
export function orderFor({ kind, id: target }: Body): Order {
  if (kind === "gate") return { label: "Jump", command: command("jump", { target }) };
  if (kind === "asteroids") return { label: "Mine", command: command("mine", { target }) };
  return { label: "Dock", command: command("dock", { target }) };
}
