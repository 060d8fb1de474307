// The fleets' roads, and the review's arrows.

import { lines } from "./brush.js";
import { TURN, between, clamp, distance, heading, moved, shareOf } from "./geometry.js";

/** The way ahead, which is dotted where it is a guess. Pointing at a fleet or a system brings its roads forward. */
export function paintRoads(brush, { places }, fleets, subject) {
  for (const fleet of fleets) {
    const ink = brush.inkOf(fleet.side);
    const isStressed = subject && touches(fleet, subject);
    const usual = fleet.isMinor ? 0.2 : 0.6;
    const alpha = fleet.opacity * (subject ? 0.12 : usual);
    const width = clamp(Math.sqrt(fleet.units) / 3.5, 1, 3.5);
    fleet.ways.forEach(({ destination }, rank) => {
      const road = lines([places[destination], fleet.spot]);
      const look = fleet.isGuess ? { width: rank ? 1.5 : 2.2, dashes: [0, rank ? 10 : 6] } : { width };
      brush.stroke(road, { ink, alpha: isStressed ? fleet.opacity : alpha, ...look });
    });
    if (isStressed) {
      brush.stroke(lines([places[fleet.source], fleet.spot]), { ink, alpha: 0.5 * fleet.opacity, dashes: [3, 4] });
    }
  }
}

function touches({ key, source, ways }, { fleet, system }) {
  return key === fleet || source === system || ways.some(({ destination }) => destination === system);
}

export function hasAdvice(scene) {
  const { given, better } = adviceOf(scene);
  return scene.progress === 0 && given.length + better.length > 0;
}

function adviceOf({ film, index }) {
  return film.review?.cycles[index] ?? { given: [], better: [] };
}

/** The orders that were given, and the better ones, bend opposite ways. They fade as the cycle is played. */
export function paintAdvice(brush, scene) {
  const { given, better } = adviceOf(scene);
  const alpha = 1 - shareOf(scene.progress, 0, 0.3);
  for (const order of given) {
    paintArrow(brush, scene, order, -1, { ink: brush.inks.given, alpha, width: 2.5, dashes: [5, 7] });
  }
  for (const order of better) {
    paintArrow(brush, scene, order, 1, { ink: brush.inks.better, alpha, width: 3.5 });
  }
}

function paintArrow(brush, { places, em, camera }, [source, destination, units], bend, look) {
  const [from, to] = [places[source], places[destination]];
  const bow = moved(between(from, to, 0.5), heading(from, to) + TURN / 4, bend * (2 * em + 0.12 * distance(from, to)));
  const sideways = Math.abs(Math.cos(heading(to, bow))) ** 3; // a plate is wider than it is high
  const tip = moved(to, heading(to, bow), (1.3 + (camera.isWide ? 2 : 0.6) * sideways) * em);
  const shaft = new Path2D(`M${from.x} ${from.y}Q${bow.x} ${bow.y} ${tip.x} ${tip.y}`);
  const barbs = [-0.45, 0.45].map((spread) => moved(tip, heading(tip, bow) + spread, em));
  brush.stroke(shaft, look);
  brush.stroke(lines([barbs[0], tip, barbs[1]]), { ...look, dashes: [] });
  brush.write(units, between(between(from, tip, 0.5), bow, 0.5), { ...look, size: 1.15 * em });
}
