// Who else plays, the emotes, and the player's own look.
import type { JSX } from "preact";
import type { Emote, Shape } from "../../engine";
import { words } from "../format";
import { EMOTES, hueColor, playerOf } from "../session/company";
import { command } from "../session/orders";
import { SHAPES } from "../system/ships";
import { CommandButton } from "../ui/button";
import { useGame, useSession } from "../ui/context";
import { Segments, Swatch, Table } from "../ui/widgets";

const HUES = { Red: 0, Amber: 40, Green: 130, Cyan: 190, Violet: 260, Pink: 320 };

function Look(): JSX.Element {
  const game = useGame();
  const { shape, hue } = playerOf(game.session, game.session.player);
  return (
    <>
      <Segments
        label="Shape"
        options={(Object.keys(SHAPES) as Shape[]).map((each) => [each, words(each)])}
        value={shape}
        onChange={(shape) => game.give(command("set_look", { shape, hue }))}
      />
      <Segments
        label="Colour"
        options={Object.entries(HUES).map(([name, each]) => [each, name])}
        value={hue}
        onChange={(hue) => game.give(command("set_look", { shape, hue }))}
      />
    </>
  );
}

export function Players(): JSX.Element {
  const session = useSession();
  const near = new Set(session.views.list("companions").map(({ player }) => player));
  return (
    <>
      <h2>Players</h2>
      <div class="emotes">
        {(Object.keys(EMOTES) as Emote[]).map((emote) => (
          <CommandButton key={emote} command={command("emote", { emote })}>
            {EMOTES[emote]}
          </CommandButton>
        ))}
      </div>
      <h3>Your look</h3>
      <Look />
      <Table head={["Name", "Ship", "Where"]}>
        {session.views.list("players").map(({ player, name, shape, hue }) => (
          <tr key={player}>
            <td class="name">
              <Swatch color={hueColor(hue)} /> <bdi>{name}</bdi>
            </td>
            <td>{words(shape)}</td>
            <td class="muted">
              {player === session.player ? "You" : near.has(player) ? "Here" : "Elsewhere"}
            </td>
          </tr>
        ))}
      </Table>
    </>
  );
}
