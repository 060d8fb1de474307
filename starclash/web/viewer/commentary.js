// The cycle in words: the briefing, what happened, the review's verdict, and the opponents' notes.

import { byId, colourOf, element, sidesOf } from "./dom.js";

const ABOUT = "Each side builds units at its star systems, and sends them to take the other’s. Press play to watch.";

export function showCommentary(player) {
  const { film, frame, index } = player;
  const news = index === 0 ? opening(film) : happenings(film, frame);
  byId("commentary").replaceChildren(news, ...storyOf(player), ...judgementOf(player), ...notesOf(player));
  byId("traffic").hidden = frame.traffic.length === 0;
  byId("traffic").lastElementChild.replaceChildren(...newsItems(film, frame.traffic));
  announce(player);
}

function opening(film) {
  const texts = [...(film.briefing || ABOUT).split("\n\n"), film.goal].filter(Boolean);
  return part(film.briefing ? "Briefing" : "The start", "", ...paragraphs(texts));
}

function happenings(film, { cycle, headlines }) {
  const news = element("ul", "news", ...newsItems(film, headlines));
  const quiet = element("p", "faint", "No battle, and no system changed hands.");
  return part(`As cycle ${cycle} begins`, "", headlines.length ? news : quiet);
}

function newsItems(film, sentences) {
  return sentences.map(({ side, text }) => element("li", side === null ? "battle" : colourOf(film, side), text));
}

/** The story stands at both ends of the game. */
function storyOf({ film: { review, names }, index, last }) {
  const isDue = review && (index === 0 || index === last);
  return isDue ? [part(`The story, for ${names[review.side]}`, "", ...paragraphs(review.story))] : [];
}

function judgementOf({ film: { review, names }, index }) {
  const judgement = review?.cycles[index];
  if (!judgement) {
    return [];
  }
  const { mark, sentences, given, better } = judgement;
  const key = [element("span", "given", "Ordered"), element("span", "better", "Better")];
  const arrows = given.length || better.length ? element("p", "arrows", ...key) : null;
  const section = part(`Review, for ${names[review.side]}`, toneOf(mark), ...paragraphs(sentences), arrows);
  section.dataset.mark = mark;
  return [section];
}

/** Of a review's mark. */
export function toneOf(mark) {
  return mark.startsWith("?") ? "fault" : ({ "!": "praise" }[mark] ?? "remark");
}

/** Orders and keys stand between backticks. */
function paragraphs(texts) {
  const marked = (text) => text.split("`").map((piece, place) => (place % 2 ? element("code", "", piece) : piece));
  return texts.map((text) => element("p", "", ...marked(text)));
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
    const verdict = film.review?.cycles[index]?.sentences.slice(0, 1) ?? [];
    const ending = index === last ? [film.ending] : [];
    byId("announcer").textContent = [`Cycle ${frame.cycle}.`, ...headlines, ...verdict, ...ending].join(" ");
  }
}
