// A real hand: presses that last, lists that open, drags, and Back in the middle of playing.
//
// Where time matters, these tests run in real time. Each waits for what it needs to have
// happened, so a slow machine makes it longer but cannot make it fail.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, addressOf, choose, drawn, open, press, stepOf, visit } from "./browser.mjs";

/** It has 4,093 scenes, so it plays for over four minutes at 15 a second. */
const LONG_RUN = "#disks=10&step=0&view=recursive&by=zero";

const sceneOf = async (page) => Number(await page.inputValue("#slider"));

/** Waits until the page has played this many more scenes. */
const waitForScenes = async (page, scenes) =>
  page.waitForFunction(
    (scene) => document.querySelector("#slider").valueAsNumber >= scene,
    (await sceneOf(page)) + scenes,
  );

/** Waits on the page's own clock, so that any of its timers that is due sooner runs first. */
const wait = (page, milliseconds) =>
  page.evaluate((delay) => new Promise((resolve) => setTimeout(resolve, delay)), milliseconds);

async function assertStandingStill(page) {
  assert.equal(await page.textContent("#play"), "Play");
  const scene = await sceneOf(page);
  await wait(page, 300);
  assert.equal(await sceneOf(page), scene);
}

async function centreOf(page, selector) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return [x + width / 2, y + height / 2];
}

const pegButton = (label) => `[aria-label="Peg ${label}"]`;

/** Presses the mouse on one peg, and carries it to another without letting go. */
async function carry(page, from, to) {
  await page.mouse.move(...(await centreOf(page, pegButton(from))));
  await page.mouse.down();
  await page.mouse.move(...(await centreOf(page, pegButton(to))), { steps: 4 });
}

async function drag(page, from, to) {
  await carry(page, from, to);
  await page.mouse.up();
}

async function openLongRun() {
  const page = await open(10, { realTime: true, address: LONG_RUN.slice(1) });
  await page.selectOption("#speed", "15");
  return page;
}

test("a press on the word Pause stops it, though steps go by before the button comes up", async () => {
  const page = await openLongRun();
  for (let trial = 0; trial < 3; trial++) {
    await page.click("#play");
    await page.mouse.move(...(await centreOf(page, "#play")));
    await page.mouse.down();
    await waitForScenes(page, 2);
    await page.mouse.up();
    await assertStandingStill(page);
  }
});

test("holding the slider's knob stops it", async () => {
  const page = await open(10, { address: "step=510" });
  await page.click("#play");
  await page.mouse.move(...(await centreOf(page, "#slider")));
  await page.mouse.down();
  await page.clock.runFor(3000);
  assert.equal(await page.textContent("#play"), "Play");
  await page.mouse.up();
});

test("Back, while it plays, shows the earlier entry standing still, and leaves that entry as it was", async () => {
  const page = await openLongRun();
  const earlier = "#disks=10&step=500&view=binary";
  await visit(page, earlier);
  for (const scenes of [1, 2, 3, 4]) {
    await visit(page, LONG_RUN);
    await page.click("#play");
    await waitForScenes(page, scenes);
    await page.evaluate(() => history.back());
    await page.waitForSelector(".ring");
    await assertStandingStill(page);
    assert.equal(await stepOf(page), 500);
    assert.equal(await addressOf(page), earlier);
  }
});

test("a link that is pasted while it plays is shown standing still, even if a step was due", async () => {
  const page = await openLongRun();
  const link = "#disks=10&step=500&view=binary";
  await page.click("#play");
  await waitForScenes(page, 2);
  await page.evaluate((hash) => {
    // While this loop runs, the timers for the next step and for the address both fall due.
    const end = performance.now() + 300;
    while (performance.now() < end);
    location.hash = hash;
  }, link);
  await wait(page, 300);
  await assertStandingStill(page);
  assert.equal(await stepOf(page), 500);
  assert.equal(await addressOf(page), link);
});

test("a list that the mouse has opened and closed gives the keys back", async () => {
  const page = await open(10, { realTime: true, address: "disks=4&view=try&step=2&moves=1213" });
  const openAndClose = async (list) => {
    await page.click(list, { delay: 100 });
    await page.waitForSelector(`${list}:open`);
    // Firefox's driver cannot send a key to an open list.
    if (process.env.FIREFOX) await page.click(list, { delay: 100 });
    else await press(page, "Escape");
    await page.waitForSelector(`${list}:not(:open)`);
  };
  for (const key of ["ArrowLeft", "ArrowDown", "ArrowUp", "1"]) {
    await openAndClose("#disks");
    await press(page, key);
    assert.equal(await addressOf(page), "#disks=4&step=1&view=try&moves=1213", key);
  }
  assert.match(await page.textContent("#status"), /disk 2 is lifted/);

  await choose(page, "binary");
  await openAndClose("#speed");
  await press(page, "ArrowRight");
  assert.equal(await stepOf(page), 1);
  assert.equal(await page.inputValue("#speed"), "1");
});

test("a key that is held down lifts a disk once, and starts playing once", async () => {
  const page = await open(3, { address: "view=try" });
  const hold = async (key) => {
    await page.keyboard.down(key);
    await page.keyboard.down(key);
    await page.keyboard.up(key);
  };
  await hold("1");
  assert.match(await page.textContent("#status"), /disk 1 is lifted/);
  await choose(page, "binary");
  await hold("Space");
  assert.equal(await page.textContent("#play"), "Pause");
});

test("a dragged disk follows the mouse, and is dropped by the same rules as a tapped one", async () => {
  const page = await open(3, { realTime: true, address: "view=try" });
  await carry(page, "A", "C");
  assert.deepEqual(await drawn(page), [[3, 2], [], [1]]);
  assert.equal(await stepOf(page), 0);
  await page.mouse.up();
  assert.equal(await page.textContent("#status"), "Your step 1: disk 1 from peg A to peg C");

  await drag(page, "A", "C");
  assert.match(await page.textContent("#verdict"), /a larger disk may not go on a smaller/);
  await drag(page, "B", "A");
  assert.match(await page.textContent("#verdict"), /there is no disk on that peg/);

  // A disk goes back if it is dropped on its own peg, or beside the board.
  for (const place of [pegButton("A"), "#view"]) {
    await carry(page, "A", "B");
    await page.mouse.move(...(await centreOf(page, place)), { steps: 4 });
    await page.mouse.up();
    assert.equal(await page.textContent("#status"), "Your step 1: disk 1 from peg A to peg C", place);
    assert.deepEqual(await drawn(page), [[3, 2], [], [1]]);
  }
});

test("a drag moves the disk that is dragged, even if another was lifted", async () => {
  const page = await open(3, { realTime: true, address: "view=try&step=1&moves=13" });
  await page.click(pegButton("C"));
  await drag(page, "A", "B");
  assert.deepEqual(await drawn(page), [[3], [2], [1]]);

  await page.click(pegButton("C"));
  await drag(page, "C", "B");
  assert.deepEqual(await drawn(page), [[3], [2, 1], []]);

  await page.click(pegButton("B"));
  await drag(page, "C", "A");
  assert.match(await page.textContent("#verdict"), /there is no disk on that peg/);
  assert.deepEqual(await drawn(page), [[3], [2, 1], []]);
});

test("two unsteady clicks make a move, as two steady ones do", async () => {
  const page = await open(3, { realTime: true, address: "view=try" });
  for (const label of "AC") {
    const [x, y] = await centreOf(page, pegButton(label));
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 12, y + 5, { steps: 3 });
    await page.mouse.up();
  }
  assert.equal(await page.textContent("#status"), "Your step 1: disk 1 from peg A to peg C");
});

const TOUCH = { skip: process.env.FIREFOX && "Firefox's driver cannot move a finger" };

test("a finger drags a disk, and not the page", TOUCH, async () => {
  const page = await open(3, { realTime: true, address: "view=try", viewport: PHONE, hasTouch: true });
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  const [x, y] = await centreOf(page, pegButton("A"));
  const [targetX] = await centreOf(page, pegButton("C"));
  await touch("touchStart", { x, y });
  await touch("touchMove", { x, y: y - 40 });
  await touch("touchMove", { x: targetX, y: y - 40 });
  await touch("touchEnd");
  await page.waitForFunction(() => location.hash.endsWith("moves=13"));
  assert.deepEqual(await drawn(page), [[3, 2], [], [1]]);
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("a tap straight after a quick drag is not lost, on a peg or on a button", TOUCH, async () => {
  const page = await open(3, { realTime: true, address: "view=try", viewport: PHONE, hasTouch: true });
  const screen = await page.context().newCDPSession(page);
  const [x, y] = await centreOf(page, pegButton("A"));
  const [targetX] = await centreOf(page, pegButton("C"));
  for (const [tapped, heading] of [
    ["#back", "Your step 0: drag a disk, or tap its peg"],
    [pegButton("A"), "Your step 1: disk 2 is lifted"],
  ]) {
    const [tapX, tapY] = await centreOf(page, tapped);
    // Each touch carries its own time, so the drag is quick however slow the machine is.
    let timestamp = Date.now() / 1000;
    const touch = (type, ...touchPoints) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: (timestamp += 0.01) });
    await touch("touchStart", { x, y });
    for (let part = 1; part <= 5; part++) await touch("touchMove", { x: x + ((targetX - x) * part) / 5, y });
    await touch("touchEnd");
    await touch("touchStart", { x: tapX, y: tapY });
    await touch("touchEnd");
    await page.waitForFunction((words) => document.querySelector("#status").textContent === words, heading);
  }
});
