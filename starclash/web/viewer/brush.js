// Painting on the canvas, in the style sheet's colours.

import { colourOf } from "./dom.js";
import { TURN } from "./geometry.js";

const INKS = ["blue", "amber", "nobody", "star", "space", "flare", "better", "given"];

export class Brush {
  constructor(canvas, film) {
    this.canvas = canvas;
    this.context = canvas.getContext("2d");
    this.film = film;
  }

  fit({ width, height }) {
    const style = getComputedStyle(this.canvas);
    this.inks = Object.fromEntries(INKS.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]));
    this.fontFamily = style.fontFamily;
    this.canvas.width = width * devicePixelRatio;
    this.canvas.height = height * devicePixelRatio;
    this.context.scale(devicePixelRatio, devicePixelRatio);
    Object.assign(this.context, { lineCap: "round", lineJoin: "round", textAlign: "center", textBaseline: "middle" });
  }

  inkOf(side) {
    return this.inks[colourOf(this.film, side)];
  }

  clear() {
    this.context.clearRect(0, 0, this.canvas.width / devicePixelRatio, this.canvas.height / devicePixelRatio);
  }

  stroke(path, { ink, alpha = 1, width = 1, dashes = [] }) {
    Object.assign(this.context, { strokeStyle: ink, globalAlpha: alpha, lineWidth: width });
    this.context.setLineDash(dashes);
    this.context.stroke(path);
  }

  fill(path, { ink, alpha = 1 }) {
    Object.assign(this.context, { fillStyle: ink, globalAlpha: alpha });
    this.context.fill(path);
  }

  /** A disc that fades towards its rim. */
  glow(middle, radius, { ink, alpha }) {
    const gradient = this.context.createRadialGradient(middle.x, middle.y, 0, middle.x, middle.y, radius);
    gradient.addColorStop(0, ink);
    gradient.addColorStop(0.5, `${ink}60`);
    gradient.addColorStop(1, `${ink}00`);
    this.fill(circle(middle, radius), { ink: gradient, alpha });
  }

  /** With a rim of empty space, so that it can be read on anything. */
  write(text, { x, y }, { ink, alpha, size }) {
    const font = `700 ${size}px ${this.fontFamily}`;
    Object.assign(this.context, { font, fillStyle: ink, globalAlpha: alpha });
    Object.assign(this.context, { strokeStyle: this.inks.space, lineWidth: 5 });
    this.context.setLineDash([]);
    this.context.strokeText(text, x, y);
    this.context.fillText(text, x, y);
  }

  within(path, paint) {
    this.context.save();
    this.context.clip(path);
    paint();
    this.context.restore();
  }
}

export function circle({ x, y }, radius) {
  const path = new Path2D();
  path.arc(x, y, radius, 0, TURN);
  return path;
}

/** Each line is a list of points. */
export function lines(...each) {
  const path = new Path2D();
  for (const [first, ...rest] of each) {
    path.moveTo(first.x, first.y);
    rest.forEach(({ x, y }) => path.lineTo(x, y));
  }
  return path;
}
