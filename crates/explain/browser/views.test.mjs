// What each view shows.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, PROJECTOR, VIEWS, choose, drawn, hanoi, open, press, resize, stack, texts, visit } from "./browser.mjs";

test("at every step the board is what `hanoi at` says, and all five in lock step show that move", async () => {
  const flags = ["--from", "B", "--to", "A"];
  const page = await open(5, { flags, address: "disks=4&view=all" });
  for (let step = 1; step <= 15; step++) {
    await page.click("#forward");
    const { move, position } = JSON.parse(hanoi("at", "4", String(step), "--labels", "A,B,C", ...flags, "--json"));
    assert.equal(
      await page.textContent("#status"),
      `Step ${step} of 15: disk ${move.disk} from peg ${move.from} to peg ${move.to}`,
    );
    assert.deepEqual(await drawn(page), position);
    const call = `Call: ${move.disk} disk${move.disk > 1 ? "s" : ""} from peg ${move.from} to peg ${move.to}. `;
    assert.equal(await page.textContent(".tile:has(h3:text('recursive')) .note"), call);
    assert.deepEqual(await texts(page, ".tile:has(h3:text('iterative')) .now"), [`disk ${move.disk}: ${move.from} → ${move.to}`]);
    assert.equal((await texts(page, ".bit")).join(""), step.toString(2).padStart(4, "0"));
    assert.match(await page.textContent(".tile:has(h3:text('binary'))"), new RegExp(`: disk ${move.disk}$`));
    const spans = await page.$$eval(".strip > div", (bars) => bars.map(({ style }) => [style.left, style.width]));
    assert.equal(spans.length, 3);
    for (const [left, width] of spans.map((span) => span.map((percent) => (16 * parseFloat(percent)) / 100))) {
      assert.ok(left < step && step < left + width, `${step}: ${spans}`);
    }
    assert.equal(await page.textContent("#verdict"), step === 15 ? "Solved in 2⁴ − 1 = 15 moves." : "");
  }
});

test("it opens on the recursion, whose stack shows the swap and whose sentence gives the reason", async () => {
  const page = await open(3);
  await press(page, "ArrowRight", "ArrowRight", "ArrowRight");
  assert.deepEqual(await stack(page), ["3ABC", "2ACB", "1CAB"]);
  assert.deepEqual(await texts(page, ".role"), ["spare", "target", "source"]);
  assert.match(await page.textContent("#reason"), /^To bring the smaller disk back onto disk 2, move disk 1/);
  assert.match(await page.textContent("#reason"), /nothing smaller lies on peg B\.$/);
  assert.deepEqual([await texts(page, ".slots .now"), await page.locator(".node.open").count()], [["1"], 3]);
  await press(page, "ArrowRight");
  assert.match(await page.textContent("#reason"), /^Move the largest, disk 3/);
  assert.match(await page.textContent(".code .now"), /move\(n, source, target\)/);
  assert.deepEqual(await texts(page, ".code .term"), ["moves", "3", "+ 1", "+ 3", "= 7"]);
  assert.deepEqual((await texts(page, ".tree .term")).slice(1), ["1", "+ 2", "+ 4", "= 7"]);
});

test("going by call runs the lines in order, and can enter the calls for zero disks", async () => {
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

test("going by call, a call is to come until it starts, and done once it has returned", async () => {
  for (const [by, disks, bars] of [
    ["zero", 2, 7],
    ["zero", 3, 15],
    ["calls", 3, 7],
  ]) {
    const page = await open(disks, { address: `by=${by}` });
    const run = await page.$eval("#slider", (slider) =>
      Array.from({ length: Number(slider.max) + 1 }, (_, value) => {
        Object.assign(slider, { value }).dispatchEvent(new Event("input"));
        const stateOf = (bar) => (bar.matches(".now, .open") ? "running" : bar.matches(".done") ? "done" : "to come");
        return [...document.querySelectorAll(".node")].map(stateOf);
      }),
    );
    for (let bar = 0; bar < bars; bar++) {
      const changes = run.map((states) => states[bar]).filter((state, scene, all) => state !== all[scene - 1]);
      assert.deepEqual(changes, bar === 0 ? ["running"] : ["to come", "running", "done"], `${by}, bar ${bar}`);
    }
  }
});

test("going by call, each call is named when it starts and when it returns", async () => {
  const page = await open(2, { address: "by=zero" });
  const empty = ["the call for 0 disks starts", "the call for 0 disks returns"];
  const oneDisk = (from, to) => [
    `the call for 1 disk (${from} → ${to}) starts`,
    ...empty,
    `disk 1 from peg ${from} to peg ${to}`,
    ...empty,
    `the call for 1 disk (${from} → ${to}) returns`,
  ];
  const last = "the call for 2 disks (A → C) returns";
  for (const action of [...oneDisk("A", "B"), "disk 2 from peg A to peg C", ...oneDisk("B", "C"), last]) {
    await press(page, "ArrowRight");
    assert.equal(await page.textContent(".action"), action);
  }
});

test("under the words that invite a click, whatever is drawn as a box can be clicked", async () => {
  const page = await open(10);
  for (const address of ["view=recursive", "view=memo&step=9", "view=parallel", "disks=3&by=zero"]) {
    await visit(page, address);
    const wrong = await page.$$eval(".track > *", (parts) =>
      parts
        .filter((part) => {
          const { backgroundColor, borderTopWidth, outlineStyle, cursor } = getComputedStyle(part);
          const isBox = backgroundColor !== "rgba(0, 0, 0, 0)" || borderTopWidth !== "0px" || outlineStyle !== "none";
          return isBox !== (cursor === "pointer");
        })
        .map((part) => part.textContent),
    );
    assert.deepEqual(wrong, [], address);
  }
  await page.locator(".slots > span").nth(5).click();
  assert.equal(await page.textContent("#status"), "Step 6 of 7: disk 2 from peg B to peg C");
});

test("a call for no disks is explained in plain words", async () => {
  const page = await open(1, { address: "by=zero&line=2" });
  assert.match(await page.textContent("#reason"), /^To clear any smaller disks off disk 1, return at once\./);
});

test("with the smaller disks as one block, a tower has three parts", async () => {
  const page = await open(4);
  await choose(page, "blocks");
  for (const [heading, position] of [
    ["Step 7 of 15: a block of 3 disks from peg A to peg B", [[4], [3, 2, 1], []]],
    ["Step 8 of 15: disk 4 from peg A to peg C", [[], [3, 2, 1], [4]]],
    ["Step 15 of 15: a block of 3 disks from peg B to peg C", [[], [], [4, 3, 2, 1]]],
  ]) {
    await page.click("#forward");
    assert.deepEqual([await page.textContent("#status"), await drawn(page)], [heading, position]);
  }
});

test("each view states the rules, and gives its own reason for the count of the chosen disks", async () => {
  const page = await open(10, { flags: ["--to", "B"] });
  await page.selectOption("#disks", "6");
  const [doubles, halves] = ["1 + 2 + 4 + 8 + 16 + 32 = 64 − 1", "2 × (32 − 1) + 1 = 64 − 1"];
  for (const [view, why, sum] of [
    ["recursive", /double from level to level.*adding 2 makes 4 − 1/, doubles],
    ["iterative", /count the frames. The largest disk has 1.* so it has 2/, doubles],
    ["binary", /each bit doubles/, "64 values − 1 zero = 63"],
    ["parallel", /7 forks write 1 move each, and the 8 leaves write 7 each/, "1 + 2 + 4 + 8 × 7 = 64 − 1"],
    ["memo", /a copy is as long as its original/, halves],
    ["all", /All 5 strategies make the very same moves.*doubles the count and adds 1/s, halves],
    ["try", /doubles the count and adds 1/, halves],
  ]) {
    await choose(page, view);
    assert.match(await page.innerText("#rules"), /to peg B\. Move one top disk at a time, never onto a smaller/);
    assert.match(await page.textContent("#why"), /^Why 2⁶ − 1 = 63 moves\? /);
    assert.match(await page.textContent("#why"), why);
    assert.equal(await page.textContent("#sum"), sum);
  }
});

test("the iterative view shows the pushes and the tower in hand", async () => {
  const page = await open(3, { address: "step=3&view=iterative" });
  assert.deepEqual(await texts(page, ".rows > :not(:empty)"), [
    ...["stack", "disk 3: A → C, then 2 disks: B → C", "split", "1 disk: C → B (was in hand)"],
    ...["push", "disk 1: C → B, then nothing", "pop", "disk 1: C → B (its frame 2 of 4)"],
    ...["in hand", "nothing"],
  ]);
});

test("the iterative view shows the frames that its sum counts, and fills each as it is popped", async () => {
  const page = await open(10, { address: "disks=3&step=5&view=iterative" });
  const boxes = () => page.$$eval(".boxes", (disks) => disks.map((disk) => [...disk.children].map((box) => box.className)));
  assert.deepEqual(await texts(page, ".tally > div"), ["disk 3", "disk 2", "disk 1"]);
  assert.deepEqual(await boxes(), [["done"], ["done", ""], ["done", "done", "now", ""]]);

  await visit(page, "disks=10&step=512&view=iterative");
  const counts = await page.$$eval(".boxes", (disks) => disks.map((disk) => disk.textContent || disk.children.length));
  assert.equal(`${counts.join(" + ")} = 1024 − 1`, await page.textContent("#sum"));
  assert.equal(await page.locator(".boxes > span").last().getAttribute("style"), "--filled: 50%;");
});

test("the parallel view says what a fork and a leaf are, and its sum is the column beside the tree", async () => {
  const page = await open(10, { address: "view=parallel" });
  assert.match(await page.textContent("#reason"), /A fork is a task that .* A leaf writes all its moves/);
  assert.deepEqual(await texts(page, ".tree .term"), ["moves", "1", "+ 2", "+ 4", "+ 1016", "= 1023"]);
  assert.equal(await page.textContent("#sum"), "1 + 2 + 4 + 8 × 127 = 1024 − 1");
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
  assert.equal(await page.textContent(".note"), "Fork task 3: 2 disks from peg B to peg C. Step 6: written by task 3.");
  await choose(page, "memo");
  await page.click(".node.copy");
  assert.equal(await page.textContent(".note .strong"), "Step 7: copied from step 1.");
  assert.equal(await page.getAttribute(".node.origin", "data-step"), "1");
  assert.ok((await texts(page, ".legend span:visible")).includes("a copy"));
});

test("every bar names its tower, the page says that it can be clicked, and only a move has an arrow", async () => {
  for (const viewport of [PROJECTOR, PHONE]) {
    const page = await open(10, { viewport });
    for (const disks of [2, 5, 6, 10]) {
      await visit(page, `disks=${disks}&by=zero`);
      (await texts(page, ".node")).forEach((words, bar) => {
        const height = disks - Math.floor(Math.log2(bar + 1));
        assert.equal(parseInt(words), height, `bar ${bar} of ${disks} disks says "${words}"`);
        if (height === 0) assert.doesNotMatch(words, /→/);
      });
      assert.match(await page.innerText(".tree"), /Click a bar/);
    }
    for (const view of ["parallel", "memo"]) {
      await visit(page, `view=${view}`);
      assert.ok(!(await texts(page, ".node")).includes(""), view);
    }
  }
});

test("in memo, each level that has copies shows how its moves add up", async () => {
  const page = await open(8, { address: "view=memo", viewport: PHONE });
  const workings = ["", "", "3 + 1 × 63", "3 + 3 × 31", "3 + 3 × 15", "3 + 3 × 7", "3 + 3 × 3", "3 + 3 × 1", ""];
  const terms = ["moves", "1", "+ 2", "+ 66", "+ 96", "+ 48", "+ 24", "+ 12", "+ 6", "= 255"];
  assert.deepEqual(await texts(page, ".tree .working"), workings);
  assert.deepEqual(await texts(page, ".tree .term"), terms);
  assert.match(await page.innerText(".legend"), /A solved tower adds 1 move, and a copy adds all its moves/);
  await resize(page, PROJECTOR);
  assert.ok((await texts(page, ".crowd")).includes("6 towers of 2 disks: 3 solved, 3 copied"));
});

test("labels stay text", async () => {
  const labels = ["</script><b>x</b>", "<!--<script>", "/*script*/ &amp; 왼쪽"];
  const page = await open(2, { labels: labels.join(",") });
  await page.keyboard.press("End");
  assert.deepEqual(await texts(page, "#labels .label"), labels);
  assert.equal(await page.locator("b").count(), 0);
});

test("a tower of no disks is already solved, and no view draws an empty box", async () => {
  const page = await open(0);
  await page.click("#play");
  assert.match(await page.textContent("#status"), /^Step 0 of 0/);
  for (const view of VIEWS) {
    await choose(page, view);
    assert.equal(await page.textContent("#verdict"), "Solved in 2⁰ − 1 = 0 moves.");
    assert.match(await page.textContent("#why"), /nothing to do/);
    assert.deepEqual([await page.isVisible("#view"), await page.locator("#view *").count()], [false, 0]);
  }
});

test("a strategy that gives only a tree, or only rows, is drawn under its own name", async () => {
  const bare = (lesson) => ({
    ...lesson,
    ...{ name: `bare-${lesson.name}`, code: null, ring: null, tally: null, why: "", sum: "" },
    steps: lesson.steps?.map((notes, step) => (step ? notes.map(([, row]) => ["", row]) : [])),
  });
  const edit = (html) =>
    html.replace(/(?<=json">)[^<]*/, (json) =>
      JSON.stringify(JSON.parse(json, (key, value) => (key === "lessons" ? value.map(bare) : value))),
    );
  const page = await open(3, { edit, address: "step=4" });
  assert.deepEqual(await texts(page, ".node.now"), ["call:3 disksA → C"]);
  await choose(page, "bare-binary");
  assert.deepEqual(await texts(page, ".bit"), ["1", "0", "0"]);
  assert.equal(await page.isVisible("#count"), false);
  await choose(page, "all");
  assert.deepEqual([await page.locator(".tile").count(), await texts(page, ".bit")], [5, ["1", "0", "0"]]);
});
