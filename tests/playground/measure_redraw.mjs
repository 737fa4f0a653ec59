// Times a drag: from each pointer move until every pane has drawn its answer.
// Usage: node tests/playground/measure_redraw.mjs [SOLVER,SOLVER,...] [OPTION...]
// --moves RULE sets the rule, --replan turns Replan on, and --goal drags the goal, not a rectangle.

import { parseArgs } from "node:util";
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

/** Runs in the page. The goal does not go on a wall, so such a move redraws nothing. */
function isWall([x, y]) {
  const { cells, width } = history.state.scene;
  return cells[y * width + x] === 0;
}

/** @param {Playground} playground @param {string} name @param {number[]} corner */
async function measure(playground, name, [x, y]) {
  const { page } = playground;
  const times = [];
  if (values.replan) await page.click("#replan");
  if (values.goal) await page.click("[value=goal]");
  await playground.pointAt([x, y]);
  await page.mouse.down();
  await playground.settled();
  for (let move = 1; move <= MOVES; move++) {
    const cell = [x + 2, y + 3 * move];
    if (values.goal && (await page.evaluate(isWall, cell))) continue;
    await page.evaluate(timeNextMove);
    await playground.pointAt(cell);
    times.push(await page.evaluate(() => window.redrawn));
  }
  await page.mouse.up();
  times.sort((a, b) => a - b);
  const [median, p90] = [0.5, 0.9].map((at) => times[Math.floor(at * times.length)].toFixed(1));
  const { expanded } = await playground.figures();
  if (!(expanded > 0)) throw new Error("the first solver did not search; does it need --moves 8?");
  console.log(`${name}: median ${median} ms, p90 ${p90} ms; ${expanded} cells expanded at the end`);
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    moves: { type: "string", default: "8-any" },
    replan: { type: "boolean" },
    goal: { type: "boolean" },
  },
});
const browser = await launch();
const playground = await Playground.open(browser);
await playground.page.selectOption("#rule", values.moves);
await playground.race((positionals[0] ?? USUAL).split(","));
await measure(playground, "first scene", [130, 10]);
await playground.page.click("[value=erase]");
await playground.generate("maze", { width: 512, height: 512, corridor: 1 });
await measure(playground, "512 x 512 maze", [500, 10]);
await playground.generate("random", { width: 512, height: 512, seed: 1 });
await measure(playground, "512 x 512 random", [500, 10]);
await browser.close();
