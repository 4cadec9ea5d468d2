// Lanes, tinted by their last-heard danger: solid where the player can fly them, and else dashed.
import type { Rows } from "../link/link";
import { dangerColor, palette } from "../render/palette";
import { along, shifted } from "../render/plane";
import type { Frame } from "../render/scene";
import type { Atlas } from "../session/atlas";
import { DETAIL_SCALE } from "./stars";

const BRIGHTNESS = { unexplored: 0.55, frontier: 0.85, travelled: 1 };

export function drawLanes(frame: Frame, atlas: Atlas, { count, columns }: Rows<"chart">): void {
  const { painter, camera, hotspots } = frame;
  for (let row = 0; row < count; row++) {
    const status = columns.status(row);
    const stroke = {
      color: dangerColor(columns.danger(row)),
      // The route is drawn over its lanes.
      alpha: columns.on_route(row) ? 0.3 : BRIGHTNESS[status],
      width: status === "travelled" ? 2.4 : 1.6,
    };
    if (camera.scale < DETAIL_SCALE) {
      const ends = [columns.a(row), columns.b(row)].map((id) => camera.toScreen(atlas.star(id)));
      painter.path(ends, { ...stroke, width: 1 });
      continue;
    }
    const path = atlas
      .lanePath(columns.id(row), columns.a(row), columns.b(row))
      .map(camera.toScreen);
    if (columns.open(row) || status === "unexplored") painter.path(path, stroke);
    else painter.dashes(path, stroke);
    for (let share = 0.2; share < 0.85; share += 0.075)
      hotspots.add(along(path, share), 6, "lane", columns.id(row));
    if (!columns.closures(row).includes("ships")) continue;
    const middle = along(path, 0.5);
    for (const lean of [-5, 5])
      painter.line(shifted(middle, -5, lean), shifted(middle, 5, -lean), { color: palette.red });
  }
}
