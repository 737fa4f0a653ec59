import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { deflateSync } from "node:zlib";
import { BUILD_DIR, launch, PAGE_FILE, PAGE_URL, Playground } from "./playground.mjs";

const FIRST_COST = "144.024387";
const browser = await launch();
const folder = mkdtempSync(join(tmpdir(), "playground-"));
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** @param {string[]} words */
function gridrace(...words) {
  return String(execFileSync(join(BUILD_DIR, "gridrace"), words, { cwd: folder, stdio: "pipe" }));
}

/**
 * Every test also fails on a console error or a network request.
 * @param {string} name @param {(playground: Playground) => Promise<void>} steps
 */
function pageTest(name, steps, options = {}) {
  test(name, async (context) => {
    const playground = await Playground.open(browser, options);
    context.after(() => playground.page.close());
    await steps(playground);
    assert.deepEqual(playground.complaints, []);
  });
}

/** @param {Playground} playground @param {string[]} solvers */
async function agreesWithSolve(playground, solvers) {
  await playground.save(folder);
  const row = readFileSync(join(folder, "scene.map.scen"), "utf8").split("\n")[1].split("\t");
  const query = ["--from", `${row[4]},${row[5]}`, "--to", `${row[6]},${row[7]}`];
  const moves = await playground.page.inputValue("#rule");
  for (const solver of solvers) {
    await playground.race([solver]);
    const options = ["--moves", moves, "--solver", solver, "--json"];
    const native = JSON.parse(gridrace("solve", "scene.map", ...query, ...options));
    const { cost, expanded } = await playground.figures();
    assert.deepEqual([solver, cost, expanded], [solver, native.cost.toFixed(6), native.expanded]);
  }
}

test("the page is under 500 KB", () => assert.ok(statSync(PAGE_FILE).size < 500_000));

pageTest("a drag changes the path before the button is let go", async (playground) => {
  const { page } = playground;
  await playground.hasSize(278, 244);
  assert.equal((await playground.figures()).cost, FIRST_COST);
  assert.ok((await playground.pixelsIn("path")) > 100);
  const walls = await playground.pixelsIn("wall");
  await playground.pointAt([130, 60]);
  await page.mouse.down();
  await playground.pointAt([138, 190]);
  const { cost } = await playground.figures();
  assert.ok(Number(cost) > 170);
  assert.ok((await playground.pixelsIn("wall")) > walls);
  await page.mouse.up();
  await page.click("#undo");
  assert.equal((await playground.figures()).cost, FIRST_COST);
  await page.click("#redo");
  assert.equal((await playground.figures()).cost, cost);
  await page.click("[value=erase]");
  await playground.drag([50, 50], [140, 200]);
  assert.equal((await playground.figures()).cost, "120.000000");
  await playground.drag([150, 122], [40, 122]);
  assert.equal((await playground.figures()).verdict, "Shortest");
  assert.ok(Number((await playground.figures()).cost) < 12);
});

pageTest("every solver agrees with the command line on the saved map", async (playground) => {
  const listed = JSON.parse(gridrace("list", "--json"));
  const names = (/** @type {object[]} */ solvers) => solvers.map(({ name }) => name);
  const offered = await playground.pane().locator(".solver option").allTextContents();
  assert.deepEqual(offered, names(listed));
  await playground.page.selectOption("#rule", "8");
  await playground.generate("rooms", { width: 70, height: 50 });
  await playground.drag([20, 20], [30, 26]);
  await agreesWithSolve(playground, names(listed.filter(({ moves }) => moves.includes("8"))));
});

pageTest("painted terrain is saved, and the suggested race runs", async (playground) => {
  await playground.page.selectOption("#cost", "5");
  await playground.drag([125, 20], [140, 220]);
  assert.ok(Number((await playground.figures()).cost) > 190);
  assert.match(await playground.pane(1).locator(".notice").innerText(), /does not take terrain/);
  await agreesWithSolve(playground, ["astar/heap/octile"]);
  const [, ...words] = (await playground.save(folder)).split(" ");
  gridrace(...words, "--out", "race", "--no-cold", "--no-report", "--passes", "1");
  assert.match(
    readFileSync(join(folder, "race/summary.csv"), "utf8"),
    /8-any,astar\/heap\/octile,ok/,
  );
});

pageTest("a shared link restores the scene", async (playground) => {
  await playground.drag([130, 60], [138, 190]);
  await playground.page.selectOption("#rule", "4");
  await playground.race(["astar/bucket/zero", "astar/heap/manhattan", "astar/heap4/octile"]);
  await playground.pane(2).locator(".weight").selectOption("1.5");
  await playground.page.click("#share");
  await playground.says("The link to this scene");
  const copy = await Playground.open(browser, {}, playground.page.url());
  await copy.pane(2).waitFor();
  for (const i of [0, 1, 2]) assert.deepEqual(await copy.figures(i), await playground.figures(i));
  assert.equal(await copy.page.inputValue("#rule"), "4");
  assert.deepEqual(copy.complaints, []);
  await copy.page.close();
});

pageTest("a bad link gives a message and keeps the scene", async (playground) => {
  const cells = (/** @type {number} */ n) => deflateSync(Buffer.alloc(n, 1)).toString("base64url");
  const good = { v: 1, size: "3,2", from: "0,0", to: "2,0", moves: 8, solvers: "astar/heap/zero" };
  const follow = (/** @type {object} */ changes) =>
    playground.page.goto(
      `${PAGE_URL}#${new URLSearchParams({ ...good, cells: cells(6), ...changes })}`,
    );
  for (const [changes, words] of [
    [{ v: 2 }, "no scene"],
    [{ cells: cells(6).slice(0, -3) }, "damaged"],
    [{ size: "99999,2" }, "sides here go from 1 to 2048"],
    [{ cells: cells(5_000_000) }, "damaged"],
    [{ to: "3,0" }, "outside"],
    [{ cells: cells(5) }, "damaged"],
    [{ from: "-1,0" }, "not two numbers"],
    [{ solvers: "<b>" }, "solvers that this page has"],
  ]) {
    await follow(changes);
    await playground.says(words);
    assert.equal((await playground.figures()).cost, FIRST_COST);
  }
  await follow({ solvers: "astar/fifo/euclidean" }); // not listed, but stored links may name it
  await playground.hasSize(3, 2);
  assert.equal((await playground.figures()).cost, "2.000000");
});

pageTest("a dropped map or picture opens, and a bad one keeps the scene", async (playground) => {
  const header = "type octile\r\nheight 2\r\nwidth 4\r\nmap\r\n";
  await playground.drop("<b>cut.map", `${header}....\r\n..`);
  await playground.says("<b>cut.map:6");
  await playground.drop("broken.png", "not a picture", "image/png");
  await playground.says("the picture is damaged");
  await playground.drop("solid.map", `${header}@@@@\r\n@@@@`);
  await playground.says("no free cell");
  assert.equal((await playground.figures()).cost, FIRST_COST);
  await playground.drop("good.map", `\ufeff${header}....\r\n.@@.`);
  await playground.hasSize(4, 2);

  const png = await playground.page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 5, height: 1 });
    const pixels = [0, 0, 0, 255, 0, 0, 0, 0, 255, 255, 255, 255, 0, 255, 0, 255, 255, 0, 0, 255];
    canvas.getContext("2d").putImageData(new ImageData(new Uint8ClampedArray(pixels), 5), 0, 0);
    return canvas.toDataURL().split(",")[1];
  });
  await playground.drop("level.png", Buffer.from(png, "base64"), "image/png");
  await playground.hasSize(5, 1);
  await playground.save(folder);
  assert.match(readFileSync(join(folder, "scene.map"), "utf8"), /\n@\.\.\.@\n$/);
});

pageTest("each lesson shows what it says", async (playground) => {
  const lesson = async (/** @type {string} */ name) => {
    await playground.page.getByRole("button", { name }).click();
    await playground.page.getByRole("button", { name, pressed: true }).waitFor();
    return [await playground.figures(0), await playground.figures(1)];
  };
  const [list, heap] = await lesson("List against heap");
  assert.deepEqual(list, heap);
  const work = await playground.page.locator(".work").allTextContents();
  const [listWork, heapWork] = work.map((text) => Number(text.replaceAll(",", "")));
  assert.ok(listWork > 10 * heapWork);
  const [manhattan, octile] = await lesson("Manhattan with diagonals");
  assert.deepEqual([manhattan.verdict, octile.verdict], ["13.3% longer", "Shortest"]);
  assert.ok((await playground.pixelsIn("shortest", 0)) > 100);
  assert.equal(await playground.pixelsIn("shortest", 1), 0);
  const [scan, sort] = await lesson("The lost update");
  assert.deepEqual([scan.verdict, sort.verdict], ["24.3% longer", "Shortest"]);
  const [astar, jps] = await lesson("A* against JPS");
  assert.equal(astar.cost, jps.cost);
  assert.ok(astar.expanded > 10 * jps.expanded);
});

pageTest("the search can be stepped, scrubbed, played and inspected", async (playground) => {
  const { page } = playground;
  const { expanded } = await playground.figures();
  await page.waitForSelector(".pane:first-child:not(.untimed) .time:text-matches('[µm]s$')");
  await page.click("#forward");
  await page.click("#forward");
  assert.equal((await playground.figures()).expanded, 2);
  await playground.pane().locator("canvas").focus();
  await page.keyboard.press("ArrowRight");
  const probe = playground.pane().locator(".probe");
  assert.equal(await probe.innerText(), "31, 122 · g 1.00 · h 119.00 · f 120.00 · expanded");
  await page.keyboard.press(",");
  assert.match(await probe.innerText(), /frontier$/);
  await playground.pointAt([65, 120]);
  assert.match(await probe.innerText(), /wall$/);
  await page.fill("#step", "1000");
  const cells = await playground.pixelsIn("expanded");
  await page.click("#play");
  await page.waitForFunction(() => document.querySelector("#step").valueAsNumber > 1050);
  await page.getByRole("button", { name: "Pause" }).click();
  assert.ok((await playground.pixelsIn("expanded")) > cells);
  await page.press("#step", "End");
  assert.equal((await playground.figures()).expanded, expanded);
});

pageTest("the keyboard draws, undoes and zooms", async (playground) => {
  const press = async (/** @type {string} */ keys) => {
    for (const key of keys.split(" ")) await playground.page.keyboard.press(key);
    return playground.figures();
  };
  await playground.pane().locator("canvas").focus();
  assert.equal((await press("g Shift+ArrowRight Enter")).cost, "10.000000");
  const walled = await press("w ArrowLeft ArrowUp Enter Shift+ArrowDown Enter");
  assert.ok(Number(walled.cost) > 11);
  assert.equal((await press("Control+z")).cost, "10.000000");
  assert.equal((await press("Enter Shift+ArrowUp Escape")).cost, "10.000000");
  const ground = await playground.pixelsIn("ground");
  await press("+");
  assert.ok((await playground.pixelsIn("ground")) > ground);
  await press("0");
  assert.equal(await playground.pixelsIn("ground"), ground);
});

pageTest(
  "on a phone one finger draws and two zoom",
  async (playground) => {
    const { page } = playground;
    const device = await page.context().newCDPSession(page);
    const swipe = async (/** @type {number[][]} */ from, /** @type {number[][]} */ to) => {
      for (const [type, cells] of [
        ["touchStart", from],
        ["touchMove", to],
        ["touchEnd", []],
      ]) {
        const touchPoints = await Promise.all(cells.map((cell) => playground.pixelOf(cell)));
        await device.send("Input.dispatchTouchEvent", { type, touchPoints });
      }
      await page.evaluate(() => new Promise(requestAnimationFrame));
      return playground.figures();
    };
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    const { cost } = await swipe([[125, 40]], [[135, 200]]);
    assert.ok(Number(cost) > 170);
    const walls = await playground.pixelsIn("wall");
    assert.equal(
      (
        await swipe(
          [
            [100, 60],
            [160, 180],
          ],
          [
            [80, 20],
            [180, 220],
          ],
        )
      ).cost,
      cost,
    );
    assert.ok((await playground.pixelsIn("wall")) > 1.5 * walls);
  },
  { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, colorScheme: "dark" },
);

pageTest("a slow solver holds nothing up, and its stale answer is dropped", async (playground) => {
  const { page } = playground;
  await playground.race(["astar/heap/octile", "original/scan"]);
  await playground.generate("maze", { width: 1500, height: 1500, corridor: 8 });
  await page.waitForSelector(".pane:first-child[aria-busy=false] + [aria-busy=true]");
  await page.click("#undo");
  assert.equal((await playground.figures(0)).cost, FIRST_COST);
  assert.equal((await playground.figures(1)).expanded, 2881);
});
