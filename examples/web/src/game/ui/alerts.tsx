// What can't wait for a panel: threats, and whatever the ship is counting down to.
import type { JSX } from "preact";
import { duration, plural } from "../format";
import { contactName, isHostile, warshipWith, warshipsOf } from "../session/contacts";
import { shipName } from "../session/fleet";
import { gateWith } from "../session/gates";
import { type Order, command } from "../session/orders";
import type { Session } from "../session/session";
import { isInWell } from "../session/space";
import { CommandButton } from "./button";
import { useSession } from "./context";
import { Meter } from "./widgets";

interface Alert {
  title: string;
  text?: string;
  tone: "bad" | "warm" | "good";
  /** The tick that it counts down to. */
  until?: number;
  progress?: number;
  order?: Order;
}

type Watch = (session: Session) => Alert[];

const STOP = { label: "Stop", command: command("brake") };

const damage: Watch = ({ views }) => {
  const arms = views.find("arms");
  if (!arms) return [];
  const alerts: Alert[] = [
    {
      title: "Grappled",
      text: "Destroy their leader, or the ship is lost.",
      tone: "bad",
      until: arms.capture_tick,
    },
    {
      title: "Engines disabled",
      tone: "bad",
      until: arms.capture_tick ? 0 : arms.engines_disabled_until,
    },
    { title: "Weapons disabled", tone: "bad", until: arms.weapons_disabled_until },
  ];
  return alerts.filter(({ until }) => until);
};

const demands: Watch = (session) =>
  session.views
    .list("parley")
    .filter(({ answer }) => answer === "demand")
    .map(({ warship, words, tribute }) => ({
      title: `${contactName(session, warship)} demands cargo`,
      text: `“${words}”`,
      tone: "warm",
      until: warshipWith(session, warship)?.deadline,
      order: { label: `Pay ${plural(tribute, "unit")}`, command: command("pay_off") },
    }));

/** Of any of the player's ships, wherever it is. */
const attacks: Watch = (session) => {
  const isHeld = (ship: number): boolean =>
    ship === session.ship.id && !!session.views.find("arms")?.capture_tick;
  const attackers = session.views
    .list("warships")
    .filter((each) => each.target && isHostile(each) && !isHeld(each.target));
  return [...new Set(attackers.map(({ target }) => target))].slice(0, 2).map((ship) => ({
    title: `${shipName(session, ship)} is under attack`,
    text: "Fire back, outrun them, or dock for shelter.",
    tone: "bad",
  }));
};

const scrutiny: Watch = (session) =>
  warshipsOf(session)
    .filter(
      ({ id, leader, stance, target }) =>
        id === leader && stance === "holding" && target === session.ship.id,
    )
    .filter(
      ({ id }) =>
        !session.views.list("parley").some(({ warship, tribute }) => warship === id && tribute),
    )
    .map(({ id, deadline }) => ({
      title: `${contactName(session, id)} is sizing you up`,
      tone: "warm",
      until: deadline,
    }));

const firing: Watch = (session) => {
  const arms = session.views.find("arms");
  if (!arms?.target) return [];
  const order = { label: "Cease fire", command: command("cease_fire") };
  return [
    {
      title: `Target: ${contactName(session, arms.target)}`,
      text: `Aiming at its ${arms.aim}.`,
      tone: "warm",
      order,
    },
  ];
};

const working: Watch = (session) => {
  const { ship, atlas } = session;
  const until = ship.finish_tick;
  if (ship.state === "fold_charging")
    return [
      {
        title: `Folding to ${atlas.systemName(ship.to)}`,
        tone: "good",
        until,
        progress: ship.charge,
        order: STOP,
      },
    ];
  if (ship.state !== "repairing") return [];
  if (gateWith(session, ship.target)?.state === "broken")
    return [{ title: "Unloading ore", tone: "good", until }];
  const progress = 1 - session.secondsUntil(until) / atlas.rules.gates.handshake;
  return [
    { title: "Handshake", text: "Any other order starts it over.", tone: "good", until, progress },
  ];
};

const well: Watch = (session) =>
  isInWell(session)
    ? [
        {
          title: "In a gravity well",
          text: "The nearer the horizon, the slower the ship.",
          tone: "warm",
        },
      ]
    : [];

/** The last stays put as others come and go, so those with buttons are last. */
const WATCHES = [well, scrutiny, attacks, damage, working, firing, demands];

export function Alerts(): JSX.Element {
  const session = useSession();
  return (
    <section class="alerts" aria-label="Alerts">
      {WATCHES.flatMap((watch) => watch(session)).map(
        ({ title, text, tone, until, progress, order }) => (
          <div key={title} class={`card ${tone}`}>
            <div class="row">
              <span class="grow">
                <b>{title}</b> <small class="sub">{text}</small>
              </span>
              {!!until && <b role="timer">{duration(session.secondsUntil(until))}</b>}
              {order && <CommandButton command={order.command}>{order.label}</CommandButton>}
            </div>
            {progress !== undefined && <Meter label={title} share={progress} />}
          </div>
        ),
      )}
    </section>
  );
}
