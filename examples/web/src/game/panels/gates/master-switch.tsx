// The master switch, which every player sees alike.
import type { JSX } from "preact";
import type { MasterSwitch as Switch, SwitchState } from "../../../engine";
import { duration, words } from "../../format";
import { toPort } from "../../session/markets";
import { type Order, command } from "../../session/orders";
import type { Session } from "../../session/session";
import { CommandButton } from "../../ui/button";
import { useSession } from "../../ui/context";
import { Meter } from "../../ui/widgets";

const THROW = { label: "Throw the switch", command: command("throw_switch") };
const HOLD = { label: "Hold to reset", command: command("hold_switch") };

const ORDERS: Record<SwitchState, Order> = {
  unarmed: THROW,
  armed: THROW,
  cooling: HOLD,
  thrown: HOLD,
  held: { label: "Let go", command: command("release_switch") },
};

function story(session: Session, { state, gates, gates_left: left, finish_tick }: Switch): string {
  const wait = duration(session.secondsUntil(finish_tick));
  const hold = duration(session.atlas.rules.master_switch.hold);
  return {
    unarmed: `${gates - left} of its ${gates} gates work. It is armed when all of them do.`,
    armed: "All of its gates work. Throwing it wins for everyone.",
    cooling: `It is thrown, and can be reset in ${wait}.`,
    thrown: `Holding it for ${hold} breaks its gates again. All that you have built stays.`,
    held: `It resets in ${wait}, unless it is let go.`,
  }[state];
}

export function MasterSwitch(): JSX.Element | null {
  const session = useSession();
  const lever = session.views.find("master_switch");
  if (!lever) return null;
  const { state, site, system, gates, gates_left: left } = lever;
  const order = session.ship.docked === site ? ORDERS[state] : toPort(session, site, system);
  return (
    <article class={state === "armed" ? "task active" : "task"} aria-label="Master switch">
      <h4>
        Master switch <b class={state === "unarmed" ? "tag muted" : "tag good"}>{words(state)}</b>
      </h4>
      <Meter label="Gates at work" share={1 - left / gates} />
      <div class="row wrap">
        <small class="grow">{story(session, lever)}</small>
        <CommandButton primary={state === "armed"} command={order.command}>
          {order.label}
        </CommandButton>
      </div>
    </article>
  );
}
