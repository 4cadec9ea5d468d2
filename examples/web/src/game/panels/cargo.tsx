// The two holds, and the ship that carries them.
import type { JSX } from "preact";
import { count, duration } from "../format";
import { bestBuyer, toPort } from "../session/markets";
import { command } from "../session/orders";
import { CommandButton } from "../ui/button";
import { useSession } from "../ui/context";
import { Facts, Meter, Price } from "../ui/widgets";

function Lot({ good, amount }: { good: string; amount: number }): JSX.Element {
  const session = useSession();
  const buyer = bestBuyer(session, good);
  const order =
    buyer && buyer.port !== session.ship.docked && toPort(session, buyer.port, buyer.system);
  return (
    <li class="row">
      <span class="grow">
        {count(amount)} {session.atlas.label("goods", good)}
        {buyer && (
          <small class="sub">
            Best nearby: <Price good={good} price={buyer.price} /> at{" "}
            {session.placeName(buyer.port, buyer.system)}, {duration(session.seconds(buyer.age))}{" "}
            ago
          </small>
        )}
      </span>
      {order && (
        <CommandButton name={order.label} command={order.command}>
          Go
        </CommandButton>
      )}
      <CommandButton command={command("sell", { good, amount })}>Sell all</CommandButton>
    </li>
  );
}

export function Cargo(): JSX.Element {
  const { ship, views, atlas } = useSession();
  const lots = views.list("cargo");
  return (
    <>
      <h2>Cargo</h2>
      <h3>
        Goods: {count(ship.cargo)} of {count(ship.cargo_hold)}
      </h3>
      <Meter label="Cargo hold" share={ship.cargo / ship.cargo_hold} />
      <ul>
        {lots.map(({ good, amount }) => (
          <Lot key={good} good={good ?? ""} amount={amount} />
        ))}
        {!lots.length && <li class="muted">The hold is empty.</li>}
      </ul>
      <h3>
        Minerals: {count(ship.minerals)} of {count(ship.mineral_hold)}
      </h3>
      <Meter label="Mineral hold" share={ship.minerals / ship.mineral_hold} />
      <div class="row wrap">
        <span class="grow muted">They are mined at asteroids, and pay for builds.</span>
        {atlas.has("economy") && (
          <CommandButton explain command={command("refine")}>
            Refine into ore
          </CommandButton>
        )}
      </div>
      <h3>Ship</h3>
      <Facts
        of={{
          Hull: `${count(ship.hull)} of ${count(ship.max_hull)}`,
          Shields: ship.max_shields && `${count(ship.shields)} of ${count(ship.max_shields)}`,
          "Top speed": `${count(ship.speed)}, or ${count(ship.boost_speed)} on boost`,
          Mining: `${ship.mining_rate} a second`,
        }}
      />
    </>
  );
}
