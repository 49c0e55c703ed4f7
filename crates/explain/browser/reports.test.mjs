// The pages of `hanoi compare`. They are made from made-up reports, so nothing is timed.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { hanoi, open, texts } from "./browser.mjs";

const LAPTOP = { width: 1280, height: 800 };
const PHONE = { width: 390, height: 844 };

/** Nanoseconds a move. Several rows are close together, as they really are. */
const TIMES = {
  textbook: 3.2,
  "recursive-plain": 3.0,
  recursive: 0.36,
  "iterative-plain": 3.6,
  iterative: 0.39,
  "binary-plain": 2.9,
  binary: 0.05,
  "parallel-plain": 12,
  parallel: 0.05,
  "memo-plain": 0.07,
  memo: 0.0505,
  memory: 0.044,
};
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, place) => first + place);

const folder = mkdtempSync(join(tmpdir(), "reports-"));
after(() => rmSync(folder, { recursive: true }));

function save(name, sizes, times, keys = {}) {
  const report = (disks) => {
    const results = Object.entries(times).map(([row, time]) => {
      const median = time + 20 / 2 ** disks;
      const runs = range(-10, 10).map((run) => median * (1 + run / 200));
      return { name: row, ns_per_move: median, spread_ns: 0, run_ns: runs };
    });
    return JSON.stringify({ disks, threads: 2, machine: { cpu: "one" }, results, ...keys });
  };
  const file = join(folder, name);
  writeFileSync(file, sizes.map(report).join("\n"));
  return file;
}

const SLOWER = { ...TIMES, recursive: 1.5, memo: 0.2 };
const ADDED = { textbook: 3.2, binary: 0.05, mine: 4, yours: 4.1, "a-solver-with-a-very-long-name-indeed": 3.9 };
const PAGES = {
  "one size": [save("one.json", [22], TIMES)],
  "a sweep": [save("sweep.json", range(4, 16), TIMES)],
  "added solvers": [save("added.json", range(4, 16), ADDED)],
  "tall towers": [save("tall.json", range(1, 128), { textbook: 3.2, binary: 0.05 })],
  changes: [save("old.json", [22], TIMES), save("new.json", [22], SLOWER, { threads: 1 })],
  "changes in a sweep": [save("olds.json", range(4, 16), TIMES), save("news.json", range(4, 16), SLOWER)],
};

const show = (name, viewport) =>
  open(1, { viewport, edit: () => hanoi("compare", "--format", "html", "--reports", ...PAGES[name]) });

/** Each chart that is shown, with its box, and the words, colour and box of each of its texts. */
const charts = (page) =>
  page.$$eval("svg", (all) => {
    const box = (element) => element.getBoundingClientRect().toJSON();
    const text = (element) => ({ ...box(element), words: element.textContent.trim(), colour: element.getAttribute("fill") });
    const shown = all.filter((svg) => box(svg).width > 0);
    return shown.map((svg) => ({ ...box(svg), texts: [...svg.querySelectorAll("text")].map(text) }));
  });

/** A text's box has a little room above and below its letters. */
const overlap = (one, other) =>
  one.left < other.right && other.left < one.right && one.top + 3 < other.bottom && other.top + 3 < one.bottom;

for (const name of Object.keys(PAGES)) {
  for (const viewport of [LAPTOP, PHONE]) {
    test(`${name}, at ${viewport.width} px: the page fits, and every text in its charts can be read`, async () => {
      const page = await show(name, viewport);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      const scrolling = await page.$$eval(".scroll:has(.with-notes)", (boxes) =>
        boxes.filter((box) => box.scrollWidth > box.clientWidth),
      );
      assert.equal(scrolling.length, 0, "only a table with a column for each contender may scroll");
      const shown = await charts(page);
      assert.equal(shown.length, await page.locator("figure").count());
      for (const chart of shown) {
        for (const [place, text] of chart.texts.entries()) {
          assert.ok(text.height >= 12, `${text.words} is too small`);
          assert.ok(text.left >= chart.left - 2 && text.right <= chart.right + 2, `${text.words} is cut off`);
          const covered = chart.texts.slice(place + 1).find((other) => overlap(text, other));
          assert.equal(covered?.words, undefined, `${text.words} is overlapped`);
        }
      }
    });
  }
}

test("a size and its leaders are in one visible row, and on a laptop so is every time", async () => {
  for (const viewport of [LAPTOP, PHONE]) {
    const page = await show("a sweep", viewport);
    const cells = await page.$$eval("tr", (rows) =>
      rows.slice(1).map((row) => [row.cells[1], row.lastElementChild].map((cell) => cell.getBoundingClientRect().toJSON())),
    );
    assert.equal(cells.length, 13);
    for (const [leaders, last] of cells) {
      assert.ok(leaders.right <= viewport.width && leaders.height < 70);
      assert.ok(viewport === PHONE || (last.right <= viewport.width && leaders.height < 32));
    }
    assert.equal((await texts(page, "tr:last-child .marked")).length, 3);
  }
});

test("the labels of the lines are in the order of the lines' ends", async () => {
  const page = await show("a sweep", LAPTOP);
  const fromSlowest = Object.keys(TIMES).sort((one, other) => TIMES[other] - TIMES[one]);
  for (const chart of await charts(page)) {
    const labels = chart.texts.filter((text) => text.words in TIMES).sort((one, other) => one.top - other.top);
    assert.ok(chart.width > 800 && labels.length === 12);
    // In the chart of whole towers, lines that are close together end on the same pixel.
    const apart = ["parallel-plain", "textbook", "recursive", "memo-plain", "memory"];
    const order = labels.map((label) => label.words);
    assert.deepEqual(
      order.filter((name) => apart.includes(name)),
      fromSlowest.filter((name) => apart.includes(name)),
    );
  }
});

test("each added solver has a colour of its own", async () => {
  const [chart] = await charts(await show("added solvers", LAPTOP));
  const labels = chart.texts.filter((text) => /^(binary|mine|yours|a-solver)/.test(text.words));
  assert.equal(new Set(labels.map((label) => label.colour)).size, 4);
});

test("a caveat is on the first screen with the finding, and the rows that changed stand out", async () => {
  const page = await show("changes", PHONE);
  const caveat = await page.locator(".finding + .caveat").boundingBox();
  assert.ok(caveat.y + caveat.height < PHONE.height);
  assert.deepEqual(await texts(page, ".marked:first-child"), ["recursive", "memo"]);
  const weights = await page.$$eval("td:first-child", (cells) => cells.map((cell) => getComputedStyle(cell).fontWeight));
  assert.equal(weights.filter((weight) => weight === "700").length, 2);
});

test("the chart of changes in a sweep has a scale, and names only the lines that changed", async () => {
  const [chart] = await charts(await show("changes in a sweep", LAPTOP));
  const words = chart.texts.map((text) => text.words);
  assert.equal(words.filter((text) => /× (slower|faster)$|^same$/.test(text)).length, 5);
  assert.deepEqual(words.filter((text) => text in TIMES).sort(), ["memo", "recursive"]);
});
