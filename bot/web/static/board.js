// The server's picture, with a real button on each cell: touch, drag or keyboard.

import { DOUBLE_TAP, fill, h, iconButton } from "./dom.js";
import { drag } from "./dragging.js";
import { isCell, Picking } from "./picking.js";
import { say, session } from "./server.js";

const FINGER = 44; // pixels across that a cell has when zoomed
const TOO_SMALL = 24; // below this, choosing a piece zooms in on it
const CROWD = 20; // more destinations than this are marked lightly
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Board {
  #cells = new Map();
  #frame = null;
  #icons = {};
  #zoomed = null; // "asked" or "by itself"
  #dragged = false; // so the click that ends it is not a choice
  #lastTap = {};

  /**
   * `listener.touched` comes before each step, `stepped` after it, and `chose` with a move.
   * `missed` hears of steps that lead to no move.
   */
  constructor(listener) {
    this.listener = listener;
    this.picking = new Picking();
    this.picture = h("img", { draggable: "false" });
    this.sheet = h("div.sheet", { role: "group", "aria-label": say("board") }, this.picture);
    this.window = h("div.window", {}, this.sheet);
    this.zoomButton = iconButton("zoom", say("zoom"), () => this.#zoom(!this.#zoomed && "asked"));
    const hint = h("span", { id: "selectable", hidden: true }, say("selectable"));
    this.box = h("div.board", {}, this.window, hint);
    this.element = h("div.stage", {}, this.box);
    this.palette = h("div.palette");
    this.sheet.addEventListener("keydown", (event) => this.#onKey(event));
    new ResizeObserver(() => this.#zoom(this.#zoomed)).observe(this.box);
  }

  show(frame, choices, icons) {
    const changed = frame !== this.#frame;
    [this.#frame, this.#icons] = [frame, icons];
    if (changed) this.#lay(frame);
    if (choices !== this.picking.choices && (choices || this.picking.choices.length)) {
      this.picking = new Picking(choices);
    }
    this.#mark();
  }

  letGo() {
    this.picking.clear();
    this.#mark();
    this.listener.stepped();
  }

  #lay({ picture, alt, width, height, pitch, cells }) {
    Object.assign(this.picture, { src: picture, alt });
    this.element.style.setProperty("--ratio", width / height);
    this.sheet.style.setProperty("--cell", `${(100 * pitch) / width}%`);
    for (const [name, x, y, label] of cells) {
      const cell = this.#cells.get(name) ?? this.#addCell(name, x, y);
      Object.assign(cell.element.style, {
        left: `${(100 * x) / width}%`,
        top: `${(100 * y) / height}%`,
      });
      cell.empty = label === say("empty");
      cell.element.setAttribute("aria-label", `${name}, ${label}`);
    }
    this.#zoom(this.#zoomed);
  }

  #addCell(name, x, y) {
    const element = h("button.cell", {
      "data-cell": name,
      tabindex: this.#cells.size ? -1 : 0,
      onclick: (event) => this.#onClick(name, event),
      onpointerdown: (event) => this.#onPress(name, event),
      onfocus: () => this.#cells.forEach((c) => (c.element.tabIndex = c === cell ? 0 : -1)),
    });
    const cell = { name, x, y, element };
    this.#cells.set(name, cell);
    this.sheet.append(element);
    return cell;
  }

  #mark() {
    const { path, next, words, early, hits, firsts } = this.picking;
    const chosen = [...path, early];
    this.sheet.classList.toggle("crowded", next.size > CROWD);
    for (const { name, element } of this.#cells.values()) {
      element.classList.toggle("source", firsts.has(name));
      element.classList.toggle("ready", next.has(name) && !path.length);
      element.classList.toggle("target", next.has(name) && path.length > 0);
      element.classList.toggle("hit", hits.includes(name));
      element.setAttribute("aria-pressed", chosen.includes(name));
      element.setAttribute("aria-describedby", next.has(name) ? "selectable" : "");
    }
    const possible = early ? this.picking.wordsFor(early) : words;
    const tiles = Object.keys(this.#icons).map((word) =>
      h(
        "button.word",
        {
          "aria-pressed": String(path[0] === word),
          disabled: !possible.includes(word),
          onclick: (event) => (event.detail && this.#dragged) || this.#take(word),
          onpointerdown: (event) => this.#onPress(word, event),
        },
        h("img", { src: this.#icons[word], alt: "", draggable: "false" }),
        session.words[`word-${word}`],
      ),
    );
    if (this.palette.children.length !== tiles.length) fill(this.palette, tiles);
    tiles.forEach((tile, n) => {
      const { ariaPressed, disabled } = tile;
      Object.assign(this.palette.children[n], { ariaPressed, disabled });
    });
  }

  #take(step) {
    this.listener.touched(step);
    if (this.picking.misses(step)) this.listener.missed([...this.picking.path, step]);
    const move = this.picking.take(step);
    this.#mark();
    if (move) {
      if (this.#zoomed === "by itself") this.#zoom(null);
      this.listener.chose(move);
    } else this.listener.stepped();
  }

  #onClick(name, event) {
    const [byPointer, zoomed] = [event.detail > 0, this.#zoomed];
    if (byPointer && (this.#dragged || this.#isSecondTap(name, event))) return;
    this.#take(byPointer ? this.#meant(name, event) : name);
    const [first] = this.picking.path;
    if (byPointer && this.#cells.has(first) && !this.#zoomed && this.#size < TOO_SMALL) {
      this.#zoom("by itself", this.#cells.get(first));
    }
    const { clientX: x, clientY: y } = event;
    this.#lastTap = { name, x, y, at: performance.now(), shifted: zoomed !== this.#zoomed };
  }

  /** If the first tap made the board zoom, the second lands on some other cell. */
  #isSecondTap(name, { clientX, clientY }) {
    const { x, y, at, shifted } = this.#lastTap;
    const near = shifted && Math.hypot(clientX - x, clientY - y) < 0.75 * FINGER;
    return performance.now() - at < DOUBLE_TAP && (near || name === this.#lastTap.name);
  }

  /** A finger that just misses a piece means that piece. Never so for where it goes, or on another piece. */
  #meant(name, { clientX, clientY }) {
    const { path, firsts, words } = this.picking;
    if (path.length || words.length || firsts.has(name) || !this.#cells.get(name).empty)
      return name;
    const distance = (cell) => {
      const box = this.#cells.get(cell).element.getBoundingClientRect();
      return Math.hypot(box.x + box.width / 2 - clientX, box.y + box.height / 2 - clientY);
    };
    const [nearest] = [...firsts].sort((a, b) => distance(a) - distance(b));
    return nearest && distance(nearest) < FINGER / 2 ? nearest : name;
  }

  #onPress(step, start) {
    if (!start.isPrimary || start.button) return;
    this.#dragged = false;
    const picking = this.picking;
    if (!picking.firsts.has(step)) return;
    const lift = () => {
      if (picking === this.picking && picking.path[0] !== step) {
        picking.clear();
        this.#take(step);
      }
      return this.#ghost(step);
    };
    drag(start, lift, (element) => {
      const target = element?.dataset.cell;
      this.#dragged = true;
      // The game may have moved on under the finger.
      if (picking === this.picking && picking.next.has(target)) this.#take(target);
      else this.letGo();
    });
  }

  /** What follows the finger: a word's icon, or the cell cut out of the picture. */
  #ghost(step) {
    const ghost = h("div.ghost");
    const size = Math.max(1.2 * this.#size, FINGER);
    ghost.style.width = `${size}px`;
    if (isCell(step)) {
      const [{ x, y }, scale] = [this.#cells.get(step), size / this.#frame.pitch];
      ghost.style.backgroundImage = `url(${this.#frame.picture})`;
      ghost.style.backgroundSize = `${this.#frame.width * scale}px`;
      ghost.style.backgroundPosition = `${size / 2 - x * scale}px ${size * 0.577 - y * scale}px`;
    } else ghost.style.backgroundImage = `url(${this.#icons[step]})`;
    return ghost;
  }

  #onKey(event) {
    const from = this.#cells.get(event.target.dataset.cell);
    if (!from || !(event.key in ARROWS)) return;
    const [dx, dy] = ARROWS[event.key];
    // Rows are staggered, so going up or down leans towards the middle, and never drifts away.
    const cost = ({ x, y }) =>
      Math.hypot(x - from.x, y - from.y) + Math.abs(x - this.#frame.width / 2) / 1000;
    const ahead = [...this.#cells.values()].filter(({ x, y }) =>
      dx ? y === from.y && (x - from.x) * dx > 0 : (y - from.y) * dy > 0,
    );
    ahead.sort((a, b) => cost(a) - cost(b))[0]?.element.focus();
    event.preventDefault();
    event.stopPropagation();
  }

  /** A cell's width on screen when not zoomed. */
  get #size() {
    return (this.box.clientWidth * this.#frame.pitch) / this.#frame.width;
  }

  #zoom(how, around = null) {
    if (!this.#frame || !this.#size) return;
    const factor = FINGER / this.#size;
    const [was, view] = [this.#zoomed, this.window];
    this.#zoomed = factor > 1.1 && how ? how : null;
    this.zoomButton.hidden = factor <= 1.1;
    this.zoomButton.setAttribute("aria-pressed", Boolean(this.#zoomed));
    this.sheet.style.width = this.#zoomed ? `${100 * factor}%` : "";
    if (this.#zoomed && !was) {
      const { width, height } = this.#frame;
      const { x, y } = around ??
        this.#cells.get(this.picking.path[0]) ?? { x: width / 2, y: height / 2 };
      // A piece stays under the finger that chose it, with room around it to see where it can go.
      const place = (at, length) => Math.min(Math.max(at, 2.6 * FINGER), length - 2.6 * FINGER);
      const scale = view.clientWidth / width;
      view.scrollTo(
        x * scale * factor - place(x * scale, view.clientWidth),
        y * scale * factor - place(y * scale, view.clientHeight),
      );
    }
  }
}
