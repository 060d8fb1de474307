// Points are {x, y}, in pixels. Boxes are {x, y, width, height}, about their middle.

export const TURN = 2 * Math.PI;

export function clamp(value, least, most) {
  return Math.min(Math.max(value, least), most);
}

/** How far `value` has come from `first` to `last`, from 0 to 1. */
export function shareOf(value, first, last) {
  return clamp((value - first) / (last - first), 0, 1);
}

export function between(start, end, share) {
  return { x: start.x + share * (end.x - start.x), y: start.y + share * (end.y - start.y) };
}

export function heading(start, end) {
  return Math.atan2(end.y - start.y, end.x - start.x);
}

export function distance(start, end) {
  return Math.hypot(end.x - start.x, end.y - start.y);
}

export function moved(point, angle, length) {
  return { x: point.x + length * Math.cos(angle), y: point.y + length * Math.sin(angle) };
}

export function overlap(a, b) {
  return 2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height;
}

/** From 0 to 1, and always the same for the same number. */
export function noise(number) {
  return Math.abs(Math.sin(12.9898 * number + 1) * 43758.5453) % 1;
}
