// Where the ship may go and where it is going: the tethers' exposed arcs, and its course.
import type { Arc } from "../../engine";
import { palette } from "../render/palette";
import type { Point } from "../render/plane";
import type { Frame } from "../render/scene";

export function drawBoundary({ painter, camera, time }: Frame, arcs: Arc[]): void {
  const color = palette.cyan;
  for (const arc of arcs) {
    const [centre, radius] = [camera.toScreen(arc), arc.radius * camera.scale];
    const rim = { color, alpha: 0.75 + 0.15 * Math.sin(time * 2), width: 1.8 };
    painter.arc(centre, radius, rim, arc.start, arc.sweep);
    // A sheen on the inside tells which side of the line is the ship's.
    for (const width of [5, 12].filter((width) => width < radius))
      painter.arc(
        centre,
        radius - width,
        { color, alpha: 0.05, width: 2 * width },
        arc.start,
        arc.sweep,
      );
  }
}

export function drawCourse({ painter, camera, time }: Frame, ship: Point, course: Point[]): void {
  const end = course.at(-1);
  if (!end) return;
  const stroke = { color: palette.green, alpha: 0.6 };
  painter.dashes([ship, ...course].map(camera.toScreen), stroke, time * 16);
  painter.arc(camera.toScreen(end), 6, stroke);
}
