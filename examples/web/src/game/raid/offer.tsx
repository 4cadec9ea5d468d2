// The cards of a free offer, or of the black market.
import type { JSX } from "preact";
import type { Raid } from "../../engine";
import { credits } from "../format";
import { command } from "../session/orders";
import { CommandButton } from "../ui/button";
import { useSession } from "../ui/context";

export function Offer({ raid }: { raid: Raid }): JSX.Element | null {
  const cards = useSession().views.list("raid_offer");
  if (!cards.length) return null;
  const shopping = raid.phase === "shopping";
  return (
    <section class="card offer" aria-label="Offer">
      <h2>{shopping ? `Black market: you carry ${credits(raid.credits)}` : "Take one upgrade"}</h2>
      <div class="cards">
        {cards.map(({ upgrade, label, description, held, most, price }, index) => (
          <article key={upgrade} class="card" aria-label={label}>
            <h2>{label}</h2>
            <p class="grow">{description}</p>
            <small>
              You have {held} of {most}
            </small>
            <CommandButton primary command={command("take_upgrade", { upgrade: upgrade ?? "" })}>
              <kbd>{index + 1}</kbd> {shopping ? `Buy for ${credits(price)}` : "Take"}
            </CommandButton>
          </article>
        ))}
      </div>
      {shopping && (
        <CommandButton command={command("decline_offer")}>
          <kbd>X</kbd> Decline
        </CommandButton>
      )}
    </section>
  );
}
