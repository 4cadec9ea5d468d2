// The states of gates, in words.
import type { Fault, Gate, GateState } from "../../engine";
import { count, listed } from "../format";
import type { Session } from "./session";

/** The discovered gates of a system, which is the ship's unless given. */
export const gatesOf = ({ views, ship }: Session, system = ship.system): Gate[] =>
  views.list("gates", { system });

export const gateWith = (session: Session, id: number): Gate | undefined =>
  gatesOf(session).find((gate) => gate.id === id);

export const isDead = (state: GateState): boolean => state !== "operational";

/** Why its lane is shut, or nothing if both ends work. */
export function gateTrouble({ state, far_state: far, ore_missing: ore }: Gate): string | undefined {
  if (state === "broken") return ore ? `Broken: needs ${count(ore)} ore` : "Broken: needs assembly";
  if (state === "dormant") return "Dormant: needs a handshake";
  return isDead(far) ? `The far gate is ${far}` : undefined;
}

export const FAULTS: Record<Fault, { name: string; hint: string }> = {
  incomplete: { name: "Incomplete", hint: "A part is not set, or a clamp is loose." },
  misaligned: { name: "Misaligned", hint: "The core is at the wrong turn." },
  leads_swapped: { name: "Leads swapped", hint: "A lead is on a pin of another circuit." },
  leads_out_of_phase: {
    name: "Leads out of phase",
    hint: "An odd lead is on an even one's pin, or the reverse.",
  },
  uneven: { name: "Uneven", hint: "The clamps differ." },
  too_light: { name: "Too light", hint: "The balance needs more weight." },
  too_heavy: { name: "Too heavy", hint: "The balance needs less weight." },
};

export const faultNames = (faults: Fault[]): string =>
  listed(faults.map((fault) => FAULTS[fault].name.toLowerCase()));
