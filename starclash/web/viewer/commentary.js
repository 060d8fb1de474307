// The cycle in words: the briefing, what happened, the review's verdict, and the opponents' notes.

import { byId, colourOf, element, sidesOf } from "./dom.js";

const ABOUT = "Each side builds units at its star systems, and sends them to take the other’s. Press play to watch.";

export function showCommentary(player) {
  const { film, frame, index } = player;
  const parts = [index === 0 ? opening(film) : happenings(film, frame), ...reviewOf(player), ...notesOf(player)];
  byId("commentary").replaceChildren(...parts);
  byId("traffic").hidden = frame.traffic.length === 0;
  byId("traffic").lastElementChild.replaceChildren(...newsItems(film, frame.traffic));
  announce(player);
}

function opening(film) {
  const paragraphs = [...(film.briefing || ABOUT).split("\n\n"), film.goal].filter(Boolean);
  return part(film.briefing ? "Briefing" : "The start", "", ...paragraphs.map((text) => element("p", "", text)));
}

function happenings(film, { cycle, headlines }) {
  const news = element("ul", "news", ...newsItems(film, headlines));
  const quiet = element("p", "faint", "No battle, and no system changed hands.");
  return part(`As cycle ${cycle} begins`, "", headlines.length ? news : quiet);
}

function newsItems(film, sentences) {
  return sentences.map(({ side, text }) => element("li", side === null ? "battle" : colourOf(film, side), text));
}

function reviewOf({ film, index, last }) {
  const { review } = film;
  if (!review) {
    return [];
  }
  const heading = `Review for ${film.names[review.side]}`;
  const paragraphs = (sentences) => sentences.map((text) => element("p", "", text));
  const story = index === 0 || index === last ? [part(heading, "review", ...paragraphs(review.story))] : [];
  if (index === last) {
    return story;
  }
  const { mark, sentences, better, given } = review.cycles[index];
  const arrows = element("p", "arrows", element("span", "given", "As ordered"), element("span", "better", "Better"));
  const shown = better.length || given.length ? arrows : null;
  return [...story, part(`${mark} The orders`, mark ? "review verdict" : "review", ...paragraphs(sentences), shown)];
}

function notesOf({ film, frame, viewpoint }) {
  const seen = viewpoint === null ? sidesOf(film) : [viewpoint];
  return seen
    .filter((side) => frame.secrets[side]?.notes)
    .map((side) => {
      const notes = element("pre", "", frame.secrets[side].notes);
      return part(`Notes of ${film.names[side]}`, `notes ${colourOf(film, side)}`, notes);
    });
}

function part(heading, className, ...content) {
  return element("section", className, element("h2", "", heading), ...content);
}

/** For a screen reader, which could not keep up while the game plays. */
function announce({ film, frame, index, last, time, goal }) {
  if (time === goal) {
    const headlines = frame.headlines.map(({ text }) => text);
    const ending = index === last ? [film.ending] : [];
    byId("announcer").textContent = [`Cycle ${frame.cycle}.`, ...headlines, ...ending].join(" ");
  }
}
