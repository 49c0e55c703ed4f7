// The data that `src/page.rs` writes into the page. Steps count from 1; step 0 is the start.
// A peg is 0, 1 or 2. In text, one of `data.marks` stands for it.
/* exported data */

/** @typedef {[disks: number, source: number, spare: number, target: number]} Tower */
/** @typedef {number[]} Position The peg of each disk, from the smallest up. */
/** @typedef {(string | [text: string, classes: string])[]} Row */
/** @typedef {[heading: string, row: Row][]} Notes */
/** @typedef {{code: string, purpose: string, detail: Row}} Line */

/**
 * @typedef {object} Tree
 * @property {Tower} tower
 * @property {string} starting
 * @property {string} making
 * @property {number | null} origin The first step that it copies, if it copies.
 * @property {Tree[]} halves Two, or none.
 */

/**
 * @typedef {object} Lesson As `Lesson` in `hanoi_core::explain`.
 * @property {string} name
 * @property {string} summary
 * @property {Tree | null} tree
 * @property {Record<string, Line[]> | null} code The lines that each tower runs, by its JSON.
 * @property {Notes[] | null} steps
 * @property {number[] | null} ring
 * @property {string} why
 * @property {string} sum
 */

/** @typedef {{tower: Tower, formula: string, positions: Position[], lessons: Lesson[]}} Size */

/** @type {{labels: string[], marks: string[], rules: Record<string, string>, sizes: Size[]}} */
const data = JSON.parse(byId("data", HTMLScriptElement).text);
