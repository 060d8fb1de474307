// The buttons, the switches, the slider and the keys.

import { byId, colourOf, element, sidesOf } from "./dom.js";
import { clamp } from "./geometry.js";

const KEY_TURNS = { ArrowLeft: [-30, 0], ArrowRight: [30, 0], ArrowUp: [0, -30], ArrowDown: [0, 30] }; // as if dragged

export function connectControls(player, camera) {
  const { frames } = player.film;
  const slider = Object.assign(byId("slider"), { min: frames[0].cycle, max: frames.at(-1).cycle });
  slider.oninput = () => player.jumpTo(slider.value - slider.min);
  byId("back").onclick = () => player.stepBack();
  byId("play").onclick = () => player.playOrPause();
  byId("on").onclick = () => player.stepOn();
  byId("speed").onchange = () => changeSpeed(player, 0);
  byId("dimensions").onchange = (event) => camera.showTank(event.target.value === "tank");
  byId("viewpoints").hidden = !player.isOpen;
  byId("viewpoints").append(...viewpointsOf(player).map((viewpoint) => viewpointChoice(player, viewpoint)));
  document.onkeydown = (event) => {
    const action = actionFor(event, player, camera);
    if (action) {
      event.preventDefault();
      action();
    }
  };
}

export function showControls(player) {
  const slider = byId("slider");
  slider.value = player.frame.cycle;
  slider.setAttribute("aria-valuetext", `Cycle ${player.frame.cycle} of ${slider.max}`);
  byId("play").setAttribute("aria-label", player.isPlaying ? "Pause" : "Play");
  byId("play").classList.toggle("playing", player.isPlaying);
  byId("viewpoints").elements[viewpointsOf(player).indexOf(player.viewpoint)].checked = true;
}

function viewpointsOf(player) {
  return [null, ...sidesOf(player.film)];
}

function viewpointChoice(player, viewpoint) {
  const radio = Object.assign(element("input", ""), { type: "radio", name: "viewpoint" });
  radio.onchange = () => player.seeFrom(viewpoint);
  const words = viewpoint === null ? "No fog" : player.film.names[viewpoint];
  return element("label", colourOf(player.film, viewpoint), radio, element("span", "", words));
}

function changeSpeed(player, steps) {
  const speeds = byId("speed");
  speeds.selectedIndex = clamp(speeds.selectedIndex + steps, 0, speeds.length - 1);
  player.speed = Number(speeds.value);
}

function chooseNext(choices) {
  const radios = [...choices.elements];
  radios[(radios.findIndex((radio) => radio.checked) + 1) % radios.length].click();
}

function actionFor(event, player, camera) {
  if (event.ctrlKey || event.metaKey || event.altKey || isForTheControl(event)) {
    return null;
  }
  if (event.shiftKey && event.key in KEY_TURNS) {
    return () => camera.drag(...KEY_TURNS[event.key]);
  }
  const actions = {
    " ": () => player.playOrPause(),
    "arrowleft": () => player.stepBack(),
    "arrowright": () => player.stepOn(),
    ",": () => player.stepBack(),
    ".": () => player.stepOn(),
    "home": () => player.jumpTo(0),
    "end": () => player.jumpTo(player.last),
    "-": () => changeSpeed(player, -1),
    "+": () => changeSpeed(player, 1),
    "=": () => changeSpeed(player, 1),
    "v": () => chooseNext(byId("viewpoints")),
    "3": () => chooseNext(byId("dimensions")),
  };
  return actions[event.key.toLowerCase()];
}

/** Whether the control that has the focus has its own use for the key. Switches keep only the up and down arrows. */
function isForTheControl({ key, target, shiftKey }) {
  if (key === " ") {
    return target.matches("button, select, summary");
  }
  return key.startsWith("Arrow") && !shiftKey && target.id === "slider";
}
