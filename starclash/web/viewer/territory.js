// Each side's territory. A system's province is the part of a disc around it that is nearer to no other system.

import { circle, lines } from "./brush.js";
import { TURN, between, distance, moved, shareOf } from "./geometry.js";
import { DECIDED } from "./player.js";

const REACH = 0.57; // of the space between systems, if they were spread evenly
const RIM = Array.from({ length: 64 }, (_, corner) => (TURN * corner) / 64);

export function provincesOf({ width, height, flatPlaces }) {
  const reach = REACH * Math.sqrt((width * height) / Math.max(flatPlaces.length, 10));
  return flatPlaces.map((place, system) => {
    // Each corner names the system beyond the edge that begins at it.
    let corners = RIM.map((angle) => moved(place, angle, reach));
    flatPlaces.forEach((other, neighbour) => {
      if (neighbour !== system) {
        corners = nearerTo(place, other, neighbour, corners);
      }
    });
    return { system, place, reach, edges: edgesOf(corners), outline: lines(corners) };
  });
}

/** Two scenes with the same state have the same territory. */
export function territoryState({ frame, next, progress }) {
  const [now, soon] = [frame, next].map(({ systems }) => systems.map(({ owner }) => owner).join());
  const spread = spreadBy(progress);
  return now === soon || spread === 0 ? now : [now, soon, spread].join();
}

/** A new owner's tint spreads from the system outwards. */
export function paintTerritory(brush, { film, frame, next, progress, camera }, provinces) {
  const spread = spreadBy(progress);
  const flatness = 1 - shareOf(camera.lift, 0, 0.6);
  for (const province of flatness ? provinces : []) {
    const paint = (shown, alpha) => paintProvince(brush, film, shown, province, alpha * flatness);
    brush.within(province.outline, () => {
      if (frame.systems[province.system].owner === next.systems[province.system].owner) {
        paint(spread < 0.5 ? frame : next, 1);
      } else {
        paint(frame, 1 - spread);
        brush.within(circle(province.place, spread * province.reach), () => paint(next, 1));
      }
    });
  }
}

function spreadBy(progress) {
  return shareOf(progress, DECIDED - 0.1, 1);
}

function paintProvince(brush, film, { systems }, { system, place, reach, edges, outline }, alpha) {
  const { owner } = systems[system];
  const ink = brush.inkOf(owner);
  if (owner === null) {
    brush.glow(place, 0.6 * reach, { ink: brush.inks.star, alpha: 0.16 * alpha });
    return;
  }
  brush.fill(outline, { ink, alpha: 0.12 * alpha });
  if (film.homes.includes(system)) {
    brush.glow(place, 0.9 * reach, { ink, alpha: 0.42 * alpha });
  }
  const outer = edges.filter(({ neighbour }) => systems[neighbour]?.owner !== owner);
  const frontier = lines(...outer.map(({ points }) => points));
  brush.stroke(frontier, { ink, alpha: 0.07 * alpha, width: 14 });
  brush.stroke(frontier, { ink, alpha: 0.55 * alpha, width: 3 });
}

/** The part of a polygon that is nearer to `place` than to `other`. */
function nearerTo(place, other, neighbour, corners) {
  const excess = (point) => distance(point, place) ** 2 - distance(point, other) ** 2;
  return corners.flatMap((corner, at) => {
    const [here, there] = [excess(corner), excess(after(corners, at))];
    if (here > 0 === there > 0) {
      return here > 0 ? [] : [corner];
    }
    const crossing = between(corner, after(corners, at), here / (here - there));
    return here > 0 ? [{ ...crossing, neighbour: corner.neighbour }] : [corner, { ...crossing, neighbour }];
  });
}

/** One for each neighbour, and one for each stretch of the rim. */
function edgesOf(corners) {
  const edges = [];
  corners.forEach((corner, at) => {
    if (at === 0 || corner.neighbour !== edges.at(-1).neighbour) {
      edges.push({ neighbour: corner.neighbour, points: [corner] });
    }
    edges.at(-1).points.push(after(corners, at));
  });
  return edges;
}

function after(corners, at) {
  return corners[(at + 1) % corners.length];
}
