// In place of the guide, while the screens show a fleet ship.
import type { JSX } from "preact";
import { describeOrder, orderOf, shipName } from "../session/fleet";
import { Button } from "./button";
import { useGame } from "./context";

export function Aboard(): JSX.Element {
  const game = useGame();
  const { session } = game;
  const { ship, flagship, helm } = session;
  const order = orderOf(session, ship.id);
  return (
    <section class="card guide" aria-label="Aboard">
      <h3>{helm.watching ? "Watching" : "At the helm of"}</h3>
      <h2>{shipName(session, ship.id)}</h2>
      {order && (
        <p>
          {describeOrder(session, order)}. {!helm.watching && "Flying it ends this order."}
        </p>
      )}
      <div class="row even">
        {helm.watching && <Button onClick={() => game.board(ship.id)}>Take the helm</Button>}
        {helm.ship > 0 && <Button onClick={() => game.board(flagship.id)}>To the flagship</Button>}
      </div>
    </section>
  );
}
