// Hailing, scanning and firing at a contact, and the weapons that do the firing.
import type { JSX } from "preact";
import type { Aim, Blip } from "../../../engine";
import { count, range } from "../../format";
import { distance } from "../../render/plane";
import { blipWith, contactName } from "../../session/contacts";
import { command } from "../../session/orders";
import { Button, CommandButton } from "../../ui/button";
import { useGame } from "../../ui/context";
import { Segments } from "../../ui/widgets";

const AIMS: [Aim, string][] = [
  ["hull", "Hull"],
  ["engines", "Engines"],
  ["weapons", "Weapons"],
];

function Engagement({ target }: { target: number }): JSX.Element {
  const game = useGame();
  function setAim(aim: Aim): void {
    game.aim = aim;
    if (game.session.views.find("arms")?.target === target)
      game.give(command("attack", { target, aim }));
  }
  return (
    <>
      <div class="row even">
        <CommandButton command={command("hail", { target })}>Hail</CommandButton>
        <CommandButton command={command("scan_ship", { target, scanner: "hold" })}>
          Scan hold
        </CommandButton>
        <CommandButton command={command("scan_ship", { target, scanner: "battle" })}>
          Battle scan
        </CommandButton>
      </div>
      <div class="row even wrap">
        <Segments label="Aim" options={AIMS} value={game.aim} onChange={setAim} />
        <CommandButton primary explain command={command("attack", { target, aim: game.aim })}>
          Attack
        </CommandButton>
      </div>
    </>
  );
}

export function Actions({ blip }: { blip: Blip }): JSX.Element {
  const game = useGame();
  const { atlas, ship, views } = game.session;
  const { id, x, y, system, kind, age } = blip;
  const followed = kind === "trader" && views.list("contacts", { trader: id }).length > 0;
  return (
    <>
      {age === "live" && atlas.has("combat") && <Engagement target={id} />}
      <div class="row even">
        {system === ship.system ? (
          <CommandButton command={command("fly_to", { x, y })}>Fly there</CommandButton>
        ) : (
          <Button onClick={() => game.map.showSystem(system)}>Show on the map</Button>
        )}
        {followed && <Button onClick={() => game.openTrader(id)}>Branch tree</Button>}
      </div>
    </>
  );
}

export function Weapons(): JSX.Element | null {
  const { session } = useGame();
  const { views, atlas, ship, flagship } = session;
  const arms = views.find("arms");
  if (!arms?.reach) return null;
  const target = arms.target ? blipWith(session, arms.target) : undefined;
  const gap = target ? distance(target, ship) : 0;
  const idle = arms.holding_fire ? "Holding fire, even if attacked" : "No target";
  return (
    <>
      <h3>Weapons</h3>
      <ul aria-label="Weapons">
        {views.list("weapons").map((weapon) => (
          <li key={weapon.slot} class="row tight">
            <span class="grow">{atlas.label("modules", weapon.module)}</span>
            {gap > weapon.range && <b class="tag warm">Out of range</b>}
            {weapon.energy > arms.capacitor && <b class="tag warm">No energy</b>}
            <small>
              {count(weapon.damage)} damage · {range(weapon.range)} range
            </small>
          </li>
        ))}
      </ul>
      <div class="row">
        <small class="grow">
          {arms.target ? `Target: ${contactName(session, arms.target)}` : idle}
        </small>
        {ship.id !== flagship.id && (
          <CommandButton command={command("cease_fire", { hold: !arms.holding_fire })}>
            {arms.holding_fire ? "Defend itself" : "Hold fire"}
          </CommandButton>
        )}
      </div>
    </>
  );
}
