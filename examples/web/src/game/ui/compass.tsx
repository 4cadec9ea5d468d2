// The compass as a list: what is known in this system, what isn't yet, and a button for each.
import type { JSX } from "preact";
import type { Bearing, Echo } from "../../engine";
import { compassPoint, count, range } from "../format";
import { cssColor, palette } from "../render/palette";
import { gateTrouble, gateWith } from "../session/gates";
import { command, orderFor } from "../session/orders";
import { KIND_COLORS } from "../system/bodies";
import { Button, CommandButton } from "./button";
import { useGame, useSession } from "./context";

function Needle({ bearing, color }: { bearing: number; color: number }): JSX.Element {
  return (
    <i class="needle" style={{ rotate: `${bearing.toFixed(1)}rad`, color: cssColor(color) }} />
  );
}

function Known({ row }: { row: Bearing }): JSX.Element | null {
  const session = useSession();
  const body = session.body(row.object);
  if (!body) return null;
  const gate = gateWith(session, body.id);
  const trouble = gate && gateTrouble(gate);
  const undock = { label: "Undock", command: command("undock") };
  const order = session.ship.docked === body.id ? undock : orderFor(body, gate);
  const marketless = order.label === "Dock" && !body.port && session.atlas.has("economy");
  return (
    <li class="row">
      <Needle bearing={row.bearing} color={row.next ? palette.green : KIND_COLORS[row.kind]} />
      <span class="grow">
        {body.name} {row.next && <b class="tag good">Route</b>}
        {trouble && <small class="sub warm">{trouble}</small>}
        {marketless && <small class="sub">No market</small>}
      </span>
      <small>{range(row.distance)}</small>
      <CommandButton name={`${order.label}: ${body.name}`} command={order.command}>
        {order.label}
      </CommandButton>
    </li>
  );
}

function Signal({ echo }: { echo: Echo }): JSX.Element {
  const { signals } = useSession();
  const why = !signals.canFollow(echo) && "It lies beyond your tether. Build a wider one.";
  const name = `Signal ${compassPoint(echo.bearing)}`;
  return (
    <li class="row">
      <Needle
        bearing={echo.bearing}
        color={signals.isPromising(echo) ? palette.amber : palette.muted}
      />
      <span class="grow muted">{name}</span>
      <Button name={`Follow: ${name}`} why={why} onClick={() => signals.follow(echo)}>
        Follow
      </Button>
    </li>
  );
}

export function Compass(): JSX.Element | null {
  const { session, system } = useGame();
  const { ship, views, signals } = session;
  if (ship.state === "crossing") return null;
  const [visit] = views.list("visits", { system: ship.system });
  return (
    <section class="card compass" aria-label="Compass">
      <h3 class="row">
        <span class="grow">Compass</span>
        {visit &&
          `${count(visit.nav_points - visit.nav_missing)} of ${count(visit.nav_points)} NAV points`}
      </h3>
      <ul>
        {views.list("compass").map((row) => (
          <Known key={row.object} row={row} />
        ))}
        {signals.all.map((echo, index) => (
          <Signal key={`signal ${index}`} echo={echo} />
        ))}
      </ul>
      <div class="row even">
        <CommandButton command={command("brake")}>Stop</CommandButton>
        <Button onClick={() => (system.camera.following = true)}>Centre</Button>
        <Button onClick={() => system.showAll()}>Show all</Button>
      </div>
    </section>
  );
}
