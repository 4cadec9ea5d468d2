// The traders that the player has seen, and what is believed of one of them.
import type { JSX } from "preact";
import type { Contact, TraderState } from "../../engine";
import { count, percent } from "../format";
import type { Session } from "../session/session";
import { Button } from "../ui/button";
import { useGame, useSession } from "../ui/context";
import { Facts, Swatch } from "../ui/widgets";
import { BranchTree } from "./branch-tree";

const MOST_LISTED = 100;

const STATES: Record<TraderState, string> = {
  flying: "flying",
  docked: "docked",
  moved_on: "moved on",
  destroyed: "destroyed",
  lost_track: "lost track of",
};

/** Such as "80% flying, 20% docked". */
function belief({ views }: Session, trader: number): string {
  const masses = new Map<string, number>();
  for (const { state, mass } of views.read("clouds", { trader })[0].parts)
    masses.set(
      STATES[state ?? "lost_track"],
      (masses.get(STATES[state ?? "lost_track"]) ?? 0) + mass,
    );
  return [...masses]
    .sort(([, a], [, b]) => b - a)
    .map(([state, mass]) => `${percent(mass)} ${state}`)
    .join(", ");
}

const cargoOf = ({ atlas }: Session, { amount, good }: Contact): string =>
  amount ? `${count(amount)} ${atlas.label("goods", good)}` : "Empty";

export function ContactFacts({ contact }: { contact: Contact }): JSX.Element {
  const session = useSession();
  return (
    <Facts
      of={{
        Pilot: `${contact.pilot}, ${contact.faction ? session.atlas.label("factions", contact.faction) : "independent"}`,
        Cargo: cargoOf(session, contact),
        Plan: `${session.placeName(contact.origin, contact.origin_system)} to ${session.placeName(contact.destination, contact.destination_system)}`,
        Now: belief(session, contact.trader),
      }}
    />
  );
}

function Contacts(): JSX.Element {
  const game = useGame();
  const { session } = game;
  const contacts = session.views.list("contacts");
  return (
    <>
      <h2>Traders</h2>
      <p class="muted">
        A trader that you have seen becomes a cloud on the map when it leaves: all the places where
        it may be, by what you know.
      </p>
      {game.trader > 0 && <p class="why">You have lost track of that trader.</p>}
      <ul>
        {contacts.slice(0, MOST_LISTED).map((contact) => (
          <li key={contact.trader} class="row">
            <Swatch color={session.atlas.factionColor(contact.faction)} />
            <span class="grow">
              {contact.name}
              <small class="sub">
                {cargoOf(session, contact)}, bound for{" "}
                {session.atlas.systemName(contact.destination_system)}
              </small>
            </span>
            <Button
              name={`Branches: ${contact.name}`}
              onClick={() => game.openTrader(contact.trader)}
            >
              Branches
            </Button>
          </li>
        ))}
        {contacts.length > MOST_LISTED && (
          <li class="muted">{count(contacts.length - MOST_LISTED)} more are on the map.</li>
        )}
        {!contacts.length && <li class="muted">You have met none yet.</li>}
      </ul>
    </>
  );
}

export function Traders(): JSX.Element {
  const game = useGame();
  const { trader } = game;
  const contact = trader ? game.session.views.list("contacts", { trader }).at(0) : undefined;
  if (!contact) return <Contacts />;
  return (
    <>
      <h2>{contact.name}</h2>
      <ContactFacts contact={contact} />
      <div class="row wrap">
        <Button onClick={() => (game.trader = 0)}>All traders</Button>
        <Button onClick={() => game.map.showCloud(trader)}>Show on the map</Button>
        <small class="warm">Its cloud is the amber one.</small>
      </div>
      <BranchTree key={`${trader} ${contact.trip}`} trader={trader} />
    </>
  );
}
