// Builds, as they stand at the planet of the dock, or else at the nearest one.
import type { JSX } from "preact";
import type { Build } from "../../engine";
import { count, credits, duration, listed, plural } from "../format";
import { distance } from "../render/plane";
import { command } from "../session/orders";
import { CommandButton } from "../ui/button";
import { useSession } from "../ui/context";
import { Task } from "./task";

function costOf(build: Build): string {
  const prices = [
    build.minerals && plural(build.minerals, "mineral"),
    build.credits && credits(build.credits),
  ];
  return `${prices.filter(Boolean).join(", ") || "Free"} · ${duration(build.seconds)}`;
}

/** A refusal names only the first thing that is lacking, which is mostly the dock. */
function Needs({ build }: { build: Build }): JSX.Element | null {
  const { atlas } = useSession();
  const needs = [
    build.lacks.includes("research") && `research into ${atlas.label("research", build.research)}`,
    build.lacks.includes("tether") && `a level-${build.needs_tether} tether here`,
    build.missing_minerals && `${count(build.missing_minerals)} more minerals`,
    build.missing_credits && `${count(build.missing_credits)} more credits`,
  ].filter((need) => typeof need === "string");
  return needs.length ? <p class="why">Needs {listed(needs)}.</p> : null;
}

function Group({ title, builds }: { title: string; builds: Build[] }): JSX.Element | null {
  if (!builds.length) return null;
  return (
    <>
      <h3>{title}</h3>
      <div class="cards">
        {builds.map((build) => (
          <Task key={build.build} task={build} cost={costOf(build)}>
            {build.state !== "active" && (
              <>
                <CommandButton primary command={command("build", { build: build.build })}>
                  Build
                </CommandButton>
                <Needs build={build} />
              </>
            )}
          </Task>
        ))}
      </div>
    </>
  );
}

export function Builds(): JSX.Element {
  const { views, ship, bodies } = useSession();
  const planet = bodies
    .filter((body) => body.planet_class)
    .sort((a, b) => distance(a, ship) - a.radius - (distance(b, ship) - b.radius))
    .at(0);
  const builds = views.list("builds", { planet: planet?.id });
  return (
    <>
      <h2>Builds</h2>
      {planet && planet.id !== ship.docked && (
        <div class="row">
          <span class="grow muted">Builds are ordered while docked at a planet.</span>
          <CommandButton command={command("dock", { target: planet.id })}>
            Dock at {planet.name}
          </CommandButton>
        </div>
      )}
      <Group
        title={`For ${planet?.name ?? "a planet"}`}
        builds={builds.filter((build) => !build.for_ship)}
      />
      <Group title="For the ship" builds={builds.filter((build) => build.for_ship)} />
    </>
  );
}
