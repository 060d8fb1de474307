// The graphs under the slider. Each is drawn once, and pointing at one moves the player.

import { toneOf } from "./commentary.js";
import { byId, element, shape, sidesOf } from "./dom.js";
import { shareOf } from "./geometry.js";

const HEIGHT = 100;

export class Graphs {
  constructor(player) {
    const { film } = player;
    const both = (figure) => sidesOf(film).map((side) => film.frames.map((frame) => frame.forces[side][figure]));
    this.player = player;
    this.playheads = [];
    this.legends = [];
    this.#add("Strength", both("units"), strengthShapes(both("units")));
    this.#add("Systems", both("systems"), systemShapes(both("systems"), film.stars.length));
    if (film.review) {
      this.#addChances(film);
    }
  }

  showTime() {
    for (const playhead of this.playheads) {
      playhead.style.left = this.#across(this.player.moment);
    }
  }

  showFigures() {
    byId("slider").style.setProperty("--played", this.#across(this.player.index));
    for (const { figure, values } of this.legends) {
      figure.textContent = values[this.player.index];
    }
  }

  #addChances(film) {
    const { side, chances, cycles } = film.review;
    const blue = chances.map((chance) => (side === film.player ? chance : 1 - chance));
    const percents = blue.map((chance) => Math.round(100 * chance));
    const figures = [percents.map((percent) => `${percent}%`), percents.map((percent) => `${100 - percent}%`)];
    const plot = this.#add("Chance", figures, chanceShapes(blue));
    cycles.forEach(({ mark, headline }, index) => {
      if (toneOf(mark) !== "remark") {
        const button = element("button", `mark ${toneOf(mark)}`, mark);
        button.setAttribute("aria-label", `Cycle ${film.frames[index].cycle}: ${headline}`);
        button.style.left = this.#across(index);
        button.onclick = () => this.player.jumpTo(index);
        plot.append(button);
      }
    });
  }

  #add(name, series, shapes) {
    const figures = ["blue", "amber"].map((colour) => element("b", colour));
    this.legends.push(...figures.map((figure, place) => ({ figure, values: series[place] })));
    const course = sidesOf(this.player.film).map(
      (side, place) => `${this.player.film.names[side]} from ${series[place][0]} to ${series[place].at(-1)}`,
    );
    const box = { viewBox: `0 0 ${this.player.last || 1} ${HEIGHT}`, preserveAspectRatio: "none" };
    const picture = shape("svg", { ...box, "role": "img", "aria-label": `${name}: ${course.join(", ")}` }, ...shapes);
    picture.onpointerdown = picture.onpointermove = (event) => this.#seek(event, picture);
    this.playheads.push(element("i", "playhead"));
    const plot = element("div", "plot", picture, this.playheads.at(-1));
    byId("graphs").append(element("div", "graph", element("p", "", element("span", "", name), ...figures), plot));
    return plot;
  }

  #across(time) {
    return `${(100 * time) / (this.player.last || 1)}%`;
  }

  #seek(event, picture) {
    if (event.buttons) {
      const { left, right } = picture.getBoundingClientRect();
      this.player.jumpTo(Math.round(shareOf(event.clientX, left, right) * this.player.last));
    }
  }
}

/** The lead is tinted. By square roots, or the winner's last cycles would flatten all that decided the game. */
function strengthShapes(series) {
  const most = 1.1 * series.flat().reduce((a, b) => Math.max(a, b), 1);
  const [blue, amber] = series.map((units) => units.map((count) => Math.sqrt(count / most)));
  const both = blue.map((share, index) => Math.min(share, amber[index]));
  const areas = [area("amber", amber, 0), area("blue", blue, 0), area("both", both, 0)];
  return [...areas, line("amber", amber), line("blue", blue)];
}

/** Blue's grow from below and amber's from above. Between them are the unexplored. */
function systemShapes(series, all) {
  const [blue, amber] = [series[0].map((count) => count / all), series[1].map((count) => 1 - count / all)];
  return [area("amber", amber, 1), area("blue", blue, 0), line("amber", amber), line("blue", blue)];
}

function chanceShapes(blue) {
  return [area("amber", blue, 1), area("blue", blue, 0), line("even", blue.map(() => 0.5)), line("blue", blue)];
}

/** Its points are shares of the height. */
function line(colour, shares) {
  return shape("path", { class: `line ${colour}`, d: pathOf(shares) });
}

function area(colour, shares, base) {
  return shape("path", { class: `area ${colour}`, d: `${pathOf(shares)}V${HEIGHT * (1 - base)}H0Z` });
}

function pathOf(shares) {
  return `M${shares.map((share, index) => `${index} ${(HEIGHT * (1 - share)).toFixed(1)}`).join("L")}`;
}
