// The ships that ports sell.
import type { JSX } from "preact";
import { count, plural } from "../../format";
import type { Atlas, Template } from "../../session/atlas";
import { command } from "../../session/orders";
import { useSession } from "../../ui/context";
import { PortNeeded, WareCard } from "./ware";

const figuresOf = (atlas: Atlas, { stats, slots, modules }: Template): string[] => [
  ...["hull", "armour", "shields", "speed"]
    .filter((stat) => stats[stat])
    .map((stat) => `${count(stats[stat])} ${stat}`),
  `${count(stats.cargo_hold)} cargo`,
  plural(slots, "slot"),
  ...modules.map((module) => atlas.label("modules", module)),
];

export function Shipyard(): JSX.Element {
  const { atlas } = useSession();
  const templates = Object.entries(atlas.rules.ship_templates).filter(([, ware]) => ware.for_sale);
  return (
    <>
      <PortNeeded />
      <div class="cards">
        {templates.map(([model, ware]) => (
          <WareCard
            key={model}
            ware={ware}
            figures={figuresOf(atlas, ware)}
            verb="Buy"
            command={command("buy_ship", { model })}
          />
        ))}
      </div>
    </>
  );
}
