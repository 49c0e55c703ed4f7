// Making elements and words. All content goes in as text, so a label can never become markup.
/* exported byId, add, write, reserveHeight, fromTemplate, counted, sentence, fromTo, routeOf */

/** Finds the marks that stand for pegs in a text. */
const MARK = new RegExp(`(${data.marks.join("|")})`, "g");

/** @type {(text: string) => string} Plain text, with each peg's label in place of its mark. */
const withLabels = (text) => text.replace(MARK, (mark) => data.labels[data.marks.indexOf(mark)]);

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function byId(id, type) {
  const element = document.getElementById(id);
  if (element instanceof type) return element;
  throw new Error(`the page lacks #${id}`);
}

/**
 * Appends a new element. Each peg in its text becomes a label in the peg's colour, isolated so
 * that right-to-left letters cannot reorder what stands around it.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {Element} parent
 * @param {K} tag
 * @returns {HTMLElementTagNameMap[K]}
 */
function add(parent, tag, classes = "", text = "") {
  const element = parent.appendChild(document.createElement(tag));
  element.className = classes;
  for (const piece of text.split(MARK)) {
    const peg = data.marks.indexOf(piece);
    if (peg >= 0) add(element, "bdi", `label peg${peg}`).append(data.labels[peg]);
    else if (piece) element.append(piece);
  }
  return element;
}

/** @type {WeakMap<Element, string>} What `write` last put in each element. */
const written = new WeakMap();

/**
 * Makes `row` the element's content, unless it already is. Most of the page stays the same from
 * step to step, and leaving that alone keeps it fast enough for sixty steps a second.
 * @type {(element: Element, ...row: Row) => void}
 */
function write(element, ...row) {
  if (written.get(element) === String(row)) return;
  written.set(element, String(row));
  element.replaceChildren();
  for (const cell of row) {
    const [text, classes] = typeof cell === "string" ? [cell, ""] : cell;
    if (text) add(element, "span", classes, text);
  }
}

/**
 * Makes an element tall enough for each of the rows that it will show, so that nothing around it
 * moves from step to step. There may be thousands, so only the longest few are tried.
 * @type {(element: HTMLElement, rows: Row[]) => void}
 */
function reserveHeight(element, rows) {
  const rowsByText = new Map(rows.map((row) => [withLabels(String(row)), row]));
  const longest = [...rowsByText].sort(([one], [other]) => other.length - one.length).slice(0, 12);
  element.style.minHeight = "";
  const heights = longest.map(([, row]) => {
    write(element, ...row);
    return element.getBoundingClientRect().height;
  });
  element.style.minHeight = `${Math.max(...heights)}px`;
}

/** @type {(parent: Element, id: string) => Element} Appends a copy of a template's element. */
function fromTemplate(parent, id) {
  const [original] = byId(id, HTMLTemplateElement).content.children;
  return parent.appendChild(document.importNode(original, true));
}

/** @type {(number: number, noun: string) => string} */
const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** @type {(words: string) => string} */
const sentence = (words) => `${words.charAt(0).toUpperCase()}${words.slice(1)}. `;

/** @type {(source: number, target: number) => string} */
const fromTo = (source, target) => `from peg ${data.marks[source]} to peg ${data.marks[target]}`;

/** @type {(tower: Tower) => string} */
const routeOf = ({ source, target }) => `${data.marks[source]} → ${data.marks[target]}`;
