// What is known of one system, and the ways to get there.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { RouteGoal } from "../../engine";
import { duration, listed, plural, roughly } from "../format";
import { AGES, blipName, recordsOf } from "../session/contacts";
import { command } from "../session/orders";
import { canCrossVoid, landfall } from "../session/space";
import { CommandButton } from "./button";
import { useGame, useSession } from "./context";
import { Facts, Price, Segments, Swatch, Table } from "./widgets";

export const GOALS: [RouteGoal, string][] = [
  ["fewest_jumps", "Shortest"],
  ["fastest", "Fastest"],
  ["safest", "Safest"],
];

const MOST_RECORDS = 4;

export function SystemFacts({ id: target }: { id: number }): JSX.Element {
  const session = useSession();
  const { views, atlas, ship } = session;
  const [system] = views.read("systems", { system: target });
  const [visit] = views.list("visits", { system: target });
  const jumps = views.list("route", { origin: ship.system, target }).length - 1;
  const [light] = views.list("system_lights", { system: target });
  const records = recordsOf(session, target).toSorted((a, b) => b.tick - a.tick);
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
          Watched: light?.ships && `By ${plural(light.ships, "ship")} of yours`,
          [AGES[records.at(0)?.age ?? "stale"]]: listed(
            [...new Set(records.map(blipName))].slice(0, MOST_RECORDS),
          ),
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

/** The ways to another star that need no lane. */
function OffLane({ target }: { target: number }): JSX.Element | null {
  const session = useSession();
  if (target === session.ship.system) return null;
  return (
    <div class="row even wrap">
      {canCrossVoid(session) && (
        <CommandButton command={command("fly_to", landfall(session, target))}>
          Cross the void
        </CommandButton>
      )}
      {session.atlas.has("fold") && (
        <CommandButton
          primary
          explain={session.views.find("fold_drive")?.built}
          command={command("fold", { target })}
        >
          Fold
        </CommandButton>
      )}
    </div>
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
      <OffLane target={target} />
      <KnownPrices id={target} />
    </section>
  );
}
