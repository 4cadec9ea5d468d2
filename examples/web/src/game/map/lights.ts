// How brightly the fog lets each star and lane be drawn.
import type { Rows } from "../link/link";
import type { Area } from "../render/plane";
import type { Session } from "../session/session";

/** The opacity of a star or a lane. */
export type Light = (id: number) => number;

export const FULL_LIGHT: Light = () => 1;

/** The library's brightness is linear light, and a screen's colours are not. */
const opacity = (brightness: number): number => brightness ** (1 / 2.2);

export class Lights {
  private readonly systems: Rows<"system_lights">;
  private readonly lanes: Rows<"lane_lights">;
  private readonly unwatched: number;

  constructor({ world, atlas }: Session) {
    this.systems = world.table("system_lights");
    this.lanes = world.table("lane_lights");
    this.unwatched = atlas.rules.fog.unwatched;
  }

  ofStars(area: Area): Light {
    const { count, columns } = this.systems.read(area);
    return this.collect(count, columns.system, columns.brightness);
  }

  ofLanes(area: Area): Light {
    const { count, columns } = this.lanes.read(area);
    return this.collect(count, columns.lane, columns.brightness);
  }

  private collect(
    count: number,
    id: (row: number) => number,
    brightness: (row: number) => number,
  ): Light {
    const watched = new Map<number, number>();
    for (let row = 0; row < count; row++)
      if (brightness(row) !== this.unwatched) watched.set(id(row), opacity(brightness(row)));
    const dim = opacity(this.unwatched);
    return (id) => watched.get(id) ?? dim;
  }
}
