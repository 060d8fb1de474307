// The fleets' labels, such as ➤12▪▪, or ➤12? for a guess.

import { byId, colourOf, element, plural } from "./dom.js";

const MOST_PIPS = 5;

export class FleetLabels {
  #labels = new Map(); // by the fleet's key

  constructor(film, figures) {
    this.film = film;
    this.figures = figures;
  }

  show(fleets) {
    const keys = new Set(fleets.map((fleet) => fleet.key));
    for (const [key, label] of this.#labels) {
      if (!keys.has(key)) {
        label.remove();
        this.#labels.delete(key);
      }
    }
    for (const fleet of fleets) {
      const label = this.#labels.get(fleet.key) ?? this.#add(fleet.key);
      const state = [fleet.cycle, fleet.isMinor].join();
      if (label.dataset.state !== state) {
        label.dataset.state = state;
        this.#write(label, fleet);
      }
      label.style.translate = `${fleet.spot.x}px ${fleet.spot.y}px`;
      label.style.opacity = fleet.opacity;
      label.firstChild.style.rotate = `${fleet.angle}rad`;
    }
  }

  #add(key) {
    const label = byId("fleets").appendChild(element("div", ""));
    this.#labels.set(key, label);
    return label;
  }

  #write(label, fleet) {
    label.className = `fleet ${colourOf(this.film, fleet.side)}`;
    label.classList.toggle("guess", fleet.isGuess);
    label.classList.toggle("wayless", fleet.ways.length === 0 && !fleet.isMinor);
    label.classList.toggle("minor", Boolean(fleet.isMinor));
    label.replaceChildren(element("i", ""), ...(fleet.isMinor ? [] : wordsFor(fleet)));
    this.figures.attach(label, { fleet: fleet.key, ...figuresOfFleet(this.film, fleet) });
  }
}

function wordsFor({ units, isGuess, ways, cycle }) {
  if (isGuess) {
    return [ways.length ? `${units}?` : `sent ${units}`];
  }
  const cycles = ways[0].arrives - cycle;
  return [units, cycles <= MOST_PIPS ? element("span", "pips", "■".repeat(cycles)) : ` in ${cycles}`];
}

function figuresOfFleet({ names, stars }, { side, units, source, departed, ways, isGuess }) {
  const when = (system, cycle) => `${stars[system].name}, in cycle ${cycle}`;
  const lands = isGuess ? "Likely to land at" : "Lands at";
  const landings = ways.map(({ destination, arrives }, rank) => [rank ? "Or at" : lands, when(destination, arrives)]);
  const rows = [["Left", when(source, departed)], ...(landings.length ? landings : [["Lands at", "a secret place"]])];
  return { heading: `${plural(units, "unit")} of ${names[side]}`, rows };
}
