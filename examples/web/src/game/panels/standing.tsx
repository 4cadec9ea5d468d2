// Reputation with each faction, with this system's ports, and with any other that has its own.
import type { JSX } from "preact";
import type { Standing as Row } from "../../engine";
import { duration, percent, signed } from "../format";
import { useSession } from "../ui/context";
import { Swatch, Table } from "../ui/widgets";

function StandingRow({ name, row }: { name: string; row: Row }): JSX.Element {
  const session = useSession();
  const share = (row.standing / session.atlas.rules.reputation.limit) * 50;
  const bar = { left: `${50 + Math.min(0, share)}%`, width: `${Math.abs(share)}%` };
  return (
    <tr>
      <td>
        <Swatch color={session.atlas.factionColor(row.faction)} /> {name}
        {row.reopens > 0 && (
          <small class="sub bad">
            Closed to you for {duration(session.secondsUntil(row.reopens))}
          </small>
        )}
      </td>
      <td>
        <span class="balance">
          <i class={share < 0 ? "bad" : "good"} style={bar} />
        </span>
      </td>
      <td>{signed(row.standing)}</td>
      <td class="muted">{percent(row.spread)}</td>
    </tr>
  );
}

export function Standing(): JSX.Element {
  const { views, atlas, bodies } = useSession();
  const local = bodies.filter((body) => body.port).map((body) => body.id);
  const rows = [
    ...views.list("standings").filter(({ port }) => !local.includes(port)),
    ...local.flatMap((port) => views.list("standings", { port })),
  ];
  const portName = (port: number): string =>
    views
      .list("prices", { target: port })
      .flatMap(({ system }) => views.list("objects", { system }))
      .find((body) => body.id === port)?.name ?? "A distant port";
  return (
    <>
      <h2>Standing</h2>
      <p class="muted">
        Selling a port what it is short of raises your standing there, which narrows the spread on
        its prices.
      </p>
      <Table head={["Faction or port", "", "Standing", "Spread"]}>
        {rows.map((row) => (
          <StandingRow
            key={row.port || row.faction}
            row={row}
            name={row.port ? portName(row.port) : atlas.label("factions", row.faction)}
          />
        ))}
      </Table>
    </>
  );
}
