// Times a drag with four solvers: from each pointer move until every pane has drawn its answer.
// Usage: node tests/playground/measure_redraw.mjs [SOLVER,SOLVER,...]

import { launch, Playground } from "./playground.mjs";

const USUAL = "astar/heap/octile,astar/bucket/octile,astar/fifo/octile,jps/online";
const MOVES = 60;

/** Runs in the page. Reading a pixel makes the browser finish the drawing that it has put off. */
function timeNextMove() {
  const panes = document.querySelector("#panes");
  window.redrawn = new Promise((resolve) => {
    let began;
    addEventListener("pointermove", () => (began = performance.now()), {
      capture: true,
      once: true,
    });
    const observer = new MutationObserver(() => {
      if (began === undefined || panes.querySelector("[aria-busy=true]")) return;
      for (const canvas of panes.querySelectorAll("canvas")) {
        canvas.getContext("2d").getImageData(0, 0, 1, 1);
      }
      observer.disconnect();
      resolve(performance.now() - began);
    });
    observer.observe(panes, { subtree: true, attributeFilter: ["aria-busy"] });
  });
}

/** @param {Playground} playground @param {string} name @param {number[]} corner */
async function measure(playground, name, [x, y]) {
  const { page } = playground;
  const times = [];
  await playground.pointAt([x, y]);
  await page.mouse.down();
  await playground.settled();
  for (let move = 1; move <= MOVES; move++) {
    await page.evaluate(timeNextMove);
    await playground.pointAt([x + 2, y + 3 * move]);
    times.push(await page.evaluate(() => window.redrawn));
  }
  await page.mouse.up();
  times.sort((a, b) => a - b);
  const [median, p90] = [0.5, 0.9].map((share) => times[share * MOVES].toFixed(1));
  const { expanded } = await playground.figures();
  console.log(`${name}: median ${median} ms, p90 ${p90} ms; ${expanded} cells expanded at the end`);
}

const browser = await launch();
const playground = await Playground.open(browser);
await playground.race((process.argv[2] ?? USUAL).split(","));
await measure(playground, "first scene", [130, 10]);
await playground.page.click("[value=erase]");
await playground.generate("maze", { width: 512, height: 512, corridor: 1 });
await measure(playground, "512 x 512 maze", [500, 10]);
await browser.close();
