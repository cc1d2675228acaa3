// Building the page. Text only ever becomes text nodes, so a name can never be markup.

export const DOUBLE_TAP = 450; // milliseconds, as in page.css

export function h(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name);
  element.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else if (value === true) element.setAttribute(key, "");
    else if (value !== false && value != null) element.setAttribute(key, value);
  }
  element.append(...present(children));
  return element;
}

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

export const button = (label, onclick, kind = "") => h(`button${kind}`, { onclick }, label);

/** Replace an element's children, unless they would look the same: that would lose the focus. */
export function fill(element, ...children) {
  const fresh = h("div", {}, ...children);
  if (fresh.innerHTML === element.innerHTML) return;
  const controls = () => [...element.querySelectorAll("button, a")];
  const focused = controls().indexOf(document.activeElement);
  element.replaceChildren(...fresh.childNodes);
  if (focused >= 0) (controls()[focused] ?? controls().at(-1))?.focus({ preventScroll: true });
}

/** Text in which no move is broken across lines at its hyphen. */
export const unbroken = (text) =>
  text
    .split(/([\p{L}\d]+(?:-[a-z]\d+)+)/u)
    .map((part, index) => (index % 2 ? h("span.unbroken", {}, part) : part));

/** The catalogues' own emphasis and code. */
export function rich(text) {
  return text.split(/(\*\*.+?\*\*|`.+?`)/).map((part, index) => {
    if (index % 2 === 0) return unbroken(part);
    const code = part[0] === "`";
    return h(code ? "code" : "b", {}, unbroken(code ? part.slice(1, -1) : part.slice(2, -2)));
  });
}

/** The catalogues' headings, lists and small print. */
export function prose(text) {
  const tags = { "##": "h2", "###": "h3", "-": "p.item", "-#": "p.muted" };
  return text
    .split("\n")
    .filter(Boolean)
    .map((line) => {
      const [, mark, rest] = line.match(/^(?:(#{2,3}|-#?) )?(.*)/);
      return h(tags[mark] ?? "p", {}, rich(rest));
    });
}

const ICONS = {
  first: "M6 5v14M18 5l-8 7 8 7",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  last: "M18 5v14M6 5l8 7-8 7",
  close: "M6 6l12 12M18 6L6 18",
  home: "M12 3l8 4.5v9L12 21l-8-4.5v-9z",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6",
  menu: "M4 7h16M4 12h16M4 17h16",
  analyse: "M5 19v-6M12 19V5M19 19v-9",
  zoom: "M10.5 17a6.5 6.5 0 100-13 6.5 6.5 0 000 13zM15.5 15.5L21 21M8 10.5h5M10.5 8v5",
};

export function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  return svg;
}

export const iconButton = (name, label, onclick) =>
  h("button.icon", { onclick, "aria-label": label, title: label }, icon(name));
