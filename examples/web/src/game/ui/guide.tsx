import type { JSX } from "preact";
import { advise } from "../guide/guide";
import { settings } from "../settings";
import { Button, CommandButton } from "./button";
import { useGame } from "./context";

export function Guide(): JSX.Element | null {
  const game = useGame();
  if (!settings.get("guide")) return null;
  const { title, text, step, plan } = advise(game.session);
  return (
    <section class="card guide" aria-label="Guide">
      <button class="close" aria-label="Hide the guide" onClick={() => settings.toggle("guide")}>
        ×
      </button>
      <h3>Next step</h3>
      {plan && (
        <ol class="plan" aria-label="Plan">
          {plan.steps.map((name, index) => (
            <li
              key={name}
              class={index < plan.current ? "done" : ""}
              aria-current={index === plan.current && "step"}
            >
              {name}
            </li>
          ))}
        </ol>
      )}
      <h2>{title}</h2>
      <p>{text}</p>
      {step && "run" in step && (
        <Button primary onClick={step.run}>
          {step.label}
        </Button>
      )}
      {step && "panel" in step && game.panel !== step.panel && (
        <Button primary onClick={() => (game.panel = step.panel)}>
          {step.label}
        </Button>
      )}
      {step && "command" in step && (
        <CommandButton primary explain command={step.command}>
          {step.label}
        </CommandButton>
      )}
    </section>
  );
}
