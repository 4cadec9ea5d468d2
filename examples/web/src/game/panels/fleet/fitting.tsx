// The modules in the ship at the helm, those that ports sell, and its overhaul.
import type { JSX } from "preact";
import { count, credits, words } from "../../format";
import type { ShipModule } from "../../session/atlas";
import { shipName } from "../../session/fleet";
import { command } from "../../session/orders";
import { CommandButton } from "../../ui/button";
import { useSession } from "../../ui/context";
import { PortNeeded, WareCard } from "./ware";

function figuresOf({ weapon, bonuses }: ShipModule): string[] {
  const gains = Object.entries(bonuses)
    .filter(([, gain]) => gain)
    .map(([stat, gain]) => `${gain > 0 ? "+" : ""}${gain} ${words(stat).toLowerCase()}`);
  if (weapon.kind === "none") return gains;
  return [
    `${count(weapon.damage / weapon.reload)} damage a second`,
    `${count(weapon.range)} range`,
    ...gains,
  ];
}

function Fitted({ module }: { module: string }): JSX.Element {
  const session = useSession();
  const ware = session.atlas.rules.modules[module];
  const sale = command("unfit", { module });
  const quote = session.check(sale);
  return (
    <li class="row">
      <span class="grow">
        {ware.label} <small>{figuresOf(ware).join(" · ")}</small>
      </span>
      <CommandButton name={`Sell: ${ware.label}`} command={sale}>
        Sell{quote.ok && ` for ${credits(quote.result.total)}`}
      </CommandButton>
    </li>
  );
}

function Overhaul(): JSX.Element | null {
  const price = useSession().views.find("arms")?.overhaul_price;
  if (!price) return null;
  return (
    <div class="row">
      <span class="grow warm">The ship is damaged.</span>
      <CommandButton primary command={command("overhaul")}>
        Overhaul for {credits(price)}
      </CommandButton>
    </div>
  );
}

export function Fitting(): JSX.Element {
  const session = useSession();
  const { views, atlas, ship } = session;
  const fitted = views.list("fitted_modules");
  const slots = ship.module_slots;
  const wares = Object.entries(atlas.rules.modules).filter(([, ware]) => ware.for_sale);
  return (
    <>
      <PortNeeded />
      <Overhaul />
      <h3>
        {shipName(session, ship.id)}: {fitted.length} of {slots} slots
      </h3>
      <ul>
        {fitted.map(({ slot, module }) => (
          <Fitted key={slot} module={module} />
        ))}
        {!fitted.length && <li class="muted">Nothing is fitted.</li>}
      </ul>
      <h3>For sale</h3>
      <div class="cards">
        {wares.map(([module, ware]) => (
          <WareCard
            key={module}
            ware={ware}
            figures={figuresOf(ware)}
            verb="Fit"
            command={command("fit", { module })}
          />
        ))}
      </div>
    </>
  );
}
