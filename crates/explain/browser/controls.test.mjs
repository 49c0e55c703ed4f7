// Clicks, keys and playing.
import assert from "node:assert/strict";
import { test } from "node:test";
import { EMULATED, PHONE, VIEWS, addressOf, choose, drawn, open, press, resize, stack, stepOf, texts, visit } from "./browser.mjs";

test("at every pace, a click on any bar goes to that call's move, or its return if it has no disks", async () => {
  for (const [by, disks, count] of [
    ["blocks", 4, 15],
    ["moves", 2, 3],
    ["calls", 2, 3],
    ["zero", 2, 7],
  ]) {
    const page = await open(disks);
    for (let bar = 0; bar < count; bar++) {
      await visit(page, `by=${by}`);
      await page.locator(".node").nth(bar).click();
      // The bars are in order of depth, and then from left to right.
      const depth = Math.floor(Math.log2(bar + 1));
      const step = Math.floor((bar + 1.5 - 2 ** depth) * 2 ** (disks - depth));
      const now = await page.$$eval(".node", (bars) => bars.findIndex((bar) => bar.matches(".now")));
      assert.deepEqual([await stepOf(page), now], [step, bar], by);
    }
  }
});

test("a look at any other view keeps the step, and only a choice of blocks rounds it", async () => {
  const page = await open(4, { address: "step=13&view=binary&by=blocks" });
  for (const view of VIEWS) {
    await choose(page, view);
    assert.equal(await stepOf(page), view === "try" ? 0 : 13, view);
    await choose(page, "binary");
    assert.equal(await stepOf(page), 13, view);
  }
  await choose(page, "recursive");
  await choose(page, "blocks");
  assert.equal(await addressOf(page), "#disks=4&step=8&view=recursive&by=blocks");
  await choose(page, "moves");
  await visit(page, "step=13&by=blocks");
  assert.equal(await addressOf(page), "#disks=4&step=13&view=recursive");
});

test("going by block only rounds the step for as long as the reader stays on that block", async () => {
  const page = await open(10, { address: "step=500" });
  for (const next of ["moves", "calls", "binary"]) {
    await choose(page, "blocks");
    assert.equal(await stepOf(page), 0);
    await choose(page, next);
    assert.equal(await stepOf(page), 500, next);
  }
  await choose(page, "recursive");
  await choose(page, "blocks");
  await press(page, "ArrowRight");
  await choose(page, "moves");
  assert.equal(await stepOf(page), 511);
});

test("a look at another pace or view keeps the call", async () => {
  const page = await open(4, { address: "by=calls" });
  await press(page, "ArrowRight", "ArrowRight", "ArrowRight");
  const call = async () => [await stack(page), await texts(page, ".code .now .source")];
  for (const looks of [["zero"], ["calls"], ["moves", "calls"], ["blocks", "zero"], ["binary", "recursive"], ["try", "recursive"]]) {
    for (const look of looks) await choose(page, look);
    assert.deepEqual(await call(), [["4ABC", "3ACB", "2ABC", "1ACB"], ["  solve(n - 1, source, target, spare);"]], String(looks));
  }

  // Only one pace shows the calls for no disks, so the other shows the nearest call before.
  await visit(page, "step=1&by=zero&line=2");
  const empty = await call();
  await choose(page, "calls");
  assert.equal(await addressOf(page), "#disks=4&step=1&view=recursive&by=calls");
  await choose(page, "zero");
  assert.deepEqual(await call(), empty);

  // A return is the third stop after this move at one pace, and the first at the other.
  await press(page, "ArrowRight");
  await choose(page, "calls");
  assert.equal(await addressOf(page), "#disks=4&step=1&view=recursive&by=calls&line=1");
});

test("Pause stops it, even if the last move is made while the button is held down", async () => {
  const holds = {
    mouse: [(page) => page.mouse.down(), (page) => page.mouse.up()],
    key: [(page) => page.keyboard.down("Space"), (page) => page.keyboard.up("Space")],
  };
  for (const [name, [hold, release]] of Object.entries(holds)) {
    const page = await open(2);
    // The mouse presses beside the word, because a press on a word that is replaced is no click.
    if (name === "key") await page.press("#play", "Space");
    else await page.click("#play", { position: { x: 6, y: 12 } });
    await hold(page);
    await page.clock.runFor(3000);
    await release(page);
    assert.deepEqual([await stepOf(page), await page.textContent("#play")], [3, "Play"], name);
    await hold(page);
    await release(page);
    assert.deepEqual([await stepOf(page), await page.textContent("#play")], [1, "Pause"], name);
  }
});

test("the keyboard goes on, jumps and stops at both ends", async () => {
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

test("each speed is named by what it does", async () => {
  const page = await open(4, { address: "view=binary" });
  for (const [label, movesInFourSeconds] of [
    ["1 every 2 seconds", 2],
    ["1 a second", 4],
    ["2 a second", 8],
  ]) {
    assert.ok((await texts(page, "#speed > option")).includes(label), label);
    await page.selectOption("#speed", { label });
    await page.click("#play");
    await page.clock.runFor(4000);
    // Play makes its first move at once.
    assert.equal(await stepOf(page), 1 + movesInFourSeconds);
    await press(page, "Home");
  }
});

test("it plays on through a change of window, view or pace, but not into the reader's own game", async () => {
  const page = await open(4);
  await page.click("#play");
  const changes = ["calls", "moves", "all", "memo"].map((value) => () => choose(page, value));
  for (const change of [() => resize(page, { width: 1920, height: 1080 }), ...changes]) {
    await change();
    const before = await page.inputValue("#slider");
    await page.clock.runFor(1000);
    assert.equal(await page.inputValue("#slider"), String(Number(before) + 1));
  }
  await choose(page, "try");
  assert.equal(await page.textContent("#play"), "Play");
});

test("a lifted disk stays lifted when the window changes", async () => {
  const page = await open(3, { address: "view=try" });
  await press(page, "1");
  await resize(page, PHONE);
  await press(page, "3");
  assert.deepEqual(await drawn(page), [[3, 2], [], [1]]);
});

test("Space plays after a pointer has used a control, and presses a button that has the focus", async () => {
  const page = await open(4);
  await page.dispatchEvent("#speed", "pointerdown");
  await page.focus("#speed");
  await page.selectOption("#speed", "2");
  await press(page, "Space", "Space");
  assert.equal(await stepOf(page), 1);
  await page.click("#back");
  await page.focus("button[value=memo]");
  await press(page, "Space");
  assert.equal(await addressOf(page), "#disks=4&step=0&view=memo");
  await press(page, "Space");
  await page.clock.runFor(1100);
  assert.equal(await stepOf(page), 3);
});

test("a list that has the focus keeps its keys, and Space plays nothing in the reader's own game", async () => {
  const page = await open(4, { address: "step=2" });
  const isLeftAlone = (selector, key) =>
    page.$eval(
      selector,
      (control, key) => {
        control.focus();
        return control.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
      },
      key,
    );
  assert.equal(await isLeftAlone("#slider", "Escape"), false);
  for (const list of ["#disks", "#speed"]) {
    for (const key of [" ", "Home", "End", "ArrowRight"]) assert.ok(await isLeftAlone(list, key), key);
  }
  await page.focus("#disks");
  await press(page, "ArrowUp", "ArrowUp");
  assert.equal(await page.inputValue("#disks"), "2");

  await choose(page, "try");
  await press(page, ..."1213", "Space");
  await page.clock.runFor(3000);
  assert.deepEqual([await stepOf(page), await isLeftAlone("#view", " ")], [2, true]);
  await page.getByRole("button", { name: "Peg B" }).press("Space");
  assert.match(await page.textContent("#status"), /disk 1 is lifted/);
});

test("a disk travels, unless motion is reduced", EMULATED, async () => {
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
