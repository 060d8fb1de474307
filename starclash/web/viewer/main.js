// Unpacks the film, and keeps each part of the page up with the player.

import { Chart } from "./chart.js";
import { showCommentary } from "./commentary.js";
import { connectControls, showControls } from "./controls.js";
import { byId } from "./dom.js";
import { Graphs } from "./graphs.js";
import { followLinks, showInLink } from "./link.js";
import { Player } from "./player.js";
import { showScore } from "./score.js";

export async function start(markup) {
  const film = await unpacked(byId("film").textContent);
  document.body.insertAdjacentHTML("afterbegin", markup);
  byId("title").textContent = film.title || film.names.join(" v ");
  linkToStandings(byId("film").dataset.standings);

  const player = new Player(film);
  const chart = new Chart(player);
  const graphs = new Graphs(player);
  connectControls(player, chart.camera);

  player.addEventListener("move", () => {
    chart.draw();
    graphs.showTime();
  });
  player.addEventListener("change", () => {
    showScore(player);
    showControls(player);
    showCommentary(player);
    graphs.showFigures();
    showInLink(player);
  });
  followLinks(player);
}

function unpacked(base64) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

function linkToStandings(address) {
  if (address) {
    Object.assign(byId("standings"), { href: address, hidden: false });
  }
}
