// Both sides' forces, the bar that weighs them, and the words that end the game.

import { byId, colourOf, element, sidesOf } from "./dom.js";

export function showScore({ film, frame, index, last }) {
  const [blue, amber] = sidesOf(film).map((side) => frame.forces[side].units);
  byId("forces").replaceChildren(...sidesOf(film).map((side) => forcesOf(film, frame, side)));
  byId("cycle").textContent = frame.cycle;
  byId("balance").style.width = `${blue + amber ? (100 * blue) / (blue + amber) : 50}%`;
  Object.assign(byId("banner"), { textContent: film.ending, hidden: index < last });
}

function forcesOf(film, frame, side) {
  const { units, flying, builds } = frame.forces[side];
  const wordy = (text) => element("span", "wordy", text);
  return element(
    "p",
    colourOf(film, side),
    element("bdi", "name", film.names[side]),
    element("b", "", units, element("span", "unseen", " units")),
    element("small", "", wordy(`${flying} in flight · `), `+${builds}`, wordy(" a cycle")),
  );
}
