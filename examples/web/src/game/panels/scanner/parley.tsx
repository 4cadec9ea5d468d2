// What warships say to the ship, and the deals that they offer.
import type { JSX } from "preact";
import type { DataDeal, DataOffer } from "../../../engine";
import { credits, plural } from "../../format";
import { contactName } from "../../session/contacts";
import { command } from "../../session/orders";
import { CommandButton } from "../../ui/button";
import { useSession } from "../../ui/context";

const DEALS: Record<DataDeal, [verb: string, what: string]> = {
  buy_markets: ["Buy", "Prices"],
  buy_charts: ["Buy", "Charts"],
  sell_charts: ["Sell", "Your charts"],
};

function Offer({ offer: { deal, systems, price } }: { offer: DataOffer }): JSX.Element {
  const [verb, what] = DEALS[deal];
  return (
    <div class="row">
      <span class="grow">
        {what} of {plural(systems, "system")}
      </span>
      <CommandButton name={`${verb}: ${what}`} command={command("trade_data", { deal })}>
        {verb} for {credits(price)}
      </CommandButton>
    </div>
  );
}

/** A demand is left to the alerts, which show whatever panel is open. */
export function Parleys(): JSX.Element {
  const session = useSession();
  const { views } = session;
  return (
    <>
      {views
        .list("parley")
        .filter(({ answer }) => answer !== "demand")
        .map(({ warship, answer, words }) => (
          <article key={warship} class="task" aria-label="Answer">
            <small>{contactName(session, warship)} answers</small>
            {words ? <q>{words}</q> : <p>Nothing but silence.</p>}
            {answer === "offer" &&
              views.list("data_offers").map((offer) => <Offer key={offer.deal} offer={offer} />)}
          </article>
        ))}
    </>
  );
}
