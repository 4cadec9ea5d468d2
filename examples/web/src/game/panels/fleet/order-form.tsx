// The form for a standing order. A choice that isn't made yet is the first that will do.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Command, Object as Body, RouteGoal, Ship, StandingOrderKind } from "../../../engine";
import { words } from "../../format";
import { afloat, shipName } from "../../session/fleet";
import { gatesOf, isDead } from "../../session/gates";
import { command } from "../../session/orders";
import { CommandButton } from "../../ui/button";
import { useSession } from "../../ui/context";
import { GOALS } from "../../ui/star-card";
import { Choice } from "../../ui/widgets";
import { usePlace } from "./place-field";

interface Props {
  ship: Ship;
  goal: RouteGoal;
  /** The button that gives the order, or that asks for a place if one of `places` is 0. */
  submit: (order: Command, ...places: number[]) => JSX.Element;
}

type Form = (props: Props) => JSX.Element;

const isDock = ({ kind }: Body): boolean => ["home", "planet", "station"].includes(kind);
const isPort = (body: Body): boolean => body.port;

function usePriceLimit(): [number, JSX.Element] {
  const [text, setText] = useState("");
  return [
    Number(text),
    <label class="row choice">
      <span class="muted">Pay at most</span>
      <input
        type="number"
        min={0}
        placeholder="Any price"
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
    </label>,
  ];
}

const Escort: Form = ({ ship, submit }) => {
  const session = useSession();
  const [leader, setLeader] = useState(session.flagship.id);
  const others = afloat(session).filter(({ id }) => id !== ship.id);
  return (
    <>
      <Choice
        label="Leader"
        options={others.map(({ id }) => [id, shipName(session, id)])}
        value={leader}
        onChange={setLeader}
      />
      {submit(command("escort", { ship: ship.id, leader }))}
    </>
  );
};

const Mine: Form = ({ ship, goal, submit }) => {
  const [cluster, clusterField] = usePlace("Mine", ship, ({ kind }) => kind === "asteroids");
  const [destination, dockField] = usePlace("Deliver to", ship, isDock);
  return (
    <>
      {clusterField}
      {dockField}
      {submit(
        command("mine_and_deliver", { ship: ship.id, cluster, destination, goal }),
        cluster,
        destination,
      )}
    </>
  );
};

const Haul: Form = ({ ship, goal, submit }) => {
  const goods = useSession().atlas.catalog("goods");
  const [good, setGood] = useState(goods[0].key);
  const [source, sourceField] = usePlace("Buy at", ship, isPort);
  const [destination, portField] = usePlace(
    "Sell at",
    ship,
    (body) => body.port && body.id !== source,
  );
  const [max_price, priceField] = usePriceLimit();
  return (
    <>
      <Choice
        label="Good"
        options={goods.map(({ key, label }) => [key, label])}
        value={good}
        onChange={setGood}
      />
      {sourceField}
      {portField}
      {priceField}
      {submit(
        command("haul", { ship: ship.id, source, destination, good, max_price, goal }),
        source,
        destination,
      )}
    </>
  );
};

const Watch: Form = ({ ship, goal, submit }) => {
  const [place, field, system] = usePlace("Watch", ship, () => true, "Anywhere");
  return (
    <>
      {field}
      {submit(command("keep_watch", { ship: ship.id, target: place || system, goal }))}
    </>
  );
};

const Repair: Form = ({ ship, goal, submit }) => {
  const session = useSession();
  const [gate, gateField] = usePlace("Gate", ship, (body) =>
    gatesOf(session, body.system).some(({ id, state }) => id === body.id && isDead(state)),
  );
  const [supplier, portField] = usePlace("Buy ore at", ship, isPort, "Nowhere");
  const [max_price, priceField] = usePriceLimit();
  return (
    <>
      {gateField}
      {portField}
      {supplier > 0 && priceField}
      {submit(
        command("repair_gate", {
          ship: ship.id,
          gate,
          goal,
          ...(supplier && { supplier, max_price }),
        }),
        gate,
      )}
    </>
  );
};

const Travel: Form = ({ ship, goal, submit }) => {
  const [, field, target] = usePlace("Go to", ship);
  return (
    <>
      {field}
      {submit(command("travel", { ship: ship.id, target, goal }))}
    </>
  );
};

const FORMS: Record<StandingOrderKind, Form> = {
  escort: Escort,
  mine_and_deliver: Mine,
  haul: Haul,
  keep_watch: Watch,
  repair_gate: Repair,
  travel: Travel,
};

export function OrderForm({ ship, onGiven }: { ship: Ship; onGiven: () => void }): JSX.Element {
  const [kind, setKind] = useState<StandingOrderKind>("escort");
  const [goal, setGoal] = useState(GOALS[0][0]);
  const Fields = FORMS[kind];
  const submit = (order: Command, ...places: number[]): JSX.Element => (
    <>
      {kind !== "escort" && (
        <Choice label="Route" options={GOALS} value={goal} onChange={setGoal} />
      )}
      {places.includes(0) ? (
        <p class="why">You know of no such place there. Choose another system.</p>
      ) : (
        <CommandButton primary explain command={order} onGiven={onGiven}>
          Give the order
        </CommandButton>
      )}
    </>
  );
  return (
    <div class="order-form">
      <Choice
        label="Order"
        options={(Object.keys(FORMS) as StandingOrderKind[]).map((each) => [each, words(each)])}
        value={kind}
        onChange={setKind}
      />
      <Fields ship={ship} goal={goal} submit={submit} />
    </div>
  );
}
