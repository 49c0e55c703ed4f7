// What fits, and what keeps still, on a projector and on a phone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { EMULATED, LANDSCAPE, LONG, PHONE, PROJECTOR, VIEWS, hidden, open, overflowing, press, resize, texts, visit } from "./browser.mjs";

/** The labels that are spread over more than one line. */
const broken = (page) =>
  page.$$eval(".label", (labels) =>
    labels
      .filter((label) => {
        const range = new Range();
        range.selectNodeContents(label);
        return range.getClientRects().length > 1;
      })
      .map((label) => label.textContent),
  );

test("every view of ten disks fits a projector whole, with its reason and with whole labels", async () => {
  for (const [labels, viewport] of [
    ["A,B,C", PROJECTOR],
    [LONG, PROJECTOR],
    [LONG, { width: 1920, height: 1080 }],
  ]) {
    const page = await open(10, { labels, viewport });
    for (const view of VIEWS) {
      await visit(page, `view=${view}&by=zero&step=1&moves=12`);
      assert.deepEqual(await overflowing(page, "html, #stage, #view, .node, .crowd"), [], `${labels} ${view}`);
      assert.deepEqual(await hidden(page, "#reason, #count"), [], view);
      assert.deepEqual(await broken(page), [], view);
    }
  }
});

test("the reason stays in view on a projector, even if labels make the picture scroll", async () => {
  const page = await open(10, { labels: ["a", "b", "c"].map((letter) => `${letter} very long name for a peg`).join() });
  assert.deepEqual([await overflowing(page, "#view"), await hidden(page, "#count")], [["view"], []]);
});

test("all at once can be read from the back of a room", async () => {
  const page = await open(10, { address: "view=all&step=513" });
  const sizes = await page.$$eval("#view *", (all) => all.map((each) => parseFloat(getComputedStyle(each).fontSize)));
  assert.ok(Math.min(...sizes) >= 14);
});

test("every leaf of ten disks has words, on a projector and on a phone", async () => {
  for (const viewport of [PROJECTOR, PHONE]) {
    const page = await open(10, { viewport, labels: LONG, address: "view=parallel" });
    const leaves = (await texts(page, ".node")).slice(7);
    assert.equal(leaves.filter((words) => /^leaf task \d+|^7 disks$/.test(words)).length, 8, String(leaves));
  }
});

test("from step to step, no part of any view moves", async () => {
  const PARTS = "#board, #reason, #count, .tile, .tree, .legend, .ring, .rows > dd";
  for (const [labels, viewport] of [
    ["A,B,C", PROJECTOR],
    [LONG, PROJECTOR],
    [LONG, PHONE],
  ]) {
    const page = await open(10, { labels, viewport });
    for (const view of VIEWS.slice(0, -1)) {
      await visit(page, `view=${view}`);
      const layouts = await page.$$eval(PARTS, (parts) =>
        [0, 1, 2, 3, 256, 511, 512, 513, 514, 1000, 1022, 1023].map((value) => {
          Object.assign(document.querySelector("#slider"), { value }).dispatchEvent(new Event("input"));
          return parts.map((part) => part.getBoundingClientRect()).flatMap(({ y, height }) => [y, height]);
        }),
      );
      const shifts = layouts.flatMap((layout) => layout.map((length, at) => Math.abs(length - layouts[0][at])));
      assert.ok(Math.max(...shifts) <= 2, `${labels} ${viewport.width} ${view}: ${Math.max(...shifts)} px`);
    }
  }
});

test("the pop keeps its line, however tall the stack above it", async () => {
  const page = await open(10, { address: "view=iterative&step=512" });
  const before = await page.locator(".rows .now").boundingBox();
  await press(page, "ArrowRight");
  assert.equal((await page.locator(".rows .now").boundingBox()).y, before.y);
});

test("a level with no room for its bars gives their number, and is drawn anew when the room changes", async () => {
  const page = await open(10, { viewport: { width: 1920, height: 1080 } });
  const narrowest = () => page.$$eval(".node", (bars) => Math.min(...bars.map((bar) => bar.offsetWidth)));
  assert.ok((await texts(page, ".crowd")).includes("128 towers of 3 disks"));
  assert.ok((await narrowest()) >= 16);
  const bars = await page.locator(".node").count();
  await resize(page, PROJECTOR);
  assert.ok((await page.locator(".node").count()) < bars);
  assert.ok((await narrowest()) >= 16);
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

test("on a phone, however it is scrolled, a refusal and the verdict are in view beside the whole tower", async () => {
  for (const viewport of [PHONE, LANDSCAPE]) {
    const page = await open(2, { viewport, address: "view=try" });
    for (const [keys, verdict] of [
      ["1313", /^Not allowed/],
      ["321323", /^Solved in 4 moves/],
    ]) {
      await press(page, ...keys);
      assert.match(await page.textContent("#verdict"), verdict);
      for (const top of [0, 9999]) {
        await page.evaluate((top) => scrollTo(0, top), top);
        assert.deepEqual(await hidden(page, "#verdict, .disk"), []);
      }
    }
  }
});

test("a refusal is in view even if the board has too little room", async () => {
  const page = await open(10, { labels: LONG, viewport: LANDSCAPE, address: "view=try" });
  await press(page, "2");
  assert.deepEqual([await overflowing(page, "#stage"), await hidden(page, "#verdict")], [["stage"], []]);
});

test("on a phone, a label of one long word stays whole", async () => {
  for (const viewport of [PHONE, LANDSCAPE]) {
    const page = await open(10, { labels: LONG, viewport });
    for (const view of VIEWS) {
      await visit(page, `view=${view}&step=1&moves=13`);
      assert.deepEqual(await broken(page), [], view);
    }
  }
});

test("no label is cut, in any view", async () => {
  for (const labels of ["left,middle,right", "출발,경유,도착", `${"W".repeat(64)},B,${"long ".repeat(12)}`]) {
    const page = await open(4, { labels, viewport: PHONE });
    for (const view of VIEWS) {
      await visit(page, `view=${view}&step=1&moves=13`);
      assert.deepEqual(await overflowing(page, ".node, #status, #view, td, dd"), [], `${labels} ${view}`);
      assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= PHONE.width);
    }
  }
});

test("right-to-left labels leave the source on the left of the arrow", async () => {
  const page = await open(1, { labels: "אחד,שתיים,ثلاثة" });
  const [source, target] = await page.$$eval(".node .label", (labels) => labels.map((label) => label.offsetLeft));
  assert.ok(source < target);
});

test("dark mode is dark", EMULATED, async () => {
  const red = async (colorScheme) => {
    const page = await open(1, { colorScheme });
    return page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)));
  };
  assert.ok((await red("dark")) < 50 && (await red("light")) > 200);
});
