// Opens the explorer in a real browser, and reads it. HANOI names the built command.
// The browser is the Firefox that FIREFOX names, or else Chromium, which CHROMIUM may name.
//
// playwright-core is pinned, because 1.66 sends a command that Firefox 153 does not know.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium, firefox } from "playwright-core";

export const PROJECTOR = { width: 1024, height: 768 };
export const LAPTOP = { width: 1280, height: 600 };
export const PHONE = { width: 360, height: 640 };
export const LANDSCAPE = { width: 740, height: 360 };
export const VIEWS = ["recursive", "iterative", "binary", "parallel", "memo", "all", "try"];
export const LONG = "source,auxiliary,destination";

const { HANOI = "../../target/release/hanoi", CHROMIUM, FIREFOX } = process.env;
/** The options of a test that changes the system's settings. */
export const EMULATED = { skip: FIREFOX && "Firefox's driver cannot emulate media features" };

const run = (program, ...words) => execFileSync(program, words, { encoding: "utf8" }).trim();
export const hanoi = (...words) => run(HANOI, ...words);

/** The report of `hanoi verify` on a list of moves, whatever its verdict. */
export const verify = (input, ...flags) => JSON.parse(spawnSync(HANOI, ["verify", "--json", ...flags], { input }).stdout);

const folder = mkdtempSync(join(tmpdir(), "explorer-"));
const problems = [];
let browser;

before(async () => {
  const firefoxUserPrefs = { "ui.prefersReducedMotion": 1 };
  browser = FIREFOX
    ? await firefox.launch({ channel: "moz-firefox", executablePath: FIREFOX, firefoxUserPrefs })
    : await chromium.launch({ executablePath: CHROMIUM ?? run("which", "chromium") });
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
  assert.deepEqual(problems, []);
});

/**
 * Makes a page with `hanoi explore`, and opens it. Any other option goes to Playwright's `newPage`.
 *
 * The page's clock stands still until a test runs it, so that no test depends on the machine's speed.
 * With `realTime` it runs by itself, and the test must wait for what it needs, however long that takes.
 */
export async function open(
  disks,
  { labels = "A,B,C", flags = [], address = "", edit = String, realTime = false, ...options } = {},
) {
  const file = join(folder, "page.html");
  hanoi("explore", String(disks), "--labels", labels, ...flags, "-o", file);
  writeFileSync(file, edit(readFileSync(file, "utf8")));
  await Promise.all(browser.contexts().map((context) => context.close()));
  const page = await browser.newPage({ viewport: PROJECTOR, offline: true, reducedMotion: "reduce", ...options });
  page.setDefaultTimeout(120_000);
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => problems.push(message.text()));
  page.on("request", (request) => request.isNavigationRequest() || problems.push(request.url()));
  if (!realTime) await page.clock.install({ time: 0 });
  await page.goto(`${pathToFileURL(file).href}#${address}`);
  if (!realTime) await page.clock.pauseAt(3_600_000);
  return page;
}

/** Changes the address, as a reader would, and waits until the page has seen it. */
export const visit = (page, address) =>
  page.evaluate((hash) => {
    const seen = new Promise((resolve) => addEventListener("hashchange", () => resolve(), { once: true }));
    location.hash = hash;
    return seen;
  }, address);

export const stepOf = async (page) => Number((await page.textContent("#status")).match(/\d+/));
export const texts = (page, selector) => page.locator(selector).allTextContents();
export const choose = (page, value) => page.click(`button[value=${value}]`);
export const press = async (page, ...keys) => {
  for (const key of keys) await page.keyboard.press(key);
};

/** The call stack, with a word for each call: its disks, source, spare and target. */
export const stack = async (page) => (await texts(page, ".stack tr:has(.label)")).map((row) => row.slice(0, 4));

/** The position, read from where the disks are really drawn. */
export const drawn = (page) =>
  page.evaluate(() => {
    const board = document.querySelector("#board").getBoundingClientRect();
    const stacks = [[], [], []];
    const top = (disk) => disk.getBoundingClientRect().top;
    const lowestFirst = [...document.querySelectorAll(".disk")].sort((one, other) => top(other) - top(one));
    for (const disk of lowestFirst) {
      const { left, width } = disk.getBoundingClientRect();
      const peg = Math.floor((3 * (left + width / 2 - board.left)) / board.width);
      stacks[peg].push(Number(disk.textContent));
    }
    return stacks;
  });

/** Those of these elements whose content does not fit them. */
export const overflowing = (page, selector) =>
  page.$$eval(selector, (elements) =>
    elements
      .filter((box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1)
      .map((box) => box.id || box.className || box.tagName),
  );

export const addressOf = (page) => page.evaluate(() => location.hash);

/** Resizes the window, and waits until the page has seen it. */
export async function resize(page, viewport) {
  const listening = await page.evaluateHandle(
    ({ width, height }) => ({
      seen: new Promise((resolve) => {
        addEventListener("resize", () => innerWidth === width && innerHeight === height && resolve());
      }),
    }),
    viewport,
  );
  await page.setViewportSize(viewport);
  await listening.evaluate(({ seen }) => seen);
}

/** Those of these elements that are partly off the screen, scrolled away, or beneath another. */
export const hidden = (page, selector) =>
  page.$$eval(selector, (elements) =>
    elements
      .filter((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const isSeen = (top) => {
          // The pegs' buttons are clear, and lie over the board.
          const front = document.elementsFromPoint(x + width / 2, top).find((other) => !other.closest("#pegs"));
          return element.contains(front);
        };
        return !isSeen(y + 2) || !isSeen(y + height - 2);
      })
      .map((element) => element.id || element.getAttribute("class") || element.textContent),
  );
