// What the game tells the player unasked.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { count, credits, plural } from "../format";
import { Button } from "./button";
import { useApp, useGame } from "./context";

const NOTICE_MS = { plain: 4000, good: 4000, bad: 10_000 };

export function Notice(): JSX.Element | null {
  const app = useApp();
  const { notice } = app;
  const dismiss = (): void => void (app.notice === notice && (app.notice = undefined));
  useEffect(() => {
    const timer = notice && setTimeout(dismiss, NOTICE_MS[notice.tone]);
    return () => clearTimeout(timer);
  }, [notice]);
  if (app.trouble)
    return (
      <p class="card notice bad" role="alert">
        {app.trouble}
      </p>
    );
  return notice ? (
    <p class={`card notice ${notice.tone}`} role="alert" onClick={dismiss}>
      {notice.text}
    </p>
  ) : null;
}

export function Log(): JSX.Element {
  return (
    <div class="log" role="log">
      {useGame().log.map(({ sequence, line: [text, tone] }) => (
        <p key={sequence} class={tone}>
          {text}
        </p>
      ))}
    </div>
  );
}

export function Ending(): JSX.Element | null {
  const app = useApp();
  const game = useGame();
  if (!game.ending) return null;
  const { day, ship, views } = game.session;
  const won = game.ending === "won";
  const latest = game.session.host && app.saves.at(0);
  return (
    <div class="curtain">
      <section class="card ending" role="dialog" aria-labelledby="ending">
        <h1 id="ending" class={won ? "good" : "bad"}>
          {won ? "You have won" : "Your ship is lost"}
        </h1>
        <p>
          Day {count(day)}, with {credits(ship.credits)} and{" "}
          {plural(views.read("career").systems_visited, "system")} visited.
        </p>
        <div class="row even">
          {!won && latest && (
            <Button primary onClick={() => app.load(latest)}>
              Load the last save
            </Button>
          )}
          <Button primary={won} onClick={() => game.playOn()}>
            {won ? "Play on" : "Look around"}
          </Button>
          <Button onClick={() => app.quit()}>Start screen</Button>
        </div>
      </section>
    </div>
  );
}
