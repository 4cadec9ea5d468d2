// The factions' territories: a haze around each star, and a border where neighbours differ.
import { Delaunay } from "d3-delaunay";
import type { Rows } from "../link/link";
import { type Point, between } from "../render/plane";
import type { Frame } from "../render/scene";
import type { Atlas } from "../session/atlas";

/** The radius of a star's haze, in gaps between stars. */
export const HAZE = 1.7;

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

/** The ends of each star's borders. */
function findBorders(atlas: Atlas): Map<number, Point[][]> {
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
  const borders = new Map<number, Point[][]>();
  mesh.halfedges.forEach((twin, edge) => {
    const star = stars.at(mesh.triangles[edge]);
    if (!star?.faction || twin < 0 || stars.at(mesh.triangles[twin])?.faction === star.faction)
      return;
    const ends = [corner(edge), corner(twin)].map((end) => between(end, star, INSET));
    borders.set(star.id, [...(borders.get(star.id) ?? []), ends]);
  });
  return borders;
}

export class Territories {
  private readonly borders: Map<number, Point[][]>;

  constructor(private readonly atlas: Atlas) {
    this.borders = findBorders(atlas);
  }

  draw({ painter, camera }: Frame, { count, columns }: Rows<"stars">): void {
    const haze = HAZE * this.atlas.galaxy.min_spacing * camera.scale;
    for (let row = 0; row < count; row++) {
      const star = this.atlas.star(columns.id(row));
      if (!star.faction) continue;
      const color = this.atlas.factionColor(star.faction);
      painter.glow(camera.toScreen(star), haze, color, 0.13);
      for (const ends of this.borders.get(star.id) ?? [])
        painter.path(ends.map(camera.toScreen), { color, alpha: 0.26, width: 1.1 });
    }
  }
}
