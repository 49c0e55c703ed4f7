// The address: links, Reload and Back.
import assert from "node:assert/strict";
import { test } from "node:test";
import { LANDSCAPE, PHONE, PROJECTOR, addressOf, choose, hidden, open, press, resize, stepOf, visit } from "./browser.mjs";

test("the address holds the state, and Reload and Back restore it", async () => {
  const page = await open(5, { address: "disks=4&step=7&view=recursive" });
  await press(page, "ArrowRight");
  assert.equal(await addressOf(page), "#disks=4&step=8&view=recursive");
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

test("at up to four moves a second, a reload at any moment shows the step that was on the board", async () => {
  for (const speed of [1, 2, 4]) {
    const page = await open(5, { address: "view=binary" });
    await page.selectOption("#speed", String(speed));
    await page.click("#play");
    for (let tick = 0; tick < 12; tick++) {
      await page.clock.runFor(90);
      assert.equal(await addressOf(page), `#disks=5&step=${await stepOf(page)}&view=binary`);
    }
    await page.reload();
    assert.equal(await stepOf(page), 1 + speed);
  }
});

test("while it plays, the address keeps up, and changes no more often than browsers allow", async () => {
  for (const speed of [4, 60]) {
    const page = await open(10, { address: "view=binary" });
    await page.selectOption("#speed", String(speed));
    await page.click("#play");
    const addresses = new Set();
    for (let tick = 0; tick < 20; tick++) {
      await page.clock.runFor(100);
      const address = await addressOf(page);
      addresses.add(address);
      assert.ok((await stepOf(page)) - address.match(/step=(\d+)/)[1] <= speed / 4, address);
    }
    assert.ok(addresses.size <= 11);
  }
});

test("a bad address falls back to the start, and the page says which field was not understood", async () => {
  const page = await open(3);
  const bad = ["disks=4", "disks=0", "step=8", "step=-1", "step=1.5", "step=", "view=constructor", "by=x", "line=x"];
  const badGames = ["view=try&moves=1313", "view=try&moves=11", "view=try&step=1"];
  for (const part of [...bad, ...badGames, "step=%", "view=memo.", "view=<b>x</b>"]) {
    await visit(page, "disks=2&step=1&view=memo");
    assert.equal(await page.textContent("#verdict"), "");
    await visit(page, `step=2&${part}`);
    assert.equal(await addressOf(page), "#disks=3&step=0&view=recursive", part);
    const warning = await page.textContent("#verdict");
    assert.ok(warning.startsWith(`The link was not understood: “${part.split("&").at(-1)}” must be `), warning);
  }
});

test("the word on a bad link is in view when the page opens, and stays until the reader goes on", async () => {
  const page = await open(10, { address: "disks=4&step=16" });
  for (const viewport of [PHONE, LANDSCAPE, PROJECTOR]) {
    await resize(page, viewport);
    assert.equal(await page.textContent("#verdict"), "The link was not understood: “step=16” must be 0 to 15.");
    assert.deepEqual(await hidden(page, "#verdict"), []);
  }
  await page.click("#forward");
  assert.equal(await page.textContent("#verdict"), "");
});

test("a link with an unknown field, or with too large a line, shows the rest and says so", async () => {
  const page = await open(3);
  for (const [part, cause] of [
    ["vi", "“vi” means nothing here"],
    ["line=3", "“line=3” must be at most 0"],
  ]) {
    await visit(page, `step=2&${part}`);
    assert.equal(await stepOf(page), 2);
    assert.equal(await page.textContent("#verdict"), `The link was not understood: ${cause}.`);
  }
});
