import type { JSX } from "preact";
import { advise } from "../guide/guide";
import { settings } from "../settings";
import { Button, CommandButton } from "./button";
import { useSession } from "./context";

export function Guide(): JSX.Element | null {
  const session = useSession();
  if (!settings.get("guide")) return null;
  const { title, text, step } = advise(session);
  return (
    <section class="card guide" aria-label="Guide">
      <button class="close" aria-label="Hide the guide" onClick={() => settings.toggle("guide")}>
        ×
      </button>
      <h3>Next step</h3>
      <h2>{title}</h2>
      <p>{text}</p>
      {step && "run" in step && (
        <Button primary onClick={step.run}>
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
