// Each system's plate, with its name and its owner's units, and the caption beneath.

import { byId, colourOf, element } from "./dom.js";
import { clamp } from "./geometry.js";
import { DECIDED, LANDED } from "./player.js";

const HEART = "♥\uFE0E"; // as a sign, and not an emoji
const HOUSE = "⌂";
const LONGEST_NAME = 10; // characters, as the style sheet clips it
const NAMED_COLUMNS = 18;
const NAMED_EMS = 9;

export class SystemLabels {
  #state = "";

  constructor(film, figures) {
    this.film = film;
    this.figures = figures;
    this.labels = film.stars.map(() => byId("systems").appendChild(element("div", "system")));
  }

  /** The layout keeps two rows for each system. Names are shown whole if its columns are wide enough too. */
  fit({ stage, cell, isWide }) {
    this.em = clamp(0.78 * cell.height, 11.5, 24);
    this.hasNames = isWide && NAMED_COLUMNS * cell.width > NAMED_EMS * this.em;
    stage.style.fontSize = `${this.em}px`;
    this.#state = "";
  }

  /** The room that each label keeps, whatever its figures come to. */
  boxes({ places }) {
    return places.map(({ x, y }, system) => {
      const letters = this.hasNames ? Math.min(this.film.stars[system].name.length, LONGEST_NAME) : 1;
      const ems = 3 + 0.55 * letters + (this.film.homes.includes(system) ? 1 : 0);
      return { x, y: y + 0.55 * this.em, width: ems * this.em, height: 2.8 * this.em };
    });
  }

  show(scene) {
    const { index, progress, viewpoint, places } = scene;
    const state = [index, viewpoint, progress > 0, progress >= LANDED, progress >= DECIDED].join();
    this.labels.forEach((label, system) => {
      if (state !== this.#state) {
        this.#write(label, system, scene);
      }
      const { x, y, scale } = places[system];
      Object.assign(label.style, { translate: `${x}px ${y}px`, scale, zIndex: Math.round(100 * scale) });
    });
    this.#state = state;
  }

  #write(label, system, scene) {
    const { film } = this;
    const { name, letter } = film.stars[system];
    const badge = badgeOf(system, scene);
    const sign = system === film.homes[scene.viewpoint ?? film.player] ? HEART : HOUSE;
    const plate = element(
      "span",
      `plate ${colourOf(film, badge.owner)}`,
      badge.isInDanger ? element("span", "alarm", "!") : null,
      film.homes.includes(system) ? element("span", "", sign) : null,
      element("bdi", "", this.hasNames ? name : letter),
      badge.owner === null ? null : element("b", "", badge.units[badge.owner]),
    );
    label.classList.toggle("embattled", Boolean(badge.battle));
    label.replaceChildren(plate, captionOf(film, badge));
    this.figures.attach(label, { system, ...figuresOfSystem(film, system, badge) });
  }
}

/** What a system shows: as fleets leave it, as a battle begins there, and when the cycle is decided. */
function badgeOf(system, { film, frame, next, progress, viewpoint }) {
  const shown = progress < DECIDED ? frame : next;
  const { owner, builds, units, marks } = shown.systems[system];
  const badge = {
    owner,
    units,
    builds: builds ?? (viewpoint === null ? film.stars[system].builds : null),
    mark: marks[viewpoint ?? owner ?? 0],
    battle: shown.battles.find((battle) => battle.system === system),
    isInDanger: shown.secrets[viewpoint]?.staff?.inDanger.includes(system),
  };
  if (progress === 0 || progress >= DECIDED) {
    return badge;
  }
  const battle = next.battles.find((each) => each.system === system);
  const left = (side) => next.departures.find((each) => each.system === system && each.side === side)?.units ?? 0;
  const staying = units.map((count, side) => count - left(side));
  return { ...badge, mark: "", battle: null, units: battle && progress >= LANDED ? battle.strengths : staying };
}

function captionOf(film, { owner, builds, units, mark }) {
  const rivals = [0, 1]
    .filter((side) => side !== owner && units[side] > 0)
    .map((side) => element("span", `rivals ${colourOf(film, side)}`, `×${units[side]}`));
  const word = mark && rivals.length === 0 ? element("em", "", mark) : null;
  return element("span", `caption ${colourOf(film, owner)}`, builds === null ? null : `+${builds}`, ...rivals, word);
}

function figuresOfSystem({ names, stars, homes }, system, { owner, builds, units, battle, isInDanger }) {
  const rows = [["Held by", owner === null ? "nobody: unexplored" : names[owner]]];
  if (homes.includes(system)) {
    rows.push(["Home of", names[homes.indexOf(system)]]);
  }
  rows.push(["Builds", builds === null ? "unknown" : `${builds} a cycle`]);
  for (const side of [0, 1]) {
    if (units[side] || side === owner || battle) {
      const losses = battle ? `, after losing ${battle.losses[side]}` : "";
      rows.push([`Units of ${names[side]}`, `${units[side]}${losses}`]);
    }
  }
  if (isInDanger) {
    rows.push(["The staff says", "in danger"]);
  }
  return { heading: stars[system].name, rows };
}
