// Where things stand on the stage: as on the flat chart, as in the tank, or on the way from one to the other.

import { byId, prefersStillness } from "./dom.js";
import { between, clamp } from "./geometry.js";

const WIDE_FROM = 1.3; // width to height
const LIFTING = 600; // milliseconds, from the chart to the tank
const RADIANS_TO_A_PIXEL = 0.008;
const EYE = 3.2; // its distance from the middle, in widths of the sector

export class Camera extends EventTarget {
  isTank = false;
  lift = 0; // 0 on the chart, and 1 in the tank
  #turn = -0.5; // about the upright axis
  #tilt = 0.26;

  constructor(film, stage) {
    super();
    this.film = film;
    this.stage = stage;
    this.depth = Math.max(...film.stars.map(({ point }) => point[2]));
    this.measure();
    this.#followDrags();
  }

  measure() {
    this.width = this.stage.clientWidth;
    this.height = this.stage.clientHeight;
    this.isWide = this.width > WIDE_FROM * this.height;
    const { columns, rows, cells } = this.isWide ? this.film.wide : this.film.narrow;
    const [across, down] = [this.width / columns, this.height / (rows + 2)];
    this.cell = { width: across, height: down };
    this.flatPlaces = cells.map(([column, row]) => ({ x: (column + 0.5) * across, y: (row + 1.8) * down }));
  }

  /** Of each system. The nearer it is, the larger its scale. */
  get places() {
    return this.film.stars.map(({ point }, system) => {
      const seen = this.project(point);
      return { ...between(this.flatPlaces[system], seen, this.lift), scale: 1 + this.lift * (seen.scale - 1) };
    });
  }

  project(point) {
    const { size } = this.film;
    const [x, y, z] = [point[0] / size - 0.5, point[1] / size - 0.5, (point[2] - this.depth / 2) / size];
    const [across, away] = rotated(x, z, this.#turn);
    const [down, depth] = rotated(y, away, this.#tilt);
    const scale = EYE / (EYE + depth);
    const zoomDown = 0.72 * Math.min(this.height, 1.1 * this.width);
    const zoomAcross = Math.min(0.7 * this.width, 1.6 * zoomDown); // a wide stage has room to part the labels
    return { x: this.width / 2 + across * scale * zoomAcross, y: 0.47 * this.height + down * scale * zoomDown, scale };
  }

  showTank(isTank) {
    this.isTank = isTank;
    this.stage.classList.toggle("tank", isTank);
    byId("turning").hidden = !isTank;
    const [began, from] = [performance.now(), this.lift];
    const move = () => {
      const share = prefersStillness() ? 1 : Math.min((performance.now() - began) / LIFTING, 1);
      if (this.isTank === isTank) {
        this.lift = from + ((isTank ? 1 : 0) - from) * (1 - (1 - share) ** 3);
        this.dispatchEvent(new Event("move"));
        if (share < 1) {
          requestAnimationFrame(move);
        }
      }
    };
    move();
  }

  drag(across, down) {
    if (this.isTank) {
      this.#turn += across * RADIANS_TO_A_PIXEL;
      this.#tilt = clamp(this.#tilt + down * RADIANS_TO_A_PIXEL, -Math.PI / 2, Math.PI / 2);
      this.dispatchEvent(new Event("move"));
    }
  }

  #followDrags() {
    let held = null;
    this.stage.addEventListener("pointerdown", (event) => {
      held = event;
    });
    addEventListener("pointerup", () => {
      held = null;
    });
    addEventListener("pointermove", (event) => {
      if (event.buttons && event.pointerId === held?.pointerId) {
        this.drag(event.clientX - held.clientX, event.clientY - held.clientY);
        held = event;
      }
    });
  }
}

function rotated(a, b, angle) {
  return [a * Math.cos(angle) - b * Math.sin(angle), a * Math.sin(angle) + b * Math.cos(angle)];
}
