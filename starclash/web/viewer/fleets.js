// Which fleets can be seen, and where each stands as it glides from one frame to the next.

import { TURN, between, heading, moved, overlap, shareOf } from "./geometry.js";
import { LANDED } from "./player.js";

const PIXELS_TO_A_LABEL = 42000; // for each side: more labels than that would bury the systems
const STRAYS = [1, 2, 3]; // ems, by which a label may stand off its place
const BEARINGS = [2, 6, 0, 4, 1, 3, 5, 7].map((eighths) => (TURN * eighths) / 8);

export function fleetsOnTheMove(scene, systemBoxes) {
  const { frame, next, progress, places } = scene;
  const before = placed(scene, frame, systemBoxes);
  if (progress === 0) {
    return [...before.values()];
  }
  const after = placed(scene, next, systemBoxes);
  const launched = fleetsSeen(scene, frame).filter((fleet) => fleet.departed === frame.cycle);
  const known = new Map([...launched.map((fleet) => [fleet.key, fleet]), ...before, ...after]);
  return [...known.values()].map((fleet) => {
    const [then, soon] = [before.get(fleet.key), after.get(fleet.key)];
    const from = then?.spot ?? placeOf(fleet, frame.cycle, scene);
    const shown = (progress < LANDED ? then : soon) ?? fleet;
    const entering = then ? 1 : shareOf(progress, 0, 0.15);
    if (soon) {
      return { ...shown, spot: between(from, soon.spot, progress), opacity: entering };
    }
    const lands = fleet.ways[0]?.arrives === next.cycle && !fleet.isGuess;
    const to = lands ? places[fleet.ways[0].destination] : from;
    const leaving = 1 - shareOf(progress, lands ? LANDED - 0.08 : 0, LANDED);
    return { ...shown, spot: between(from, to, shareOf(progress, 0, LANDED)), opacity: Math.min(entering, leaving) };
  });
}

/** Those that are under way, by their keys. The largest have labels, as near their places as there is room. */
function placed(scene, frame, systemBoxes) {
  const { camera, em } = scene;
  const taken = [...systemBoxes];
  const labelsLeft = [0, 1].map(() => Math.max(4, (camera.width * camera.height) / PIXELS_TO_A_LABEL));
  const flying = fleetsSeen(scene, frame).filter((fleet) => fleet.departed < frame.cycle);
  const fleets = new Map();
  for (const fleet of flying.sort((a, b) => b.units - a.units)) {
    const place = placeOf(fleet, frame.cycle, scene);
    const size = { width: (3 + 0.55 * String(fleet.units).length) * em, height: 1.4 * em };
    const box = labelsLeft[fleet.side] >= 1 ? clearBox(place, size, taken, scene) : null;
    if (box) {
      taken.push(box);
      labelsLeft[fleet.side] -= 1;
    }
    fleets.set(fleet.key, { ...fleet, spot: box ?? place, isMinor: !box, opacity: 1 });
  }
  return fleets;
}

/** In the tank a label keeps to its place, or it would hop about as the tank is turned. */
function clearBox(place, size, taken, { camera, em }) {
  const strays = camera.isTank ? [] : STRAYS;
  const spots = [place, ...strays.flatMap((stray) => BEARINGS.map((bearing) => moved(place, bearing, stray * em)))];
  const isInside = ({ x, y }) =>
    2 * Math.abs(x - camera.width / 2) < camera.width - size.width &&
    2 * Math.abs(y - camera.height / 2) < camera.height - size.height;
  const boxes = spots.map((spot) => ({ ...spot, ...size }));
  return boxes.find((box) => isInside(box) && !taken.some((other) => overlap(box, other)));
}

/** A guess stands on its likeliest way. A fleet whose way nobody knows stays by its source. */
function placeOf({ source, departed, ways }, cycle, { places, em }) {
  if (ways.length === 0) {
    return moved(places[source], -TURN / 4, 1.7 * em * (cycle - departed));
  }
  return between(places[source], places[ways[0].destination], shareOf(cycle, departed, ways[0].arrives));
}

function fleetsSeen(scene, frame) {
  return [0, 1].flatMap((side) => {
    const isGuess = frame.secrets.length === 0 || scene.viewpoint === 1 - side;
    const flights = isGuess ? guessesAt(side, frame) : frame.secrets[side].fleets;
    return flights.map((flight) => {
      const { source, departed, ways } = flight;
      const key = [side, source, departed, isGuess ? "?" : ways[0].destination].join();
      const angle = ways.length ? heading(scene.places[source], scene.places[ways[0].destination]) : -TURN / 4;
      return { ...flight, key, side, isGuess, angle, cycle: frame.cycle };
    });
  });
}

/** Without the staff's guesses, all that is known of a side's fleets is that they have left. */
function guessesAt(side, frame) {
  const departures = frame.departures.filter((departure) => departure.side === side);
  const bare = departures.map(({ system, cycle, units }) => ({ source: system, departed: cycle, units, ways: [] }));
  return frame.secrets[1 - side]?.staff?.guesses ?? bare;
}
