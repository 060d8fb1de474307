// The player: which moment is on show, and from whose point of view.
//
// It sends "move" whenever the picture must be drawn again, and "change" when more than the picture is new.

import { prefersStillness } from "./dom.js";
import { clamp } from "./geometry.js";

/** The shares of a cycle at which fleets have landed, and at which battles are decided. */
export const LANDED = 0.5;
export const DECIDED = 0.8;

const CYCLE_SECONDS = 1.6;
const STEP_SPEED = 1.6;
const LONGEST_TICK = 0.1; // seconds, so that a tab that was hidden goes on from where it was

export class Player extends EventTarget {
  time = 0; // a frame's index, and a share of the way to the next
  goal = 0; // the index at which time stops
  isPlaying = false;
  speed = 1;
  viewpoint = null; // a side, or null with the fog lifted
  #request = null;

  constructor(film) {
    super();
    this.film = film;
    this.last = film.frames.length - 1;
    this.isOpen = film.frames[0].secrets.length > 0;
  }

  /** Of the frame whose figures are on show. */
  get index() {
    return Math.floor(this.time + 1 - DECIDED);
  }

  get frame() {
    return this.film.frames[this.index];
  }

  /** The time as it is drawn. With reduced motion, that is always a whole cycle. */
  get moment() {
    return prefersStillness() ? this.index : this.time;
  }

  jumpTo(index) {
    this.time = clamp(index, 0, this.last);
    this.#runTo(this.time, false);
  }

  stepBack() {
    this.jumpTo(this.index - 1);
  }

  /** A step that is still under way ends at once. */
  stepOn() {
    const from = this.isPlaying ? this.index : this.goal;
    if (prefersStillness()) {
      this.jumpTo(from + 1);
    } else {
      this.time = Math.max(this.time, from);
      this.#runTo(Math.min(from + 1, this.last), false);
    }
  }

  playOrPause() {
    if (this.isPlaying) {
      this.jumpTo(this.index);
      return;
    }
    if (this.time === this.last) {
      this.time = 0;
    }
    this.#runTo(this.last, this.last > 0);
  }

  seeFrom(viewpoint) {
    this.viewpoint = this.isOpen ? viewpoint : null;
    this.#tell("change", "move");
  }

  #runTo(goal, isPlaying) {
    this.goal = goal;
    this.isPlaying = isPlaying;
    cancelAnimationFrame(this.#request);
    this.#awaitTick(performance.now());
    this.#tell("change", "move");
  }

  #awaitTick(since) {
    if (this.time < this.goal) {
      this.#request = requestAnimationFrame((now) => this.#tick(now, (now - since) / 1000));
    }
  }

  #tick(now, seconds) {
    const before = this.index;
    const speed = this.isPlaying ? this.speed : STEP_SPEED;
    this.time = Math.min(this.time + (clamp(seconds, 0, LONGEST_TICK) * speed) / CYCLE_SECONDS, this.goal);
    const hasArrived = this.time === this.goal;
    if (hasArrived) {
      this.isPlaying = false;
    }
    this.#awaitTick(now);
    if (hasArrived || this.index !== before) {
      this.#tell("change");
    }
    this.#tell("move");
  }

  #tell(...events) {
    for (const name of events) {
      this.dispatchEvent(new Event(name));
    }
  }
}
