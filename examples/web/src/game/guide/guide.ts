// Tells a first-time player what to do next. It keeps no script: the advice follows from the
// player's views and the library's checks, so it fits any ruleset and any loaded game.
import { duration } from "../format";
import type { Session } from "../session/session";
import { type Advice, type Adviser, waiting } from "./advice";
import { buildHere, explore, research, unlock } from "./exploring";
import { mission } from "./missions";
import { buy, sell } from "./trading";

const lost: Adviser = ({ views, ship }) => {
  if (!views.read("career").lost) return;
  const title = ship.hull > 0 ? "The raid is lost" : "The ship is lost";
  return { title, text: "Load a save from the menu, or start again." };
};

const piloted: Adviser = (session) => {
  if (session.pilot === "none") return;
  if (session.views.read("career").won) {
    const step = { label: "Take over", run: () => (session.pilot = "none") };
    return { title: "The game is won", text: "A scripted pilot has nothing left to do.", step };
  }
  const text = "It sees what you see, and gives the same commands. Switch it off to take over.";
  return { title: "A scripted pilot is flying", text };
};

const paused: Adviser = (session) => {
  const { state } = session.ship;
  if (session.speed || state === "docked") return;
  const step = { label: "Resume", run: () => (session.speed = 1) };
  return { title: "Paused", text: "You can give orders now. They run when time does.", step };
};

const welcome: Adviser = (session) => {
  const { latest, views, ship, day } = session;
  if (latest || day > 1 || ship.state !== "resting") return;
  const text = "Click anywhere in space to fly there, or on a planet to dock. Scroll to zoom.";
  const goals = views.list("objectives").filter((goal) => !goal.optional);
  const aim = goals.length ? ` To win: ${goals.map((goal) => goal.description).join(" ")}` : "";
  const first = mission(session);
  const task = first && goals.length > 1 ? ` ${first.text}` : aim;
  return { ...first, title: "Welcome aboard", text: text + task };
};

const underWay: Adviser = (session) => {
  const { state, target, to, travelling } = session.ship;
  if (state === "crossing")
    return waiting(
      session,
      `Crossing to ${session.atlas.systemName(to)}`,
      "Press M for the galaxy map.",
    );
  if (state !== "autopilot" && !travelling) return;
  if (session.signals.underWay)
    return waiting(session, "Following a signal", "The ship stops when it finds something.");
  const title = target ? `Flying to ${session.placeName(target)}` : "Under way";
  return waiting(session, title, "The autopilot steers round all that you have discovered.");
};

const working: Adviser = (session) => {
  const { research_finish_tick: research, build_finish_tick: build } = session.views.read("career");
  const finish = build || research;
  if (!finish) return;
  const text = `It will be done in ${duration(session.secondsUntil(finish))}.`;
  return waiting(session, build ? "Wait for the build" : "Wait for the research", text);
};

/** Speaks only when the ship is not on its way somewhere. */
const idle =
  (adviser: Adviser): Adviser =>
  (session) =>
    underWay(session) ? undefined : adviser(session);

const ADVISERS = [
  lost,
  piloted,
  paused,
  welcome,
  idle(mission),
  research,
  underWay,
  buildHere,
  sell,
  unlock,
  explore,
  buy,
  working,
];

const AT_LARGE = {
  title: "The galaxy is yours",
  text: "Open the map, and pick a star to travel to.",
};

export function advise(session: Session): Advice {
  for (const adviser of ADVISERS) {
    const advice = adviser(session);
    if (advice) return advice;
  }
  return AT_LARGE;
}
