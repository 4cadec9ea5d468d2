// What is known of one system, and the ways to get there.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { RouteGoal } from "../../engine";
import { duration, plural, roughly } from "../format";
import { command } from "../session/orders";
import { CommandButton } from "./button";
import { useGame, useSession } from "./context";
import { Facts, Price, Segments, Swatch, Table } from "./widgets";

const GOALS: [RouteGoal, string][] = [
  ["fewest_jumps", "Shortest"],
  ["fastest", "Fastest"],
  ["safest", "Safest"],
];

export function SystemFacts({ id: target }: { id: number }): JSX.Element {
  const { views, atlas, ship } = useSession();
  const [system] = views.read("systems", { target });
  const [visit] = views.list("visits", { target });
  const jumps = views.list("route", { origin: ship.system, target }).length - 1;
  const territory =
    atlas.label("factions", system.territory) + (system.contested ? ", contested" : "");
  return (
    <>
      <h2>
        <Swatch color={system.color} /> {system.name}
      </h2>
      <Facts
        of={{
          Type: `${atlas.label("archetypes", system.type)}: ${atlas.label("star_classes", system.star_class).toLowerCase()}`,
          Territory: system.territory && territory,
          Population: visit ? roughly(system.population) : "Unknown until visited",
          Keys: atlas.has("keys") && visit && `${visit.keys} of ${plural(visit.gates, "gate")}`,
          Distance: jumps < 0 ? "No known way" : jumps ? plural(jumps, "jump") : "You are here",
        }}
      />
    </>
  );
}

export function KnownPrices({ id: target }: { id: number }): JSX.Element | null {
  const session = useSession();
  const known = session.views.list("prices", { target });
  if (!known.length) return null;
  return (
    <Table head={["Last known", "Low", "High", "Age"]}>
      {session.atlas.catalog("goods").map(({ key, label }) => {
        const rows = known.filter((row) => row.good === key);
        const prices = rows.map((row) => row.price);
        return (
          <tr key={key}>
            <td>{label}</td>
            <td>
              <Price good={key} price={Math.min(...prices)} />
            </td>
            <td>
              <Price good={key} price={Math.max(...prices)} />
            </td>
            <td class="muted">
              {duration(session.seconds(Math.max(...rows.map((row) => row.age))))}
            </td>
          </tr>
        );
      })}
    </Table>
  );
}

export function StarCard(): JSX.Element {
  const { map, session } = useGame();
  const [goal, setGoal] = useState(GOALS[0][0]);
  const target = map.chosen;
  return (
    <section class="card star" aria-label="Chosen system">
      <button class="close" aria-label="Close the system's card" onClick={() => (map.chosen = 0)}>
        ×
      </button>
      <SystemFacts id={target} />
      <Segments label="Route" options={GOALS} value={goal} onChange={setGoal} />
      <div class="row even wrap">
        {session.views.read("career").destination === target ? (
          <CommandButton command={command("clear_destination")}>Clear route</CommandButton>
        ) : (
          <CommandButton command={command("set_destination", { target, goal })}>
            Plot route
          </CommandButton>
        )}
        <CommandButton primary explain command={command("travel", { target, goal })}>
          Travel
        </CommandButton>
      </div>
      <KnownPrices id={target} />
    </section>
  );
}
