// Times opening the page, and generating and opening the largest maps, until all panes answer.
// Usage: node tests/playground/measure_loading.mjs [SOLVER,SOLVER,...] [KIND,KIND,...]

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launch, PAGE_URL, Playground } from "./playground.mjs";

const [solvers = "astar/heap/octile,jps/online", kinds = "maze,random,rooms"] =
  process.argv.slice(2);
const SIDE = 2048;
const OPENINGS = 7;

/** Runs in the page. Times count from the navigation, or else from the user's last order. */
function watch() {
  let began = 0;
  const restart = () => {
    began = performance.now();
    window.times = {};
  };
  window.times = {};
  addEventListener("submit", restart, true);
  addEventListener("change", ({ target }) => target.type === "file" && restart(), true);
  new MutationObserver(() => {
    window.times.map ??= performance.now() - began;
    if (document.querySelector("[aria-busy=true]")) return;
    window.times.answers ??= performance.now() - began;
  }).observe(document, { subtree: true, attributeFilter: ["aria-busy"] });
}

/** @param {import("playwright-core").Page} page */
async function timesOf(page) {
  await page.waitForFunction(() => window.times.answers, null, { timeout: 0 });
  return page.evaluate(() => window.times);
}

/** @param {string} name @param {{map: number, answers: number}} times */
function print(name, { map, answers }) {
  console.log(`${name}: map after ${map.toFixed(0)} ms, answers after ${answers.toFixed(0)} ms`);
}

const folder = mkdtempSync(join(tmpdir(), "playground-"));
const browser = await launch();
const openings = [];
for (let i = 0; i < OPENINGS; i++) {
  const page = await browser.newPage();
  await page.addInitScript(watch);
  await page.goto(PAGE_URL);
  openings.push(await timesOf(page));
  await page.close();
}
print("open the page (median)", openings.sort((a, b) => a.answers - b.answers)[OPENINGS >> 1]);

const playground = await Playground.open(browser);
const { page } = playground;
await page.selectOption("#rule", "8");
await playground.race(solvers.split(","));
await page.evaluate(watch);
for (const kind of kinds.split(",")) {
  await playground.generate(kind, { width: SIDE, height: SIDE, seed: 1 });
  print(`generate ${kind}`, await timesOf(page));
  const { map } = await playground.save(folder);
  await page.click("#undo");
  await playground.time(0);
  await page.setInputFiles("#file", join(folder, map));
  print(`open ${kind}`, await timesOf(page));
  await page.click("#undo");
  await playground.time(0);
}
await browser.close();
rmSync(folder, { recursive: true });
