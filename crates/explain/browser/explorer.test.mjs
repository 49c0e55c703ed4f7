// The explorer in real Chromium. HANOI names the built command; CHROMIUM may name the browser.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const run = (program, ...words) => execFileSync(program, words, { encoding: "utf8" }).trim();
const hanoi = (...words) => run(process.env.HANOI ?? "../../target/release/hanoi", ...words);
const folder = mkdtempSync(join(tmpdir(), "explorer-"));
const PROJECTOR = { width: 1024, height: 768 };
const PHONE = { width: 360, height: 640 };
const LANDSCAPE = { width: 740, height: 360 };
const VIEWS = ["recursive", "iterative", "binary", "parallel", "memo", "all", "try"];
const problems = [];
let browser;

before(async () => {
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? run("which", "chromium") });
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
  assert.deepEqual(problems, []);
});

async function open(disks, { labels = "A,B,C", flags = [], address = "", edit = String, ...options } = {}) {
  const file = join(folder, "page.html");
  hanoi("explore", String(disks), "--labels", labels, ...flags, "-o", file);
  writeFileSync(file, edit(readFileSync(file, "utf8")));
  await Promise.all(browser.contexts().map((context) => context.close()));
  const page = await browser.newPage({ viewport: PROJECTOR, offline: true, reducedMotion: "reduce", ...options });
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => problems.push(message.text()));
  page.on("request", (request) => request.isNavigationRequest() || problems.push(request.url()));
  await page.clock.install({ time: 0 });
  await page.goto(`${pathToFileURL(file).href}#${address}`);
  await page.clock.pauseAt(3_600_000);
  return page;
}

/** Changes the address, as a reader would, and waits until the page has seen it. */
const visit = (page, address) =>
  page.evaluate((hash) => {
    const seen = new Promise((resolve) => addEventListener("hashchange", () => resolve(), { once: true }));
    location.hash = hash;
    return seen;
  }, address);

const stepOf = async (page) => Number((await page.textContent("#status")).match(/\d+/));
const texts = (page, selector) => page.locator(selector).allTextContents();
const choose = (page, value) => page.click(`button[value=${value}]`);
const press = async (page, ...keys) => {
  for (const key of keys) await page.keyboard.press(key);
};

/** The call stack, with a word for each call: its disks, source, spare and target. */
const stack = async (page) => (await texts(page, ".stack tr:has(.label)")).map((row) => row.slice(0, 4));

/** The position, read from where the disks are really drawn. */
const drawn = (page) =>
  page.evaluate(() => {
    const board = document.querySelector("#board").getBoundingClientRect();
    const stacks = [[], [], []];
    const disks = [...document.querySelectorAll(".disk")].map((disk) => [disk, disk.getBoundingClientRect()]);
    for (const [disk, box] of disks.sort(([, a], [, b]) => b.top - a.top)) {
      stacks[Math.floor((3 * (box.left + box.width / 2 - board.left)) / board.width)].push(Number(disk.textContent));
    }
    return stacks;
  });

/** Those of these elements whose content does not fit them. */
const overflowing = (page, selector) =>
  page.$$eval(selector, (elements) =>
    elements
      .filter((each) => each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 1)
      .map((each) => each.id || each.className || each.tagName),
  );

test("at every step the board is what `hanoi at` says, and all five in lock step show that move", async () => {
  const flags = ["--from", "B", "--to", "A"];
  const page = await open(5, { flags, address: "disks=4&view=all" });
  for (let step = 1; step <= 15; step++) {
    await page.click("#forward");
    const { move, position } = JSON.parse(hanoi("at", "4", String(step), "--labels", "A,B,C", ...flags, "--json"));
    assert.equal(
      await page.textContent("#status"),
      `Step ${step} of 15: disk ${move.disk} from ${move.from} to ${move.to}`,
    );
    assert.deepEqual(await drawn(page), position);
    assert.deepEqual(await texts(page, ".slots .now"), Array(3).fill(String(move.disk)));
    assert.deepEqual(await texts(page, "#view-iterative .now"), [`disk ${move.disk}: ${move.from} → ${move.to}`]);
    assert.equal((await texts(page, ".bit")).join(""), step.toString(2).padStart(4, "0"));
    assert.deepEqual(await texts(page, "#view-binary dd .label"), [move.from, move.to]);
    assert.equal(await page.locator("#view-recursive .node.open").count(), 5 - move.disk);
    assert.equal(await page.textContent("#solved"), step === 15 ? "Solved in 2⁴ − 1 = 15 moves." : "");
  }
});

test("it opens on the recursion, whose stack shows the swap and whose sentence gives the reason", async () => {
  const page = await open(3);
  await press(page, "ArrowRight", "ArrowRight", "ArrowRight");
  assert.deepEqual(await stack(page), ["3ABC", "2ACB", "1CAB"]);
  assert.deepEqual(await texts(page, ".role"), ["spare", "target", "source"]);
  assert.match(await page.textContent("#reason"), /^To bring the smaller disk back onto disk 2, move disk 1/);
  await press(page, "ArrowRight");
  assert.match(await page.textContent("#reason"), /^Move the largest, disk 3/);
  assert.match(await page.textContent(".code .now"), /move\(n, source, target\)/);
  assert.deepEqual(await texts(page, ".code .term"), ["moves", "3", "+ 1", "+ 3", "= 7"]);
  assert.deepEqual((await texts(page, ".tree .term")).slice(1), ["1", "+ 2", "+ 4", "= 7"]);
});

test("stepping by call runs the lines in order, and can enter the calls for zero disks", async () => {
  for (const [by, disks, expected] of [
    ["calls", 2, "1:2ABC 3:1ACB 4:1ACB 6:1ACB 4:2ABC 5:1BAC 4:1BAC 6:1BAC 6:2ABC"],
    ["zero", 1, "1:1ABC 3:0ACB 2:0ACB 4:1ABC 5:0BAC 2:0BAC 6:1ABC"],
  ]) {
    const page = await open(disks);
    await choose(page, by);
    for (const moment of expected.split(" ")) {
      const line = await page.$eval(".code .now", (now) => [...now.parentNode.children].indexOf(now) + 1);
      assert.equal(`${line}:${(await stack(page)).at(-1)}`, moment);
      await press(page, "ArrowRight");
    }
  }
});

test("with the smaller disks as one block, a tower has three parts", async () => {
  const page = await open(4);
  await choose(page, "blocks");
  for (const [heading, position] of [
    ["Step 7 of 15: a block of 3 disks from A to B", [[4], [3, 2, 1], []]],
    ["Step 8 of 15: disk 4 from A to C", [[], [3, 2, 1], [4]]],
    ["Step 15 of 15: a block of 3 disks from B to C", [[], [], [4, 3, 2, 1]]],
  ]) {
    await page.click("#forward");
    assert.deepEqual([await page.textContent("#status"), await drawn(page)], [heading, position]);
  }
});

test("each view gives its own reason for the count, for the chosen number of disks", async () => {
  const page = await open(6);
  await page.selectOption("#disks", "4");
  const sums = ["1 + 2 + 4 + 8 = 16 − 1", "1 + 2 + 4 + 8 = 16 − 1", "16 values − 1 zero = 15"];
  sums.push("8 × (2 − 1) + 7 = 16 − 1", "2 × (8 − 1) + 1 = 16 − 1");
  for (const [index, expected] of [...sums.map((sum) => [sum]), sums, ["7 + 1 + 7 = 15"]].entries()) {
    await choose(page, VIEWS[index]);
    assert.deepEqual(await texts(page, ".sum:visible"), expected);
    assert.match(await page.textContent(".why"), /^Why 2⁴ − 1 = 15 moves\? \w/);
  }
});

test("the iterative view shows the pushes and the tower in hand", async () => {
  const page = await open(3, { address: "step=3&view=iterative" });
  assert.deepEqual(await texts(page, ".rows > :visible"), [
    ...["stack", "disk 3: A → C, then 2 disks: B → C", "split", "1 disk: C → B (was in hand)"],
    ...["push", "disk 1: C → B, then nothing", "pop", "disk 1: C → B"],
    ...["in hand", "nothing", "so far", "4 pushed, 3 popped"],
  ]);
});

test("the binary view's arrow runs round the ring from the move's source to its target", async () => {
  const page = await open(4, { address: "view=binary" });
  const ring = await texts(page, ".ring .label");
  assert.deepEqual(ring, ["A", "C", "B"]);
  for (let step = 1; step <= 7; step++) {
    await press(page, "ArrowRight");
    const places = await page.$eval(".ring path", (arrow) =>
      [0, arrow.getTotalLength()].map((length) => {
        const { x, y } = arrow.getPointAtLength(length).matrixTransform(arrow.getScreenCTM());
        const boxes = [...document.querySelectorAll(".ring text")].map((text) => text.getBoundingClientRect());
        const distances = boxes.map((box) => Math.hypot(box.x - x, box.y - y));
        return distances.indexOf(Math.min(...distances));
      }),
    );
    assert.deepEqual(
      places.map((place) => ring[place]),
      await texts(page, "#status .label"),
    );
  }
});

test("a click on a node jumps to its move, and a copy shows where it came from", async () => {
  const page = await open(3, { address: "view=parallel" });
  await page.click(".node:has-text('task 3')");
  assert.equal(await page.textContent(".note"), "Fork task 3: 2 disks from B to C. Step 6: written by task 3.");
  await choose(page, "memo");
  await page.click(".node.copy");
  assert.equal(await page.textContent(".note .strong"), "Step 7: copied from step 1.");
  assert.equal(await page.getAttribute(".node.origin", "data-step"), "1");
  assert.ok((await texts(page, ".legend span:visible")).includes("a copy"));
});

test("a level with no room for its bars gives their number, and is drawn anew when the room changes", async () => {
  const page = await open(10, { viewport: { width: 1920, height: 1080 } });
  const narrowest = () => page.$$eval(".node", (bars) => Math.min(...bars.map((bar) => bar.offsetWidth)));
  assert.ok((await texts(page, ".crowd")).includes("128 towers of 3 disks"));
  assert.ok((await narrowest()) >= 16);
  const bars = await page.locator(".node").count();
  await page.setViewportSize(PROJECTOR);
  await page
    .locator(".node")
    .nth(bars - 1)
    .waitFor({ state: "detached" });
  assert.ok((await narrowest()) >= 16);
});

test("the reader moves disks by tap or key, and an illegal move is refused with its rule", async () => {
  const page = await open(2, { address: "view=try", viewport: PHONE, hasTouch: true });
  const tap = (label) => page.getByRole("button", { name: `Peg ${label}` }).tap();
  await tap("B");
  assert.equal(await page.textContent("#reason"), "Not allowed: there is no disk on that peg.");
  for (const label of "ACAC") await tap(label);
  assert.equal(await page.textContent("#reason"), "Not allowed: a larger disk may not go on a smaller.");
  assert.deepEqual(await drawn(page), [[2], [], [1]]);
  await press(page, ..."321323");
  assert.equal(await page.textContent("#solved"), "Solved in 4 moves. The shortest way takes 2² − 1 = 3 moves.");
  await press(page, "Home", ..."12");
  await page.reload();
  await press(page, ..."1323");
  assert.equal(await page.textContent("#solved"), "Solved in 2² − 1 = 3 moves.");
  await page.click("#again");
  assert.deepEqual(await drawn(page), [[2, 1], [], []]);
});

test("on the map every move is one short line, and the shortest way is one side", async () => {
  const page = await open(6, { flags: ["--to", "B"], address: "disks=5&view=try" });
  const paths = async (name) =>
    (await page.getAttribute(`.map .${name}`, "d"))
      .split("M")
      .slice(1)
      .map((path) => path.split("L").map((point) => point.split(",").map(parseFloat)));
  assert.equal(new Set((await paths("dots")).map(String)).size, 243);
  for (const [[x0, y0], [x1, y1]] of await paths("lines")) assert.ok(Math.hypot(x1 - x0, y1 - y0) < 101 / 31);
  const [shortest] = await paths("shortest");
  assert.deepEqual(
    shortest.map(([, y]) => Math.round(y)),
    Array(32).fill(87),
  );
  await press(page, ..."1213");
  assert.deepEqual(await paths("taken"), [shortest.slice(0, 3)]);
  await page.selectOption("#disks", "6");
  assert.equal(await page.locator(".map").count(), 0);
});

test("the address holds the state, and Reload and Back restore it", async () => {
  const page = await open(5, { address: "disks=4&step=7&view=recursive" });
  await press(page, "ArrowRight");
  assert.equal(new URL(page.url()).hash, "#disks=4&step=8&view=recursive");
  await choose(page, "zero");
  await press(page, "ArrowRight", "ArrowRight");
  const before = await page.innerText("main");
  await page.reload();
  assert.equal(await page.innerText("main"), before);
  await choose(page, "memo");
  assert.equal(await stepOf(page), 8);
  await page.selectOption("#disks", "2");
  await page.goBack();
  await page.goBack();
  await page.waitForSelector(".stack");
  assert.equal(await page.innerText("main"), before);
});

test("a bad address falls back to the start", async () => {
  const page = await open(3);
  const bad = ["disks=4", "disks=0", "step=8", "step=-1", "step=1.5", "step=", "view=constructor", "by=x", "line=x"];
  for (const part of [...bad, "view=try&moves=1313", "view=try&moves=11", "view=try&step=1", "step=%"]) {
    await visit(page, "disks=2&step=1&view=memo");
    await visit(page, `step=2&${part}`);
    assert.equal(await page.evaluate(() => location.hash), "#disks=3&step=0&view=recursive", part);
  }
});

test("the keyboard steps, jumps and stops at both ends", async () => {
  const page = await open(3);
  const presses = { ArrowLeft: 0, End: 7, ArrowRight: 7, Home: 0 };
  for (const [key, step] of [...Object.entries(presses), ["ArrowRight", 1], ["ArrowRight", 2], ["ArrowLeft", 1]]) {
    await page.keyboard.press(key);
    assert.equal(await stepOf(page), step, key);
  }
  await page.focus("#slider");
  await page.keyboard.press("ArrowRight");
  assert.equal(await stepOf(page), 2);
});

test("it plays at the chosen speed, pauses, and stops at the end", async () => {
  const page = await open(4);
  await page.click("#forward");
  await page.keyboard.press("+");
  await page.keyboard.press("Space");
  await page.clock.runFor(1100);
  assert.equal(await stepOf(page), 4);
  await page.click("#play");
  await page.clock.runFor(5000);
  assert.equal(await stepOf(page), 4);
  await page.selectOption("#speed", "60");
  await page.click("#play");
  await page.clock.runFor(1000);
  assert.deepEqual([await stepOf(page), await page.textContent("#play")], [15, "Play"]);
});

test("Space plays after a speed or a view has been chosen, and presses a button that has the focus", async () => {
  const page = await open(4);
  await page.focus("#speed");
  await page.selectOption("#speed", "2");
  await press(page, "Space", "Space");
  await page.click("#back");
  await page.focus("button[value=memo]");
  await press(page, "Space");
  assert.deepEqual([await stepOf(page), await page.isVisible("#view-memo")], [0, true]);
  await press(page, "Space");
  await page.clock.runFor(1100);
  assert.equal(await stepOf(page), 3);
});

test("a disk travels, unless motion is reduced", async () => {
  for (const [reducedMotion, animations] of [
    ["no-preference", 1],
    ["reduce", 0],
  ]) {
    const page = await open(3, { reducedMotion });
    const started = await page.evaluate(() => {
      document.querySelector("#forward").click();
      return document.getAnimations().length;
    });
    assert.equal(started, animations);
  }
});

test("every view of ten disks fits a projector whole", async () => {
  for (const viewport of [PROJECTOR, { width: 1920, height: 1080 }]) {
    const page = await open(10, { viewport });
    for (const view of VIEWS) {
      await visit(page, `view=${view}&by=zero&step=1&moves=12`);
      assert.deepEqual(await overflowing(page, "html, #stage, .panel"), [], view);
    }
  }
});

test("on a phone, either way up, the controls stay in view, and disks and bits can be read", async () => {
  for (const viewport of [PHONE, LANDSCAPE]) {
    const page = await open(10, { viewport, address: "view=binary&step=600" });
    for (const top of [0, 9999]) {
      await page.evaluate((top) => scrollTo(0, top), top);
      for (const selector of ["#forward", "#board"]) {
        const { y, height } = await page.locator(selector).boundingBox();
        assert.ok(y >= 0 && y + height <= viewport.height, selector);
      }
    }
    assert.ok((await page.$eval(".disk", (disk) => parseFloat(getComputedStyle(disk).fontSize))) >= 12);
    assert.equal(await page.$$eval(".bit", (bits) => new Set(bits.map((bit) => bit.offsetTop)).size), 1);
  }
});

test("no label is cut, in any view", async () => {
  for (const labels of ["left,middle,right", "출발,경유,도착", `${"W".repeat(64)},B,${"long ".repeat(12)}`]) {
    const page = await open(4, { labels, viewport: PHONE });
    for (const view of VIEWS) {
      await visit(page, `view=${view}&step=1&moves=13`);
      assert.deepEqual(await overflowing(page, ".node, #status, .panel, td, dd"), [], `${labels} ${view}`);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
    }
  }
});

test("right-to-left labels leave the source on the left of the arrow", async () => {
  const page = await open(1, { labels: "אחד,שתיים,ثلاثة" });
  const [source, target] = await page.$$eval(".node .label", (labels) => labels.map((label) => label.offsetLeft));
  assert.ok(source < target);
});

test("dark mode is dark", async () => {
  const red = async (colorScheme) => {
    const page = await open(1, { colorScheme });
    return page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)));
  };
  assert.ok((await red("dark")) < 50 && (await red("light")) > 200);
});

test("labels stay text", async () => {
  const labels = ["</script><b>x</b>", "<!--<script>", "/*script*/ &amp; 왼쪽"];
  const page = await open(2, { labels: labels.join(",") });
  await page.keyboard.press("End");
  assert.deepEqual(await texts(page, "#labels .label"), labels);
  assert.equal(await page.locator("b").count(), 0);
});

test("a tower of no disks is already solved, in every view", async () => {
  const page = await open(0);
  await page.click("#play");
  assert.match(await page.textContent("#status"), /^Step 0 of 0/);
  for (const view of VIEWS) {
    await choose(page, view);
    assert.equal(await page.textContent("#solved"), "Solved in 2⁰ − 1 = 0 moves.");
    assert.match(await page.textContent(".why"), /nothing to do/);
  }
});

test("a strategy that gives only a tree, or only rows, is drawn under its own name", async () => {
  const bare = (lesson) => ({
    ...lesson,
    ...{ name: `bare-${lesson.name}`, code: null, ring: null, why: "", sum: "" },
    steps: lesson.steps?.map((notes, step) => (step ? notes.map(([, row]) => ["", row]) : [])),
  });
  const edit = (html) =>
    html.replace(/(?<=json">)[^<]*/, (json) =>
      JSON.stringify(JSON.parse(json, (key, value) => (key === "lessons" ? value.map(bare) : value))),
    );
  const page = await open(3, { edit, address: "step=4" });
  assert.deepEqual(await texts(page, ".node.now"), ["callA → C"]);
  await choose(page, "bare-binary");
  assert.deepEqual(await texts(page, ".bit"), ["1", "0", "0"]);
  assert.equal(await page.isVisible(".count"), false);
});
