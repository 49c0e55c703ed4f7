// What fits, and what keeps still, on a projector and on a phone.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  EMULATED,
  LANDSCAPE,
  LAPTOP,
  LONG,
  PHONE,
  PROJECTOR,
  VIEWS,
  hidden,
  open,
  overflowing,
  press,
  resize,
  texts,
  visit,
} from "./browser.mjs";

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

test("in a low window, every view fits with its count", async () => {
  const page = await open(10, { viewport: LAPTOP });
  for (const disks of [3, 5, 10]) {
    for (const view of VIEWS) {
      await visit(page, `disks=${disks}&view=${view}&step=1&moves=12`);
      assert.deepEqual(await hidden(page, ".tree .term, .sum, #count"), [], `${disks} disks, ${view}`);
      assert.deepEqual(await overflowing(page, "html, #stage, #view"), [], `${disks} disks, ${view}`);
    }
  }
});

test("a tree is drawn anew when only the window's height changes", async () => {
  const page = await open(3, { viewport: { ...LAPTOP, height: 650 } });
  await resize(page, { ...LAPTOP, height: 520 });
  assert.deepEqual(await hidden(page, ".tree .term"), []);
});

test("the reason stays in view on a projector, even if labels make the picture scroll", async () => {
  const page = await open(10, { labels: ["a", "b", "c"].map((letter) => `${letter} very long name for a peg`).join() });
  assert.deepEqual([await overflowing(page, "#view"), await hidden(page, "#count")], [["view"], []]);
});

test("all at once can be read from the back of a room", async () => {
  const page = await open(10, { address: "view=all&step=513" });
  const sizes = await page.$$eval("#view *", (all) => all.map((part) => parseFloat(getComputedStyle(part).fontSize)));
  assert.ok(Math.min(...sizes) >= 14);
});

test("every leaf of ten disks has words, on a projector and on a phone", async () => {
  for (const viewport of [PROJECTOR, PHONE]) {
    const page = await open(10, { viewport, labels: LONG, address: "view=parallel" });
    const leaves = (await texts(page, ".node")).slice(7);
    assert.equal(leaves.filter((words) => words.startsWith("leaf")).length, 8, String(leaves));
  }
});

test("from step to step, no part of any view moves", async () => {
  const PARTS = "#board, #reason, #count, .tile, .tree, .legend, .ring, .tally, .rows > dd";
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

test("a window that is both narrow and low has the upright layout, with its code and Next in reach", async () => {
  for (const [width, height] of [
    [360, 500],
    [320, 454],
    [412, 380],
  ]) {
    const page = await open(10, { viewport: { width, height } });
    for (const disks of [4, 10]) {
      await visit(page, `disks=${disks}&step=5`);
      const where = `${width} × ${height}, ${disks} disks`;
      const [stage, view] = await Promise.all(["#stage", "#view"].map((part) => page.locator(part).boundingBox()));
      assert.deepEqual([view.x, view.width], [stage.x, stage.width], where);
      assert.ok(stage.width > 0.9 * width, where);
      assert.deepEqual(await overflowing(page, "#view, .source, #views > *, #paces > *, #controls > button"), [], where);

      // The code is scrolled to just above the controls.
      await page.$eval(".code", (code) => {
        const controls = document.querySelector("#controls");
        scrollBy(0, code.getBoundingClientRect().bottom - controls.getBoundingClientRect().top + 2);
      });
      assert.deepEqual(await hidden(page, ".code > li, #forward"), [], where);
    }
  }
});

test("the words on a bar keep clear of those on the next bar", async () => {
  const page = await open(8);
  for (const width of [1024, 900, 412, 360]) {
    if (width !== PROJECTOR.width) await resize(page, { ...PROJECTOR, width });
    for (const address of [4, 5, 6, 7, 8].flatMap((disks) => [`disks=${disks}`, `disks=${disks}&view=memo`])) {
      await visit(page, address);
      const cramped = await page.$$eval(".node > span", (spans) =>
        spans
          .filter((span) => {
            const range = new Range();
            range.selectNodeContents(span);
            const room = span.parentElement.getBoundingClientRect().width - range.getBoundingClientRect().width;
            return /\D/.test(span.textContent) && room < 0.6 * parseFloat(getComputedStyle(span).fontSize);
          })
          .map((span) => span.textContent),
      );
      assert.deepEqual(cramped, [], `${width} wide, ${address}`);
    }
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

test("on a phone, the whole map is in view beside the board, without scrolling", async () => {
  for (const viewport of [PHONE, { width: 390, height: 664 }, { width: 412, height: 780 }]) {
    const page = await open(5, { viewport });
    for (const disks of [3, 5]) {
      await visit(page, `disks=${disks}&view=try&step=1&moves=12`);
      assert.deepEqual(await hidden(page, ".map, .disk"), [], `${viewport.height} high, ${disks} disks`);
    }
  }
});

test("on a phone, the focus never hides behind the board or the controls", async () => {
  for (const viewport of [PHONE, LANDSCAPE]) {
    const page = await open(10, { viewport });
    for (const top of [0, 150, 250, 9999]) {
      await page.focus("#paces > :last-child");
      await page.evaluate((top) => scrollTo(0, top), top);
      await press(page, "Shift+Tab");
      assert.equal(await page.locator("#paces > :focus").count(), 1);
      assert.deepEqual(await hidden(page, "#paces > :focus"), [], `${viewport.width} wide, scrolled by ${top}`);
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

test("in forced colours, the poles show, and so do the legend, the bars and the buttons", EMULATED, async () => {
  for (const colorScheme of ["light", "dark"]) {
    const page = await open(4, { colorScheme, forcedColors: "active", address: "view=memo&step=10" });
    const colours = (selector) =>
      page.$$eval(selector, (parts) => parts.map((part) => getComputedStyle(part).backgroundColor));
    const [background] = await colours("#stage");
    for (const selector of [".pole", ".legend i:not(.origin)", ".disk", ".node", "#views > [aria-pressed=true]"]) {
      assert.ok(!(await colours(selector)).includes(background), `${colorScheme}: ${selector}`);
    }
    // The browser puts a patch of the background behind a button's words.
    assert.notEqual(await page.$eval("#forward", (button) => getComputedStyle(button).color), background);
    const legend = await colours(".legend i:not(.origin)");
    assert.equal(new Set(legend).size, 5);
    assert.ok((await colours(".node")).every((colour) => legend.includes(colour)));
  }
});
