// How a raid ended, and what it paid.
import type { JSX } from "preact";
import type { RaidOutcome } from "../../engine";
import { credits, duration, listed, plural, words } from "../format";
import type { Debrief } from "../game";
import { ProfileSheet } from "../panels/profile";
import { Button } from "../ui/button";
import { useApp, useGame } from "../ui/context";
import { Facts } from "../ui/widgets";

const TITLES: Record<RaidOutcome, string> = {
  extracted: "The drone got out",
  destroyed: "The drone is destroyed",
  abandoned: "The raid is abandoned",
};

function payment({ paid }: Debrief, earned: number): string | undefined {
  if (paid === undefined) return;
  if (paid > 0 || !earned) return plural(earned, "shard");
  return "Nothing, as this raid has paid before. A new seed gives new raids.";
}

export function Outcome({ debrief }: { debrief: Debrief }): JSX.Element | null {
  const app = useApp();
  const game = useGame();
  const { session } = game;
  const raid = session.views.list("raid_log").find(({ derelict }) => derelict === debrief.derelict);
  if (!raid) return null;
  const isOut = raid.outcome === "extracted";
  const decides = session.atlas.rules.raids.loses_game;
  function close(): void {
    game.debrief = undefined;
    if (decides) game.playOn();
  }
  return (
    <div class="curtain">
      <section class="card outcome" role="dialog" aria-labelledby="outcome">
        <h1 id="outcome" class={isOut ? "good" : "bad"}>
          {TITLES[raid.outcome]}
        </h1>
        <Facts
          of={{
            Raid: `${plural(raid.rooms, "room")} and ${plural(raid.kills, "kill")} in ${duration(raid.seconds)}`,
            Found: `${plural(raid.fragments, "data fragment")} and ${plural(raid.keys, "key")}`,
            Loot: isOut ? credits(raid.credits) : "Lost with the drone",
            Achieved: listed(raid.achievements.map(words)),
            Paid: payment(debrief, raid.shards),
          }}
        />
        <ProfileSheet session={session} />
        <div class="row even">
          {decides && session.host && (
            <Button primary onClick={() => app.playAgain()}>
              Raid another
            </Button>
          )}
          <Button primary={!decides} onClick={close}>
            Back to the ship
          </Button>
          {decides && <Button onClick={() => app.quit()}>Start screen</Button>}
        </div>
      </section>
    </div>
  );
}
