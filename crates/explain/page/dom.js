// Making elements and words. All content goes in as text, so a label can never become markup.
/* exported byId, add, write, reserve, fromTemplate, counted, sentence, fromTo, wayOf */

/** Finds the pegs in a text. */
const MARK = new RegExp(`(${data.marks.join("|")})`, "g");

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

/** @type {WeakMap<Element, string>} */
const written = new WeakMap();

/**
 * Makes `row` the element's content. Most of the page stays the same from step to step, and
 * leaving that alone is what lets a step fit in a frame.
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
function reserve(element, rows) {
  /** @type {(row: Row) => string} */
  const spelled = (row) => String(row).replace(MARK, (mark) => data.labels[data.marks.indexOf(mark)]);
  const distinct = [...new Map(rows.map((row) => [spelled(row), row]))];
  distinct.sort(([one], [other]) => other.length - one.length);
  element.style.minHeight = "";
  const heights = distinct.slice(0, 12).map(([, row]) => {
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
const wayOf = ([, source, , target]) => `${data.marks[source]} → ${data.marks[target]}`;
