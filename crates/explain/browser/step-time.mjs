// How long a step takes, with layout and painting, in each view of the page that is named.
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
for (const view of ["recursive", "iterative", "binary", "parallel", "memo", "all"]) {
  await page.goto(`${pathToFileURL(process.argv[2]).href}#view=${view}&step=400`);
  await page.selectOption("#speed", "60");
  const times = await page.evaluate(async () => {
    const times = [];
    for (let step = 0; step < 200; step++) {
      await new Promise(requestAnimationFrame);
      const start = performance.now();
      document.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", repeat: true }));
      // A task that is posted while a frame is being made runs once that frame is painted.
      await scheduler.postTask(() => {}, { priority: "user-blocking" });
      times.push(performance.now() - start);
    }
    return times.sort((one, other) => one - other);
  });
  console.log(`${view}: median ${times[100].toFixed(1)} ms, 95th percentile ${times[190].toFixed(1)} ms`);
}
await browser.close();
