// The chart: a painted sky, under labels that can be pointed at.

import { paintBattles, paintTraffic } from "./battles.js";
import { Brush } from "./brush.js";
import { Camera } from "./camera.js";
import { byId } from "./dom.js";
import { Figures } from "./figures.js";
import { FleetLabels } from "./fleet_labels.js";
import { fleetsOnTheMove } from "./fleets.js";
import { paintAdvice, paintRoads } from "./roads.js";
import { paintStars, paintTank } from "./sky.js";
import { SystemLabels } from "./system_labels.js";
import { paintTerritory, provincesOf } from "./territory.js";

export class Chart {
  constructor(player) {
    const stage = byId("stage");
    this.player = player;
    this.camera = new Camera(player.film, stage);
    this.brush = new Brush(byId("sky"), player.film);
    this.figures = new Figures(stage, () => this.draw());
    this.systems = new SystemLabels(player.film, this.figures);
    this.fleets = new FleetLabels(player.film, this.figures);
    this.#fit();
    this.camera.addEventListener("move", () => this.draw());
    new ResizeObserver(() => this.#fit()).observe(stage);
    matchMedia("(prefers-color-scheme: dark)").onchange = () => this.#fit();
  }

  draw() {
    const { brush, camera } = this;
    const scene = this.#scene();
    const fleets = fleetsOnTheMove(scene, this.systems.boxes(scene));
    brush.clear();
    paintStars(brush, camera);
    paintTerritory(brush, scene, this.provinces);
    paintTank(brush, scene);
    paintRoads(brush, scene, fleets, this.figures.subject);
    paintTraffic(brush, scene);
    paintBattles(brush, scene);
    paintAdvice(brush, scene);
    this.systems.show(scene);
    this.fleets.show(fleets);
    this.figures.show();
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
    this.brush.fit(this.camera);
    this.systems.fit(this.camera);
    this.provinces = provincesOf(this.camera);
    this.draw();
  }
}
