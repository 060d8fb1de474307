// The figures of whichever label is pointed at, touched or has the focus. A screen reader gets them as its name.

import { byId, element } from "./dom.js";
import { clamp } from "./geometry.js";

const GAP = 8; // pixels

export class Figures {
  #subjects = new WeakMap(); // by label
  #label = null;

  constructor(stage, redraw) {
    this.stage = stage;
    const choose = (target) => {
      const label = target?.closest(".system, .fleet") ?? null;
      if (label !== this.#label) {
        this.#label = label;
        redraw();
      }
    };
    stage.addEventListener("pointerover", (event) => choose(event.target));
    stage.addEventListener("focusin", (event) => choose(event.target));
    stage.addEventListener("mouseleave", () => choose(null));
    stage.addEventListener("focusout", (event) => event.target === this.#label && choose(null));
    addEventListener("keydown", (event) => event.key === "Escape" && choose(null));
  }

  /** It has a `heading` and `rows`, and names its `system` or its `fleet`. */
  get subject() {
    return this.#label?.isConnected ? this.#subjects.get(this.#label) : null;
  }

  attach(label, subject) {
    this.#subjects.set(label, subject);
    label.tabIndex = 0;
    label.setAttribute("role", "img");
    label.setAttribute("aria-label", [subject.heading, ...subject.rows.map((row) => row.join(" "))].join(". "));
  }

  show() {
    const { subject } = this;
    const card = byId("figures");
    card.hidden = !subject;
    if (subject) {
      const rows = subject.rows.flatMap(([name, value]) => [element("dt", "", name), element("dd", "", value)]);
      card.replaceChildren(element("b", "", subject.heading), element("dl", "", ...rows));
      this.#place(card);
    }
  }

  /** Above its label, or else below. */
  #place(card) {
    const [stage, label] = [this.stage.getBoundingClientRect(), this.#label.getBoundingClientRect()];
    const centred = label.left + label.width / 2 - stage.left - card.offsetWidth / 2;
    const above = label.top - stage.top - card.offsetHeight - GAP;
    card.style.left = `${clamp(centred, GAP, stage.width - card.offsetWidth - GAP)}px`;
    card.style.top = `${above >= GAP ? above : label.bottom - stage.top + GAP}px`;
  }
}
