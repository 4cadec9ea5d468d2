// The usual way to a galaxy's skeleton: Poisson-disk points in a 2:1 field, their Delaunay graph
// and Kruskal's tree. Options: `systems`, the sampler's `tries`, `samples`, and the `batch` of
// galaxies that one sample times. CPU time includes the garbage collector's threads.
import Delaunator from 'delaunator';
import Poisson from 'fast-2d-poisson-disk-sampling';

const options = process.argv.slice(2).map(argument => argument.split('='));
const { systems = 90, tries = 8, samples = 5, batch = 1 } =
  Object.fromEntries(options.map(([name, value]) => [name, Number(value)]));

let state = 1; // mulberry32
function random() {
  state = (state + 0x6d2b79f5) | 0;
  let t = Math.imul(state ^ (state >>> 15), state | 1);
  t ^= t + Math.imul(t ^ (t >>> 7), t | 61);
  return ((t ^ (t >>> 14)) >>> 0) / 4294967296;
}

function scatter(area) {
  const h = Math.sqrt(area / 2);
  const points = new Poisson({ shape: [2 * h, h], radius: 1, tries }, random).fill();
  const xy = new Float64Array(2 * points.length);
  for (let i = 0; i < points.length; i++) {
    xy[2 * i] = points[i][0];
    xy[2 * i + 1] = points[i][1];
  }
  return xy;
}

// Indices of keys in ascending order (stable byte-wise radix sort).
const counts = new Uint32Array(257);
function radixOrder(keys, m) {
  let from = new Uint32Array(m), to = new Uint32Array(m);
  for (let i = 0; i < m; i++) from[i] = i;
  for (let shift = 0; shift < 32; shift += 8) {
    counts.fill(0);
    for (let i = 0; i < m; i++) counts[((keys[i] >>> shift) & 255) + 1]++;
    for (let i = 0; i < 256; i++) counts[i + 1] += counts[i];
    for (let i = 0; i < m; i++) to[counts[(keys[from[i]] >>> shift) & 255]++] = from[i];
    [from, to] = [to, from];
  }
  return from;
}

function kruskal({ coords: xy, triangles, halfedges }) {
  const points = xy.length / 2;
  const a = new Uint32Array(3 * points), b = new Uint32Array(3 * points);
  const length2 = new Float32Array(3 * points); // positive floats sort as their bits do
  let edges = 0;
  for (let e = 0; e < triangles.length; e++) {
    if (e < halfedges[e]) continue;
    const p = triangles[e], q = triangles[e % 3 === 2 ? e - 2 : e + 1];
    const dx = xy[2 * p] - xy[2 * q], dy = xy[2 * p + 1] - xy[2 * q + 1];
    a[edges] = p;
    b[edges] = q;
    length2[edges++] = dx * dx + dy * dy;
  }
  const order = radixOrder(new Uint32Array(length2.buffer), edges);
  const parent = new Uint32Array(points), tree = new Uint32Array(points - 1);
  for (let i = 0; i < points; i++) parent[i] = i;
  let taken = 0;
  for (let i = 0; i < edges && taken < tree.length; i++) {
    let p = a[order[i]], q = b[order[i]];
    while (parent[p] !== p) p = parent[p] = parent[parent[p]];
    while (parent[q] !== q) q = parent[q] = parent[parent[q]];
    if (p === q) continue;
    if (p < q) parent[q] = p;
    else parent[p] = q;
    tree[taken++] = order[i];
  }
  if (taken !== tree.length) throw new Error('the tree does not span the points');
  return tree;
}

function cpuNs() {
  const { user, system } = process.cpuUsage();
  return (user + system) * 1e3;
}

function measure(area) {
  const start = cpuNs();
  const fields = Array.from({ length: batch }, () => scatter(area));
  const trees = fields.map(xy => new Delaunator(xy)).map(kruskal);
  const time = cpuNs() - start;
  const points = trees.reduce((sum, tree) => sum + tree.length + 1, 0);
  return { cpu_ns: time / batch, points: points / batch };
}

// The sampler fills a field, so the warm-up also fits the field's area to the count.
let area = systems / 0.83;
for (let i = 0; i < samples >> 1; i++) area *= systems / measure(area).points;
for (let i = 0; i < samples; i++) console.log(JSON.stringify(measure(area)));
