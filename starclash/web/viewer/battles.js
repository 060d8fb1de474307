// What happens at the systems: battles flare, and fleets leave and land.

import { circle, lines } from "./brush.js";
import { sidesOf } from "./dom.js";
import { TURN, moved, noise, shareOf } from "./geometry.js";
import { DECIDED, LANDED } from "./player.js";

const SPARKS = 13;

/** A battle's sparks stay until the next cycle, so that it can be seen in a still picture too. */
export function paintBattles(brush, scene) {
  const { frame, next, progress } = scene;
  for (const battle of frame.battles) {
    paintSparks(brush, scene, battle, 1, 1 - shareOf(progress, 0, LANDED / 2));
  }
  for (const battle of progress > LANDED ? next.battles : []) {
    const age = shareOf(progress, LANDED, 1);
    paintBlast(brush, scene, battle, age);
    paintSparks(brush, scene, battle, 1 - (1 - age) ** 3, 1);
    paintLosses(brush, scene, battle, age);
  }
}

/** A ring spreads from a system that fleets leave, and closes on one that they reach. */
export function paintTraffic(brush, { next, progress, places, em }) {
  const ring = ({ system, side }, size, age) => {
    const look = { ink: brush.inkOf(side), alpha: 0.5 * Math.sin(Math.PI * age), width: 1.5 };
    brush.stroke(circle(places[system], (1 + 2.2 * size) * em), look);
  };
  const [leaving, landing] = [shareOf(progress, 0, LANDED), shareOf(progress, LANDED / 2, DECIDED)];
  next.departures.forEach((departure) => ring(departure, leaving, leaving));
  next.arrivals.forEach((arrival) => ring(arrival, 1 - landing, landing));
}

function radiusOf({ losses }, em) {
  return em * Math.min(2.4 + Math.sqrt(losses[0] + losses[1]) / 5, 4.6);
}

function paintBlast(brush, { places, em }, battle, age) {
  const [place, radius] = [places[battle.system], radiusOf(battle, em)];
  const ink = brush.inks.flare;
  brush.glow(place, radius * (1 + age), { ink, alpha: 0.9 * Math.sin(Math.PI * Math.sqrt(age)) });
  brush.stroke(circle(place, 1.8 * radius * Math.sqrt(age)), { ink, alpha: 1 - age, width: 2 });
}

/** Sparks of uneven length, each a thin triangle. */
function paintSparks(brush, { places, em }, battle, growth, alpha) {
  const [place, radius] = [places[battle.system], growth * radiusOf(battle, em)];
  const sparks = Array.from({ length: SPARKS }, (_, spark) => {
    const dice = spark + SPARKS * battle.system + battle.cycle;
    const angle = (TURN * (spark + 0.6 * noise(dice))) / SPARKS;
    const length = (0.65 + 0.45 * noise(-dice)) * (1 + 0.3 * Math.cos(angle) ** 2); // longer beside the wide plate
    const base = [-0.11, 0.11].map((spread) => moved(place, angle + spread, 0.42 * length * radius));
    return [moved(place, angle, 0.3 * length * radius), base[0], moved(place, angle, length * radius), base[1]];
  });
  brush.glow(place, 1.2 * radius, { ink: brush.inks.flare, alpha: 0.3 * alpha });
  brush.fill(lines(...sparks), { ink: brush.inks.flare, alpha: 0.62 * alpha });
}

function paintLosses(brush, { film, places, em }, { system, losses }, age) {
  sidesOf(film).forEach((side, place) => {
    const spot = { x: places[system].x + (place ? 1.6 : -1.6) * em, y: places[system].y - (1.6 + 1.4 * age) * em };
    const alpha = 1 - shareOf(age, 0.75, 1);
    brush.write(`−${losses[side]}`, spot, { ink: brush.inkOf(side), alpha, size: 1.25 * em });
  });
}
