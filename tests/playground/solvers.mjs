// Choosing solvers, their answers, and the lessons.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { FIRST_COST, folder, gridrace, pageTest } from "./harness.mjs";
import { Playground } from "./playground.mjs";

pageTest("every solver can be chosen, and agrees with the command line", async (playground) => {
  await playground.page.selectOption("#rule", "8");
  await playground.generate("rooms", { width: 70, height: 50 });
  await playground.drag([20, 20], [30, 26]);
  const { map, scenario } = await playground.save(folder);
  const row = readFileSync(join(folder, scenario), "utf8").split("\n")[1].split("\t");
  const query = ["--from", `${row[4]},${row[5]}`, "--to", `${row[6]},${row[7]}`, "--json"];
  for (const { name, moves } of JSON.parse(gridrace("list", "--json"))) {
    await playground.choose(0, name);
    assert.equal((await playground.solvers())[0], name);
    const problem = moves.length === 0 ? "any-angle" : "path";
    if (problem === "path" && !moves.includes("8")) continue;
    const native = JSON.parse(
      gridrace("solve", map, ...query, "--problem", problem, "--solver", name),
    );
    const { cost, expanded } = await playground.figures();
    assert.deepEqual([name, cost, expanded], [name, native.cost.toFixed(6), native.expanded]);
  }
});

pageTest("solvers are chosen in words, and the weight stays", async (playground) => {
  const pane = playground.pane();
  const pick = (menu = "", label = "") => pane.locator(menu).selectOption({ label });
  const chosen = async () => (await playground.solvers())[0];
  assert.doesNotMatch((await pane.locator(".method option").allTextContents()).join(), /\//);
  await pick(".weight", "h × 2");
  await pick(".heuristic", "Euclidean");
  await pick(".open-list", "Bucket queue");
  assert.equal(await chosen(), "astar/bucket/euclidean@2");
  assert.ok(await pane.locator("option[value=fifo]").evaluate((option) => option.disabled));
  await pick(".method", "Any angle: Theta*");
  await playground.says("h × 2 is dropped");
  await pane.locator(".notice", { hasText: "8 neighbours" }).waitFor();
  await pick(".method", "A*");
  assert.equal(await chosen(), "astar/bucket/euclidean");
});

pageTest("each lesson shows what it says", async (playground) => {
  const [list, heap] = await playground.lesson("List against heap");
  assert.deepEqual(list, heap);
  const work = await playground.page.locator(".work").allTextContents();
  const [listWork, heapWork] = work.map((text) => Number(text.replaceAll(",", "")));
  assert.ok(listWork > 10 * heapWork);
  const [manhattan, octile] = await playground.lesson("Manhattan with diagonals");
  assert.deepEqual([manhattan.verdict, octile.verdict], ["13.3% longer", "Shortest"]);
  assert.ok((await playground.pixelsIn("shortest", 0)) > 100);
  assert.equal(await playground.pixelsIn("shortest", 1), 0);
  const [scan, sort] = await playground.lesson("The lost update");
  assert.deepEqual([scan.verdict, sort.verdict], ["24.3% longer", "Shortest"]);
  assert.ok((await playground.pixelsIn("mark")) > 100);
  await playground.pointAt([4, 4]);
  const [kept, updated] = await playground.page.locator(".probe").allTextContents();
  assert.match(kept, /g 2.80/);
  assert.match(updated, /g 2.00/);
  const [astar, jps] = await playground.lesson("A* against JPS");
  assert.equal(astar.cost, jps.cost);
  assert.ok(astar.expanded > 10 * jps.expanded);
  const [grid, theta] = await playground.lesson("Any angle");
  assert.ok(Number(theta.cost) < 0.97 * Number(grid.cost));
  assert.match(theta.verdict, /over any-angle best$/);
});

pageTest("D* Lite replans after an edit", async (playground) => {
  const { page } = playground;
  const [astar, repaired] = await playground.lesson("Replanning");
  assert.equal(repaired.cost, astar.cost);
  assert.ok(repaired.expanded > 0 && 5 * repaired.expanded < astar.expanded);
  assert.ok((await playground.pixelsIn("earlier", 1)) > 10);
  const copy = await Playground.open(page.context().browser(), {}, await playground.share());
  assert.deepEqual(await copy.figures(1), repaired);
  await copy.page.close();

  await playground.drag([5, 120], [20, 121]);
  assert.equal((await playground.figures(1)).verdict, "Shortest");
  await page.click("#replan");
  const { expanded } = await playground.figures(1);
  assert.ok(expanded > 5 * repaired.expanded);
});

pageTest("a solver that keeps its search is not timed on the kept answer", async (playground) => {
  await playground.race(["replan/dstar-lite", "goals/field"]);
  for (const i of [0, 1]) {
    const { expanded } = await playground.figures(i);
    // No machine expands a cell in 2 ns, and a kept answer takes far less than that for each.
    assert.ok((await playground.time(i)) > 0.002 * expanded);
  }
});

pageTest("a prepared map follows the ends, the walls and the rule", async (playground) => {
  await playground.race(["astar/heap/octile", "indexed/labels"]);
  const costs = new Set();
  for (const change of [
    () => playground.settled(),
    () => playground.drag([150, 122], [200, 60]),
    () => playground.drag([130, 20], [138, 190]),
    () => playground.page.selectOption("#rule", "4"),
  ]) {
    await change();
    const { cost } = await playground.figures(0);
    assert.equal((await playground.figures(1)).cost, cost);
    costs.add(cost);
  }
  assert.equal(costs.size, 4);
});

pageTest("a slow solver holds nothing up, and its stale answer is dropped", async (playground) => {
  const { page } = playground;
  await playground.race(["astar/heap/octile", "original/scan"]);
  await playground.generate("maze", { width: 1500, height: 1500, corridor: 8 });
  await page.waitForSelector(".pane:first-child[aria-busy=false] + [aria-busy=true]");
  await page.click("#undo");
  assert.equal((await playground.figures(0)).cost, FIRST_COST);
  assert.equal((await playground.figures(1)).expanded, 2881);
});
