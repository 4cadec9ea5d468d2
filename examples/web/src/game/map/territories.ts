// The factions' territories: a haze around each star, and a border where neighbours differ.
import { Delaunay } from "d3-delaunay";
import { type Point, between } from "../render/plane";
import type { Frame } from "../render/scene";
import type { Atlas } from "../session/atlas";

interface Border {
  ends: Point[];
  color: number;
}

/** How far a border is drawn in toward its own star, so that both factions' lines show. */
const INSET = 0.012;

/** Nobody's stars around the field, which close the outermost cells. */
function fence({ galaxy: { width, height, min_spacing: gap } }: Atlas): Point[] {
  const posts: Point[] = [];
  for (let x = -gap / 2; x < width + gap; x += gap)
    posts.push({ x, y: -gap }, { x, y: height + gap });
  for (let y = 0; y < height + gap / 2; y += gap) posts.push({ x: -gap, y }, { x: width + gap, y });
  return posts;
}

function findBorders(atlas: Atlas): Border[] {
  const stars = [...atlas.stars.values()];
  const mesh = Delaunay.from(
    [...stars, ...fence(atlas)],
    ({ x }) => x,
    ({ y }) => y,
  );
  const { circumcenters } = mesh.voronoi();
  const corner = (edge: number): Point => {
    const triangle = Math.floor(edge / 3);
    return { x: circumcenters[2 * triangle], y: circumcenters[2 * triangle + 1] };
  };
  const borders: Border[] = [];
  mesh.halfedges.forEach((twin, edge) => {
    const star = stars.at(mesh.triangles[edge]);
    if (!star?.faction || twin < 0 || stars.at(mesh.triangles[twin])?.faction === star.faction)
      return;
    const ends = [corner(edge), corner(twin)].map((end) => between(end, star, INSET));
    borders.push({ ends, color: atlas.factionColor(star.faction) });
  });
  return borders;
}

export class Territories {
  private readonly borders: Border[];

  constructor(private readonly atlas: Atlas) {
    this.borders = findBorders(atlas);
  }

  draw({ painter, camera }: Frame): void {
    const haze = 1.7 * this.atlas.galaxy.min_spacing * camera.scale;
    for (const star of this.atlas.stars.values()) {
      const at = camera.toScreen(star);
      if (star.faction && camera.sees(at, haze))
        painter.glow(at, haze, this.atlas.factionColor(star.faction), 0.13);
    }
    for (const { ends, color } of this.borders)
      painter.path(ends.map(camera.toScreen), { color, alpha: 0.26, width: 1.1 });
  }
}
