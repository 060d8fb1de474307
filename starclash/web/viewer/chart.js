// The chart: the ground, the action that is painted over it, and labels that can be pointed at.

import { paintBattles, paintTraffic } from "./battles.js";
import { Brush } from "./brush.js";
import { Camera } from "./camera.js";
import { byId } from "./dom.js";
import { Figures } from "./figures.js";
import { FleetLabels } from "./fleet_labels.js";
import { fleetsOnTheMove } from "./fleets.js";
import { hasAdvice, paintAdvice, paintRoads } from "./roads.js";
import { paintStars, paintTank } from "./sky.js";
import { SystemLabels } from "./system_labels.js";
import { paintTerritory, provincesOf, territoryState } from "./territory.js";

export class Chart {
  #groundShown = null;

  constructor(player) {
    const stage = byId("stage");
    this.player = player;
    this.camera = new Camera(player.film, stage);
    this.groundBrush = new Brush(byId("ground"), player.film);
    this.brush = new Brush(byId("action"), player.film);
    this.figures = new Figures(stage, () => this.draw());
    this.systems = new SystemLabels(player.film, this.figures);
    this.fleets = new FleetLabels(player.film, this.figures);
    this.#fit();
    this.camera.addEventListener("move", () => this.#drawAfresh());
    new ResizeObserver(() => this.#fit()).observe(stage);
    matchMedia("(prefers-color-scheme: dark)").onchange = () => this.#fit();
  }

  draw() {
    const { brush } = this;
    const scene = this.#scene();
    const fleets = fleetsOnTheMove(scene, this.systems.boxes(scene));
    this.#paintGround(scene);
    brush.clear();
    paintRoads(brush, scene, fleets, this.figures.subject);
    paintTraffic(brush, scene);
    paintBattles(brush, scene);
    paintAdvice(brush, scene);
    this.camera.stage.classList.toggle("advising", hasAdvice(scene));
    this.systems.show(scene);
    this.fleets.show(fleets);
    this.figures.show();
  }

  /** It costs more than all the rest, and changes only when a system changes hands or the camera moves. */
  #paintGround(scene) {
    const { groundBrush: brush } = this;
    const state = territoryState(scene);
    if (state !== this.#groundShown) {
      this.#groundShown = state;
      brush.clear();
      paintStars(brush, this.camera);
      paintTerritory(brush, scene, this.provinces);
      paintTank(brush, scene);
    }
  }

  #drawAfresh() {
    this.#groundShown = null;
    this.draw();
  }

  /** What every part of the picture is drawn from: a moment that is `progress` of the way from `frame` to `next`. */
  #scene() {
    const { film, moment, viewpoint, last } = this.player;
    const index = Math.floor(moment);
    return {
      film,
      viewpoint,
      index,
      frame: film.frames[index],
      next: film.frames[Math.min(index + 1, last)],
      progress: moment - index,
      camera: this.camera,
      places: this.camera.places,
      em: this.systems.em,
    };
  }

  #fit() {
    this.camera.measure();
    this.groundBrush.fit(this.camera);
    this.brush.fit(this.camera);
    this.systems.fit(this.camera);
    this.provinces = provincesOf(this.camera);
    this.#drawAfresh();
  }
}
