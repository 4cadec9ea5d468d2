// The rooms that the drone has been in, and those beyond their doors.
import type { JSX } from "preact";
import type { Door, Raid, Room } from "../../engine";
import { cssColor, palette } from "../render/palette";
import { useSession } from "../ui/context";
import { DOOR_COLORS, ROOM_LOOKS } from "./fixtures";

const CELL = 40;

function Passage({ door, rooms }: { door: Door; rooms: Room[] }): JSX.Element | null {
  const [a, b] = [door.room, door.to].map((end) => rooms.find(({ room }) => room === end));
  if (!a || !b) return null;
  const [x1, y1, x2, y2] = [a.column, a.row, b.column, b.row].map((place) => place * CELL);
  const locked = door.state === "locked";
  const color = cssColor(locked ? DOOR_COLORS.locked : palette.muted);
  return (
    <g style={{ color }}>
      <line {...{ x1, y1, x2, y2 }} />
      {locked && (
        <text class="lock" x={(x1 + x2) / 2} y={(y1 + y2) / 2}>
          {door.lock}
        </text>
      )}
    </g>
  );
}

function Chamber({ room, here }: { room: Room; here: boolean }): JSX.Element {
  const { name, sign, color } = ROOM_LOOKS[room.kind];
  return (
    <g
      style={{ color: cssColor(here ? palette.cyan : room.spent ? palette.muted : color) }}
      class={here ? "here" : room.visited ? "" : "unvisited"}
      transform={`translate(${room.column * CELL} ${room.row * CELL})`}
    >
      <title>{name}</title>
      <circle r={12} />
      {!room.spent && <text>{sign}</text>}
    </g>
  );
}

export function FloorMap({ raid }: { raid: Raid }): JSX.Element {
  const { views } = useSession();
  const rooms = views.list("raid_rooms");
  const span = (axis: "column" | "row"): number[] => {
    const places = [0, ...rooms.map((room) => room[axis])];
    const [least, most] = [Math.min(...places), Math.max(...places)];
    const cells = Math.max(5, most - least + 1);
    return [((least + most - cells) / 2) * CELL, cells * CELL];
  };
  const [[left, width], [top, height]] = [span("column"), span("row")];
  return (
    <section class="card floor" aria-label="Floor map">
      <h3>Floor</h3>
      <svg viewBox={`${left} ${top} ${width} ${height}`}>
        {views.list("raid_doors").map((door) => (
          <Passage key={`${door.room} ${door.to}`} door={door} rooms={rooms} />
        ))}
        {rooms.map((room) => (
          <Chamber key={room.room} room={room} here={room.room === raid.room} />
        ))}
      </svg>
      <small>! guards, + cache, $ market, B boss, E airlock. A number is the key to a lock.</small>
    </section>
  );
}
