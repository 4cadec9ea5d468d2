// Advice on the objectives that name a gate, a system or the master switch.
import type { Gate, Objective } from "../../engine";
import { count, credits } from "../format";
import { gatesOf, isDead } from "../session/gates";
import { canReach, toPort } from "../session/markets";
import { command } from "../session/orders";
import type { Session } from "../session/session";
import { type Advice, type Adviser, waiting } from "./advice";
import { followSignal } from "./exploring";
import { FOLD_STEPS, foldTo } from "./folding";

/** How far around a gate to look for ore, in gaps between stars. */
const NEARBY = 4;

function travelTo(
  session: Session,
  target: number,
  title: string,
  text: string,
): Advice | undefined {
  const step = {
    label: `Travel to ${session.atlas.systemName(target)}`,
    command: command("travel", { target }),
  };
  return target !== session.ship.system && session.check(step.command).ok
    ? { title, text, step }
    : undefined;
}

function fetchOre(
  session: Session,
  { ore: good, ore_missing: missing, system }: Gate,
): Advice | undefined {
  const { views, ship, atlas } = session;
  const held = views.list("cargo").find((lot) => lot.good === good)?.amount ?? 0;
  if (!good || !missing || held) return;
  const { x, y } = atlas.star(system);
  const reach = NEARBY * atlas.galaxy.min_spacing;
  const title = "Buy ore for the gate";
  const text = `The gate in ${atlas.systemName(system)} is broken, and needs ${count(missing)} ore.`;
  const amount = Math.min(
    missing,
    views.list("market").find((offer) => offer.good === good)?.most ?? 0,
  );
  if (amount)
    return {
      title,
      text,
      step: { label: `Buy ${count(amount)} ore`, command: command("buy", { good, amount }) },
    };
  const isHere = (place: number): number => Number(place === ship.system);
  const seller = views
    .list("prices", { good, left: x - reach, top: y - reach, right: x + reach, bottom: y + reach })
    .filter(({ discovered, port }) => discovered && port !== ship.docked)
    .sort((a, b) => isHere(b.system) - isHere(a.system) || a.price - b.price)
    .find(({ port, system }) => canReach(session, port, system));
  return (
    seller && {
      title,
      text: `${text} It last cost about ${credits(seller.price)} there.`,
      step: toPort(session, seller.port, seller.system),
    }
  );
}

function workOn(session: Session, { id: target, state, ore_missing: missing }: Gate): Advice {
  if (state === "dormant") {
    const text = "A dormant gate needs a handshake: the ship flies to it, and stays a while.";
    return {
      title: "Wake the gate",
      text,
      step: { label: "Make the handshake", command: command("wake_gate", { target }) },
    };
  }
  if (missing) {
    const step = { label: "Deliver the ore", command: command("deliver_ore", { target }) };
    return { title: "Mend the gate", text: `It needs ${count(missing)} more ore.`, step };
  }
  const step = session.check(command("test_gate", { target })).ok
    ? ({ label: "Open the workshop", panel: "Gates" } as const)
    : { label: "Fly to the gate", command: command("approach", { target }) };
  return {
    title: "Assemble the gate",
    text: "Set every part, and test. Each test names what is still wrong.",
    step,
  };
}

function restore(
  session: Session,
  { lane: id, system: end, label, description }: Objective,
): Advice | undefined {
  const { views, ship } = session;
  const lane = views.list("chart", { system: end }).find((each) => each.id === id);
  if (!lane || !(isDead(lane.gate_a) || isDead(lane.gate_b))) return;
  const system = isDead(lane.gate_a) ? lane.a : lane.b;
  const gate = gatesOf(session, system).find((each) => each.lane === id);
  const here = system === ship.system;
  const errand = gate && fetchOre(session, gate);
  const next =
    errand ??
    (here
      ? gate
        ? workOn(session, gate)
        : followSignal(session, true)
      : travelTo(session, system, label, description));
  const cutOff = !views.list("route", { origin: session.atlas.galaxy.home, target: system }).length;
  if (!cutOff) return next;
  const [current, advice] = here ? [FOLD_STEPS.length, next] : foldTo(session, system);
  return advice && { ...advice, plan: { steps: [...FOLD_STEPS, "Wake"], current } };
}

function throwSwitch(session: Session, { label, description }: Objective): Advice | undefined {
  const lever = session.views.find("master_switch");
  if (lever?.state !== "armed") return;
  const step =
    session.ship.docked === lever.site
      ? { label: "Throw the switch", command: command("throw_switch") }
      : toPort(session, lever.site, lever.system);
  return { title: label, text: description, step };
}

function pursue(session: Session, objective: Objective): Advice | undefined {
  const { kind, lane, system, label, description } = objective;
  if (kind === "gate" && lane) return restore(session, objective);
  if (kind === "switch") return throwSwitch(session, objective);
  return kind === "place" && system ? travelTo(session, system, label, description) : undefined;
}

export const mission: Adviser = (session) => {
  const { state, to } = session.ship;
  if (state === "repairing")
    return waiting(session, "Working on the gate", "Any other order stops the work.");
  if (to && state !== "crossing")
    return waiting(
      session,
      `Folding to ${session.atlas.systemName(to)}`,
      "The ship lands beside a gate.",
    );
  const isHere = ({ system }: Objective): number => Number(system === session.ship.system);
  const active = session.views
    .list("objectives")
    .filter((objective) => objective.state === "active");
  for (const objective of active.sort((a, b) => isHere(b) - isHere(a))) {
    const advice = pursue(session, objective);
    if (advice) return advice;
  }
};
