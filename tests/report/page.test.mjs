// report.html from a real run, alone in a folder, in Chromium on a phone's screen.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { BUILD_DIR, launch } from "../playground/playground.mjs";

const NAME = "=<script>alert(`미로`)\"'&amp;";
const folder = mkdtempSync(join(tmpdir(), "report-"));

/** @param {string[]} words */
function gridrace(...words) {
  execFileSync(join(BUILD_DIR, "gridrace"), words, { cwd: folder, stdio: "pipe" });
}

gridrace("generate", "rooms", "--size", "128x128", "--out", "level");
renameSync(join(folder, "level.map"), join(folder, `${NAME}.map`));
const quick = ["--queries", "8", "--passes", "2", "--no-cold"];
gridrace("run", `${NAME}.map`, "--solvers", "astar/heap/*", ...quick, "--out", "run");
renameSync(join(folder, "run", "report.html"), join(folder, "report.html"));

const browser = await launch();
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});
const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
/** @type {string[]} */
const events = [];
page.on("request", (request) => events.push(request.url()));
page.on("console", (message) => events.push(message.text()));
page.on("pageerror", (error) => events.push(error.message));
const address = pathToFileURL(join(folder, "report.html")).href;
await page.goto(address);

test("it needs no other file, and every image shows", async () => {
  const widths = await page.$$eval("img", (images) => images.map((image) => image.naturalWidth));
  assert.ok(widths.length >= 5 && widths.every((width) => width > 0));
  // Firefox reports no request for the page itself.
  assert.deepEqual(
    events.filter((event) => event !== address),
    [],
  );
});

test("a hostile name is text", async () => {
  assert.ok((await page.locator("summary").first().innerText()).startsWith(NAME));
  assert.equal(await page.locator("script").count(), 1);
});

test("it fits the screen, and follows dark mode", async () => {
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  assert.equal(await paper(), "rgb(255, 255, 255)");
  await page.emulateMedia({ colorScheme: "dark" });
  assert.equal(await paper(), "rgb(20, 20, 20)");
});

test("on a phone, names stay beside their figures and a plot shows whole", async () => {
  const name = page.locator("td.name").first();
  await page.locator(".scroll:has(table)").first().evaluate((box) => (box.scrollLeft = 10000));
  const box = await name.boundingBox();
  assert.ok(box && box.x >= 0 && box.x + box.width < 220);
  const plot = page.locator(".plot img").first();
  assert.ok(((await plot.boundingBox())?.width ?? 999) <= 360);
  await plot.click();
  assert.ok(((await plot.boundingBox())?.width ?? 0) > 600);
});

/** The reference run's report, written anew, on a screen of this width. @param {number} width */
async function openReference(width) {
  cpSync(new URL("../../results/reference", import.meta.url), join(folder, "reference"), { recursive: true });
  gridrace("report", "reference");
  const screen = await browser.newPage({ viewport: { width, height: 800 } });
  await screen.goto(pathToFileURL(join(folder, "reference", "report.html")).href);
  return screen;
}

test("on a laptop, every table shows whole", async () => {
  const laptop = await openReference(1280);
  await laptop.$$eval("details", (folds) => folds.forEach((fold) => (fold.open = true)));
  const hidden = await laptop.$$eval(".scroll", (all) => all.map((box) => box.scrollWidth - box.clientWidth));
  assert.equal(Math.max(...hidden), 0);
});

test("on a phone, the opening comparison shows whole", async () => {
  const phone = await openReference(390);
  const box = await phone.locator("th", { hasText: "Octile" }).first().boundingBox();
  assert.ok(box && box.x + box.width <= 390 - 16);
  const hidden = await phone.$$eval(".scroll:has(table)", (all) => all.map((one) => one.scrollWidth - one.clientWidth));
  assert.deepEqual(hidden.slice(0, 4), [0, 0, 0, 0], "both tables, and their times split in two");
});

test("the contents lead to the sections", async () => {
  assert.deepEqual(await page.locator("nav a").allInnerTexts(), await page.locator("h2").allInnerTexts());
  await page.locator("nav a").last().click();
  assert.equal(await page.locator(":target").innerText(), "Method and machine");
});

test("in print, every table is open and fits the paper", async () => {
  const paper = await browser.newPage({ viewport: { width: 1200, height: 900 } });
  await paper.goto(address);
  await paper.$$eval("details", (folds) => folds.forEach((fold) => (fold.open = false)));
  await paper.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await paper.emulateMedia({ media: "print" });
  await paper.setViewportSize({ width: 703, height: 900 });
  assert.equal(await paper.locator("details:not([open])").count(), 0);
  const ends = await paper.$$eval("table", (all) => all.map((one) => one.getBoundingClientRect().right));
  assert.ok(ends.length > 3 && ends.every((end) => end > 0 && end <= 703), String(ends));
  await paper.$$eval(".plot img", (all) => all.forEach((plot) => (plot.style.height = "2000px")));
  const heights = await paper.$$eval(".plot img", (all) => all.map((plot) => plot.clientHeight));
  assert.ok(Math.max(...heights) < 960, "a tall plot fits a page of Letter");
  await paper.evaluate(() => dispatchEvent(new Event("afterprint")));
  assert.equal(await paper.locator("details[open]").count(), 0);
});

test("a click on a title sorts by the stored value, with never last", async () => {
  const reference = await openReference(1280);
  const table = reference.locator("table", { hasText: "Pays after" }).first();
  /** @param {string} title */
  const sorted = async (title) => {
    const index = (await table.locator("th").allInnerTexts()).findIndex((text) => text.startsWith(title));
    await table.getByRole("button", { name: title }).click();
    const cells = table.locator(`td:nth-child(${index + 1})`);
    return cells.evaluateAll((all) => all.map((cell) => ({ text: cell.textContent, value: Number(cell.dataset.value) })));
  };
  const times = await sorted("Time per query");
  assert.ok(times[0].text?.endsWith("ns") && times.at(-1)?.text?.endsWith("s"));
  assert.ok(times.every((time, row) => row === 0 || time.value >= times[row - 1].value));
  const rising = (await sorted("Pays after")).map((cell) => cell.text).filter(Boolean);
  assert.ok(rising.length === 3 && parseInt(rising[0]) < parseInt(rising[1].replace(",", "")) && rising[2] === "never", String(rising));
  const falling = (await sorted("Pays after")).map((cell) => cell.text).filter(Boolean);
  assert.deepEqual(falling, [rising[1], rising[0], "never"]);
});

test("on a phone, a name breaks only after a slash", async () => {
  const phone = await openReference(390);
  await phone.$$eval("details", (folds) => folds.forEach((fold) => (fold.open = true)));
  const broken = await phone.$$eval("td.name", (names) =>
    names.flatMap((name) =>
      Array.from(name.childNodes).filter((part) => {
        const range = document.createRange();
        range.selectNodeContents(part);
        return /^[a-z]+\/?$/.test(part.textContent ?? "") && range.getClientRects().length > 1;
      }).map((part) => part.textContent),
    ),
  );
  assert.deepEqual(broken, []);
});

test("in print, a long table has its titles on each page", { skip: process.env.BROWSER_KIND === "firefox" }, async () => {
  const paper = await openReference(1200);
  await paper.$eval("table", (table) => {
    table.querySelector("th button")?.append(" Marker");
    for (let row = 0; row < 120; row++) table.tBodies[0].append(table.tBodies[0].rows[0].cloneNode(true));
  });
  await paper.pdf({ path: join(folder, "long.pdf") });
  const pages = execFileSync("pdftotext", [join(folder, "long.pdf"), "-"], { encoding: "utf8" }).split("\f");
  assert.ok(pages.filter((text) => text.includes("Marker")).length >= 3);
});

test("in dark mode, a plot keeps the colours that were chosen for it", async () => {
  await page.emulateMedia({ colorScheme: "dark" });
  const filter = await page.locator(".plot img").first().evaluate((plot) => getComputedStyle(plot).filter);
  assert.match(filter, /^brightness/);
});
