// Each of the player's ships, with its standing order.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Ship } from "../../../engine";
import { count } from "../../format";
import { activity, describeOrder, orderOf, shipName } from "../../session/fleet";
import { command } from "../../session/orders";
import { Button } from "../../ui/button";
import { useGame, useSession } from "../../ui/context";
import { Meter } from "../../ui/widgets";
import { OrderForm } from "./order-form";

interface Props {
  ship: Ship;
  /** Whether its order form is. */
  open: boolean;
  setOpen: (open: boolean) => void;
}

function Controls({ ship: { id }, open, setOpen }: Props): JSX.Element {
  const game = useGame();
  const { ship, flagship, helm } = game.session;
  const shown = ship.id === id;
  return (
    <div class="row">
      <Button why={shown && !helm.watching && "You have its helm."} onClick={() => game.board(id)}>
        Take the helm
      </Button>
      <Button why={shown && "It is on the screen."} onClick={() => game.board(id, true)}>
        Watch
      </Button>
      <span class="grow" />
      {orderOf(game.session, id) && (
        <Button onClick={() => game.give(command("brake", { ship: id }))}>Cancel order</Button>
      )}
      {id !== flagship.id && (
        <Button onClick={() => setOpen(!open)}>{open ? "Close" : "New order"}</Button>
      )}
    </div>
  );
}

function Berth(props: Props): JSX.Element {
  const session = useSession();
  const { ship, open, setOpen } = props;
  const name = shipName(session, ship.id);
  const order = orderOf(session, ship.id);
  const lost = ship.state === "destroyed";
  return (
    <article
      class={`task ${lost ? "locked" : ship.id === session.ship.id ? "active" : ""}`}
      aria-label={name}
    >
      <div class="row">
        <h4 class="grow">{name}</h4>
        <small>
          {session.atlas.systemName(ship.system)} · {activity(session, ship)}
        </small>
      </div>
      {!lost && (
        <>
          <Meter label="Hull" share={ship.hull / ship.max_hull} />
          <div class="row">
            <span class={order ? "grow good" : "grow muted"}>
              {order ? describeOrder(session, order) : "No standing order"}
            </span>
            <small>
              {count(ship.cargo)} cargo, {count(ship.minerals)} minerals
            </small>
          </div>
          <Controls {...props} />
          {open && <OrderForm ship={ship} onGiven={() => setOpen(false)} />}
        </>
      )}
    </article>
  );
}

export function Roster(): JSX.Element {
  const ships = useSession().views.list("fleet");
  const [open, setOpen] = useState(0);
  return (
    <>
      {ships.map((ship) => (
        <Berth
          key={ship.id}
          ship={ship}
          open={open === ship.id}
          setOpen={(on) => setOpen(on ? ship.id : 0)}
        />
      ))}
      {ships.length === 1 && (
        <p class="muted">
          Ships from a port's shipyard can escort you, mine, haul, keep watch and repair gates.
        </p>
      )}
    </>
  );
}
