// Trading at the dock, and the best trades that the last-known prices support.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Offer, Trade } from "../../engine";
import { count, credits, duration, percent, plural, signed } from "../format";
import { bestTrades, toPort } from "../session/markets";
import { command } from "../session/orders";
import { CommandButton } from "../ui/button";
import { useSession } from "../ui/context";
import { Price, Segments, Table } from "../ui/widgets";

const LOTS: [number, string][] = [
  [1, "1"],
  [10, "10"],
  [Infinity, "Max"],
];
const ROLES = { producer: "Made here", consumer: "Used here", neutral: "" };

/** Every unit moves the price, so the total on the button is the library's own quote. */
function Deal(props: { side: "buy" | "sell"; good: string; amount: number }): JSX.Element {
  const session = useSession();
  const { side, good, amount } = props;
  const quote = session.check(command(side, { good, amount }));
  const verb = side === "buy" ? "Buy" : "Sell";
  return (
    <CommandButton
      name={`${verb} ${session.atlas.label("goods", good)}`}
      command={command(side, { good, amount })}
    >
      {verb}{" "}
      {quote.ok && (
        <>
          {count(amount)} <small class="sub">for {credits(quote.result.total)}</small>
        </>
      )}
    </CommandButton>
  );
}

function OfferRow({ offer, lot }: { offer: Offer; lot: number }): JSX.Element {
  const good = offer.good ?? "";
  const lotOf = (most: number): number => Math.max(1, Math.min(lot, most));
  return (
    <tr>
      <td>
        {useSession().atlas.label("goods", good)}
        <small class={offer.wanted ? "sub warm" : "sub"}>
          {offer.wanted ? "In demand" : ROLES[offer.role]}
        </small>
      </td>
      <td class="muted">{count(offer.stock)}</td>
      <td>
        <Price good={good} price={offer.buy_price} />
      </td>
      <td>{offer.held ? count(offer.held) : "–"}</td>
      <td class="deal">
        <Deal side="buy" good={good} amount={lotOf(offer.most)} />
      </td>
      <td class="deal">
        <Deal side="sell" good={good} amount={lotOf(offer.held)} />
      </td>
    </tr>
  );
}

function TradeRow({ trade }: { trade: Trade }): JSX.Element {
  const session = useSession();
  const { from, from_system: system, good, amount } = trade;
  const order = toPort(session, from, system);
  return (
    <li class="row">
      <span class="grow">
        {count(amount)} {session.atlas.label("goods", good)}: {session.placeName(from, system)} to{" "}
        {session.placeName(trade.to, trade.to_system)}
        <small class="sub">
          {trade.jumps ? plural(trade.jumps, "jump") : "No jump"}, by news{" "}
          {duration(session.seconds(Math.max(trade.from_age, trade.to_age)))} old
        </small>
      </span>
      <span class="good">{signed(trade.proceeds - trade.cost)}</span>
      {from === session.ship.docked ? (
        <CommandButton name="Buy this cargo" command={command("buy", { good: good ?? "", amount })}>
          Buy
        </CommandButton>
      ) : (
        <CommandButton name={order.label} command={order.command}>
          Go
        </CommandButton>
      )}
    </li>
  );
}

function Deliveries(): JSX.Element {
  const session = useSession();
  const { views, atlas, ship } = session;
  const pending = views.list("pending", { port: ship.docked });
  const recent = views
    .list("ledger")
    .filter((arrival) => arrival.amount)
    .slice(-3)
    .reverse();
  return (
    <>
      <h3>Deliveries</h3>
      <ul class="muted">
        {pending.map(({ trader, amount, good, probability, latest }) => (
          <li key={trader}>
            {count(amount)} {atlas.label("goods", good)} due within{" "}
            {duration(session.secondsUntil(latest))}, {percent(probability)} likely
          </li>
        ))}
        {recent.map(({ trader, tick, amount, good }) => (
          <li key={`${trader} ${tick}`}>
            {count(amount)} {atlas.label("goods", good)} came in{" "}
            {duration(-session.secondsUntil(tick))} ago
          </li>
        ))}
        {!pending.length && !recent.length && <li>None that you know of.</li>}
      </ul>
    </>
  );
}

export function Market(): JSX.Element {
  const session = useSession();
  const [lot, setLot] = useState(Infinity);
  const offers = session.views.list("market");
  const trades = bestTrades(session, 4);
  return (
    <>
      <h2>{offers.length ? `${session.placeName(session.ship.docked)} market` : "Market"}</h2>
      {offers.length ? (
        <>
          <div class="row">
            <span class="grow muted">
              Buy what is <span class="good">cheap</span>, and sell what is{" "}
              <span class="warm">dear</span>.
            </span>
            <Segments label="Lot" options={LOTS} value={lot} onChange={setLot} />
          </div>
          <Table head={["Good", "Stock", "Price", "Held", "", ""]}>
            {offers.map((offer) => (
              <OfferRow key={offer.good} offer={offer} lot={lot} />
            ))}
          </Table>
        </>
      ) : (
        <p class="muted">
          Dock at a port to trade. Away from one, all that you know of prices is old news.
        </p>
      )}
      <h3>Best known trades, for the time taken</h3>
      <ul>
        {trades.map((trade) => (
          <TradeRow key={`${trade.from} ${trade.to} ${trade.good}`} trade={trade} />
        ))}
        {!trades.length && (
          <li class="muted">
            {session.ship.cargo
              ? "Sell your cargo to make room for another."
              : "None yet, among the ports that you have discovered."}
          </li>
        )}
      </ul>
      {offers.length > 0 && <Deliveries />}
    </>
  );
}
