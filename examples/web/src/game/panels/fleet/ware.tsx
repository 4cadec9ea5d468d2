// What the shipyard and the fitting page share.
import type { JSX } from "preact";
import type { Command } from "../../../engine";
import { credits } from "../../format";
import type { Ware } from "../../session/atlas";
import { CommandButton } from "../../ui/button";
import { useSession } from "../../ui/context";

export function PortNeeded(): JSX.Element | null {
  const session = useSession();
  return session.body(session.ship.docked)?.port ? null : (
    <p class="why">Dock at a port to buy or sell.</p>
  );
}

export function WareCard(props: {
  ware: Ware;
  figures: string[];
  verb: string;
  command: Command;
}): JSX.Element {
  const { ware, figures, verb, command } = props;
  return (
    <article class="task" aria-label={ware.label}>
      <h4>{ware.label}</h4>
      <p class="muted">{ware.description}</p>
      <small class="figures">
        {figures.map((figure, index) => (
          <span key={index}>{figure}</span>
        ))}
      </small>
      <div class="row">
        <span class="grow warm">{credits(ware.price)}</span>
        <CommandButton primary name={`${verb}: ${ware.label}`} command={command}>
          {verb}
        </CommandButton>
      </div>
    </article>
  );
}
