// The gates of the ship's system, and the work that each needs.
import type { JSX } from "preact";
import type { Gate } from "../../../engine";
import { count, duration, words } from "../../format";
import { cssColor } from "../../render/palette";
import { gatesOf, isDead } from "../../session/gates";
import { command, orderAtGate } from "../../session/orders";
import type { Session } from "../../session/session";
import { GATE_COLORS } from "../../system/gates";
import { Button, CommandButton } from "../../ui/button";
import { useGame, useSession } from "../../ui/context";
import { Meter } from "../../ui/widgets";
import { MasterSwitch } from "./master-switch";
import { Workshop } from "./workshop";

function needOf({ atlas, views }: Session, gate: Gate): string {
  if (gate.state === "dormant")
    return `It needs a handshake: a ship must stay beside it for ${duration(atlas.rules.gates.handshake)}.`;
  if (gate.state === "broken") {
    const held = views.list("cargo").find(({ good }) => good === gate.ore)?.amount ?? 0;
    return `It needs ${count(gate.ore_missing)} more ore, from any port. The ship holds ${count(held)}.`;
  }
  return `The gate in ${atlas.systemName(gate.to)} is ${gate.far_state}. Reach it by other lanes, or by a fold.`;
}

function Work({ gate }: { gate: Gate }): JSX.Element {
  const { session, map } = useGame();
  const order = orderAtGate(gate);
  const { ore_delivered: had, ore_missing: missing } = gate;
  return (
    <>
      {missing > 0 && <Meter label="Ore delivered" share={had / (had + missing)} />}
      <div class="row wrap">
        <small class="grow">{needOf(session, gate)}</small>
        {isDead(gate.state) ? (
          <CommandButton primary explain command={order.command}>
            {order.label}
          </CommandButton>
        ) : (
          <Button onClick={() => map.showSystem(gate.to)}>Show on the map</Button>
        )}
      </div>
    </>
  );
}

function GateCard({ gate }: { gate: Gate }): JSX.Element {
  const session = useSession();
  const { id: target, state, far_state: far } = gate;
  const name = session.placeName(target);
  const works = !isDead(state) && !isDead(far);
  const broken = state === "broken";
  return (
    <article class="task" aria-label={name}>
      <div class="row">
        <h4>{name}</h4>
        <b class="tag" style={{ color: cssColor(GATE_COLORS[state]) }}>
          {words(state)}
        </b>
        {isDead(far) && <b class="tag warm">Far end {far}</b>}
        <span class="grow" />
        {works && <CommandButton command={command("jump", { target })}>Jump</CommandButton>}
      </div>
      {!works && (!broken || gate.ore_missing > 0) && <Work gate={gate} />}
      {broken && session.atlas.has("workshop") && <Workshop gate={gate} />}
    </article>
  );
}

export function Gates(): JSX.Element {
  const session = useSession();
  const need = ({ state, far_state }: Gate): number => 2 * +isDead(state) + +isDead(far_state);
  const gates = gatesOf(session).toSorted((a, b) => need(b) - need(a));
  const atSwitch = session.views.find("master_switch")?.system === session.ship.system;
  return (
    <>
      <h2>Gates of {session.atlas.systemName(session.ship.system)}</h2>
      {atSwitch && <MasterSwitch />}
      {gates.map((gate) => (
        <GateCard key={gate.id} gate={gate} />
      ))}
      {!gates.length && <p class="muted">You have discovered none here. Follow the signals.</p>}
      {!atSwitch && <MasterSwitch />}
    </>
  );
}
