// Advice on opening up the galaxy: signals, mining, builds, research and gates.
import type { Object as Body, Build } from "../../engine";
import { compassPoint, count, plural } from "../format";

import { distance } from "../render/plane";
import { command, orderFor } from "../session/orders";
import type { Session } from "../session/session";
import { type Advice, type Adviser, waiting } from "./advice";

interface Job {
  build: Build;
  planet: Body;
}

/** The discovered objects of some kinds that the ship can get to, the nearest first. */
export function reachable(session: Session, ...kinds: Body["kind"][]): Body[] {
  const { ship, bodies } = session;
  return bodies
    .filter((body) => kinds.includes(body.kind) && session.check(orderFor(body).command).ok)
    .sort((a, b) => distance(a, ship) - distance(b, ship));
}

/** A build that lacks only minerals and a flight: the cheapest tether, or else one for the ship. */
function nextJob(session: Session): Job | undefined {
  const isInReach = ({ state, lacks, minerals, repeatable }: Build): boolean =>
    (state === "locked" || state === "available") &&
    !repeatable &&
    minerals <= session.ship.mineral_hold &&
    lacks.every((lack) => lack === "dock" || lack === "minerals");
  const rank = ({ build }: Job): number => (build.tether_level ? build.minerals : Infinity);
  return reachable(session, "home", "planet")
    .flatMap((planet) =>
      session.views.list("builds", { planet: planet.id }).map((build) => ({ build, planet })),
    )
    .filter(({ build }) => isInReach(build))
    .sort((a, b) => rank(a) - rank(b) || 0)[0];
}

export function followSignal({ signals }: Session, anyWillDo: boolean): Advice | undefined {
  const open = signals.all.filter((echo) => signals.canFollow(echo));
  const promising = open.find((echo) => signals.isPromising(echo));
  const echo =
    promising ?? (anyWillDo ? open.toSorted((a, b) => b.reach - a.reach).at(0) : undefined);
  if (!echo) return;
  return {
    title: "Follow a signal",
    text: "Each amber mark around the ship points at something undiscovered. Some lie beyond your tether, the blue ring.",
    step: {
      label: `Follow the signal to the ${compassPoint(echo.bearing)}`,
      run: () => signals.follow(echo),
    },
  };
}

function pursue(session: Session, { build, planet }: Job): Advice | undefined {
  const title = `Build ${build.label}`;
  if (!build.missing_minerals) {
    const step = { label: `Dock at ${planet.name}`, command: orderFor(planet).command };
    return {
      title,
      text: `${build.description} Builds are ordered while docked at a planet.`,
      step,
    };
  }
  const text = `${build.label} needs ${count(build.missing_minerals)} more minerals. ${build.description}`;
  if (session.ship.state === "mining") return waiting(session, "Keep mining", text);
  const [cluster] = reachable(session, "asteroids");
  return (
    cluster && {
      title: "Mine minerals",
      text,
      step: { ...orderFor(cluster), label: `Mine ${cluster.name}` },
    }
  );
}

export const research: Adviser = ({ views }) => {
  const available = views.list("research").filter((node) => node.state === "available");
  const node = available.find((node) => node.opens_gates) ?? available.at(0);
  if (!node || views.read("career").research) return;
  return {
    title: `Research ${node.label}`,
    text: `${node.description} Research costs only time, and goes on while you fly.`,
    step: {
      label: "Start research",
      command: command("start_research", { node: node.node ?? "" }),
    },
  };
};

export const buildHere: Adviser = (session) => {
  const job = session.ship.docked ? nextJob(session) : undefined;
  if (job?.planet.id !== session.ship.docked || job.build.state !== "available") return;
  const { label, description, build } = job.build;
  const step = { label: "Start the build", command: command("build", { build: build ?? "" }) };
  return { title: `Build ${label}`, text: description, step };
};

/** The gates' keys take every NAV point, which takes wider tethers, which take minerals. */
export const unlock: Adviser = (session) => {
  const [visit] = session.views.list("visits", { system: session.ship.system });
  if (!visit?.nav_missing) return;
  const job = nextJob(session);
  if (job && !job.build.missing_minerals) return pursue(session, job);
  const { research, build } = session.views.read("career");
  const signal = session.ship.state === "mining" ? undefined : followSignal(session, false);
  return (
    signal ??
    (job && pursue(session, job)) ??
    (build || (research && !job) ? undefined : followSignal(session, true))
  );
};

export const explore: Adviser = (session) => {
  const { views, atlas, ship } = session;
  const goal = views
    .list("objectives")
    .find(({ kind, state }) => kind === "systems" && state === "active");
  const visited = new Set(views.list("visits").map((visit) => visit.system));
  // Where an open lane leads into the unknown, or else where the key to one is to be earned.
  const prospects = [...visited]
    .flatMap((system) => views.list("chart", { system }))
    .filter((lane) => goal && visited.has(lane.a) !== visited.has(lane.b))
    .map(({ a, b, key }) => (visited.has(a) === key ? b : a));
  if (!goal || prospects.includes(ship.system)) return;
  const here = atlas.star(ship.system);
  const target = prospects
    .sort((a, b) => distance(atlas.star(a), here) - distance(atlas.star(b), here))
    .find((target) => session.check(command("travel", { target })).ok);
  if (ship.state === "mining")
    return {
      title: "Move on",
      text: "Mining blocks a jump.",
      step: { label: "Stop mining", command: command("brake") },
    };
  if (!target) return;
  return {
    title: "Explore",
    text: `You have visited ${plural(goal.reached, "system")} of ${count(goal.goal)}. Click a gate to jump, or pick a star on the map.`,
    step: {
      label: `Travel to ${atlas.systemName(target)}`,
      command: command("travel", { target }),
    },
  };
};
