// Buttons that say why they are disabled: on hover, on focus, on a click and to a screen reader.
import type { ComponentChildren, JSX } from "preact";
import type { Command } from "../../engine";
import { sentence } from "../format";
import { useApp, useGame } from "./context";

interface Common {
  children: ComponentChildren;
  primary?: boolean;
  /** For a button whose text alone doesn't say what it acts on. */
  name?: string;
}

/** With a `why`, it is disabled. It stays focusable, so that the reason can be found. */
export function Button(props: Common & { why?: string | false; onClick: () => void }): JSX.Element {
  const app = useApp();
  const why = props.why || undefined;
  const explain = ({ currentTarget }: Event): void =>
    void (app.explained = currentTarget as HTMLElement);
  const stop = (): void => void (app.explained = undefined);
  return (
    <button
      type="button"
      class={props.primary ? "primary" : undefined}
      aria-label={props.name}
      aria-disabled={why !== undefined}
      aria-description={why}
      onClick={why ? explain : props.onClick}
      onPointerEnter={explain}
      onFocus={explain}
      onPointerLeave={stop}
      onBlur={stop}
    >
      {props.children}
    </button>
  );
}

/** Gives a command. The library's own check decides whether it can, and supplies the reason. */
export function CommandButton(
  props: Common & { command: Command; explain?: boolean; onGiven?: () => void },
): JSX.Element {
  const game = useGame();
  const verdict = game.session.check(props.command);
  const why = !verdict.ok && sentence(verdict.refusal.message);
  function give(): void {
    game.give(props.command);
    props.onGiven?.();
  }
  return (
    <>
      <Button {...props} why={why} onClick={give} />
      {props.explain && why && <p class="why">{why}</p>}
    </>
  );
}
