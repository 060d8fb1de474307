// What lies behind the game: the far stars, and the walls of the tank.

import { circle, lines } from "./brush.js";
import { noise } from "./geometry.js";

const PIXELS_TO_A_STAR = 4500;
const FLOOR_SQUARES = 6;

export function paintStars(brush, { width, height }) {
  for (let star = 0; star < (width * height) / PIXELS_TO_A_STAR; star += 1) {
    const place = { x: width * noise(3 * star), y: height * noise(3 * star + 1) };
    const brightness = noise(3 * star + 2) ** 3;
    brush.fill(circle(place, 0.5 + 0.7 * brightness), { ink: brush.inks.star, alpha: 0.15 + 0.5 * brightness });
  }
}

/** Each system stands on a stalk, by which the eye can tell its depth. */
export function paintTank(brush, { film, frame, camera, places, em }) {
  const { lift, depth } = camera;
  if (lift === 0) {
    return;
  }
  const { size } = film;
  const line = (...points) => points.map((point) => camera.project(point));
  const rim = (y) => line([0, y, 0], [size, y, 0], [size, y, depth], [0, y, depth], [0, y, 0]);
  const posts = [0, size].flatMap((x) => [0, depth].map((z) => line([x, 0, z], [x, size, z])));
  const shares = Array.from({ length: FLOOR_SQUARES - 1 }, (_, square) => (square + 1) / FLOOR_SQUARES);
  const floor = shares.flatMap((share) => [
    line([share * size, size, 0], [share * size, size, depth]),
    line([0, size, share * depth], [size, size, share * depth]),
  ]);
  const ink = brush.inks.nobody;
  brush.fill(lines(rim(size)), { ink, alpha: 0.08 * lift });
  brush.stroke(lines(...floor), { ink, alpha: 0.2 * lift });
  brush.stroke(lines(rim(0), rim(size), ...posts), { ink, alpha: 0.4 * lift });

  film.stars.forEach(({ point: [x, , z] }, system) => {
    const foot = camera.project([x, size, z]);
    const owners = brush.inkOf(frame.systems[system].owner);
    brush.glow(places[system], 3.6 * em * places[system].scale, { ink: owners, alpha: 0.4 * lift });
    brush.stroke(lines([places[system], foot]), { ink: owners, alpha: 0.35 * lift, dashes: [2, 3] });
    brush.fill(circle(foot, 2.5), { ink: owners, alpha: 0.8 * lift });
  });
}
