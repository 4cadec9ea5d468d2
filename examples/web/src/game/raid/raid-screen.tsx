// What lies over the canvas during a raid, in place of the ship's screens.
import type { JSX } from "preact";
import type { Raid, Room } from "../../engine";
import { count } from "../format";
import { Panel } from "../panels/panels";
import { command } from "../session/orders";
import type { Session } from "../session/session";
import { Alerts } from "../ui/alerts";
import { Button, CommandButton } from "../ui/button";
import { useGame, useSession } from "../ui/context";
import { Log } from "../ui/messages";
import { Gauge, PilotSwitch, SpeedChoice } from "../ui/status-bar";
import { Facts, Meter } from "../ui/widgets";
import { FLYING_KEYS } from "./controls";
import { ROOM_LOOKS } from "./fixtures";
import { FloorMap } from "./floor-map";
import { Offer } from "./offer";

function hint(session: Session, raid: Raid, room?: Room): string {
  if (!session.speed) return "Paused. Press P to go on.";
  if (raid.phase === "fighting") return "The doors are shut until the enemies are gone.";
  if (raid.phase === "choosing") return "Take a card to open the doors.";
  if (raid.phase === "shopping") return "Buy one card, or decline and come back later.";
  if (raid.marks.includes("unreleased")) return "Let go of the keys once, and the doors will open.";
  if (room?.kind === "cache" && !room.spent) return "Touch the locker to open it.";
  if (room?.kind === "exit") return "Touch the airlock to get out with the loot.";
  return "Fly into a green door. The caches hold the keys, and the airlock lies behind the boss.";
}

function DroneBar({ raid, room }: { raid: Raid; room?: Room }): JSX.Element {
  const session = useSession();
  const keys = [1, 2, 3, 4].filter((key) => raid.keys & (1 << (key - 1)));
  const tallies = { Keys: keys.join(", ") || "None", Fragments: raid.fragments, Kills: raid.kills };
  return (
    <header class="status">
      <div class="place">
        <h1>{room && ROOM_LOOKS[room.kind].name}</h1>
        <small>Derelict in {session.atlas.systemName(session.flagship.system)}</small>
      </div>
      <div class={raid.hull < raid.max_hull / 3 ? "drone bad" : "drone"}>
        <Gauge label="Hull" value={Math.ceil(raid.hull)} most={raid.max_hull} />
      </div>
      {raid.max_shields > 0 && (
        <Gauge label="Shields" value={raid.shields} most={raid.max_shields} />
      )}
      <div class="gauge credits" role="group" aria-label="Loot">
        <small>Loot</small>
        <span>{count(raid.credits)}</span>
      </div>
      {Object.entries(tallies).map(([name, tally]) => (
        <div key={name} class="gauge" role="group" aria-label={name}>
          <small>{name}</small>
          <span>{tally}</span>
        </div>
      ))}
      <span class="spacer" />
      {session.host && <PilotSwitch />}
      {session.host && <SpeedChoice />}
    </header>
  );
}

function Actions({ raid }: { raid: Raid }): JSX.Element {
  const { dash, ability } = useSession().atlas.rules.raids;
  const actions = [
    ["drone_dash", "Space", "Dash", 1 - raid.dash_wait / dash.cooldown],
    ["drone_ability", "E", "Shockwave", 1 - raid.ability_wait / ability.cooldown],
    ["drone_repair", "R", `Repair (${raid.repair_kits})`, raid.repair_kits],
  ] as const;
  return (
    <section class="card actions" aria-label="Drone">
      {actions.map(([method, key, name, charge]) => (
        <CommandButton key={key} name={name} command={command(method)}>
          <kbd>{key}</kbd> {name}
          <Meter label={`${name} charge`} share={charge} />
        </CommandButton>
      ))}
    </section>
  );
}

function Kit(): JSX.Element {
  const game = useGame();
  const held = game.session.views.list("upgrades").filter(({ held }) => held);
  const abandon = (): unknown =>
    confirm("Give up the drone and its loot?") && game.give(command("abandon_raid"));
  return (
    <section class="card kit" aria-label="Upgrades">
      <h3>Upgrades</h3>
      <ul>
        {held.map(({ label, description, held }) => (
          <li key={label} title={description}>
            {label} {held > 1 && <small>×{held}</small>}
          </li>
        ))}
        {!held.length && <li class="muted">Win a fight for the first.</li>}
      </ul>
      <div class="row even wrap">
        <Button onClick={() => (game.panel = "Menu")}>Menu</Button>
        <Button onClick={abandon}>Abandon</Button>
      </div>
    </section>
  );
}

export function RaidScreen({ raid }: { raid: Raid }): JSX.Element {
  const { session, panel } = useGame();
  const room = session.views.list("raid_rooms").find(({ room }) => room === raid.room);
  return (
    <div class="raid">
      <DroneBar raid={raid} room={room} />
      <aside class="port">
        <section class="card guide" aria-label="Guide">
          <p>{hint(session, raid, room)}</p>
          <Facts of={FLYING_KEYS} />
        </section>
        <Log />
        <Alerts />
        <Actions raid={raid} />
      </aside>
      {panel ? (
        <Panel />
      ) : (
        <aside class="starboard">
          <FloorMap raid={raid} />
          <Kit />
        </aside>
      )}
      {!panel && <Offer raid={raid} />}
    </div>
  );
}
