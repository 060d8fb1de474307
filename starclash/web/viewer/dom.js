// Making elements. A string among the children is always text, and never markup.

export function byId(id) {
  return document.getElementById(id);
}

export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children.filter((child) => child !== null));
  return made;
}

export function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    made.setAttribute(name, value);
  }
  made.append(...children);
  return made;
}

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** A side keeps its colour from every point of view. */
export function colourOf(film, side) {
  if (side === null) {
    return "nobody";
  }
  return side === film.player ? "blue" : "amber";
}

/** Blue first. */
export function sidesOf(film) {
  return [film.player, 1 - film.player];
}

export function plural(count, noun) {
  return count === 1 ? `1 ${noun}` : `${count} ${noun}s`;
}
