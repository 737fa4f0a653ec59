// Drives the built page in Chromium, as a user would. BUILD_DIR names the build folder.

import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const BUILD_DIR = resolve(process.env.BUILD_DIR ?? "build");
export const PAGE_FILE = resolve(BUILD_DIR, "playground.html");
export const PAGE_URL = pathToFileURL(PAGE_FILE).href;

/** Around the map in a canvas, as in view.ts. */
const MARGIN_PIXELS = 10;

export function launch() {
  const found = execFileSync("sh", ["-c", "command -v chromium || command -v chromium-browser"]);
  return chromium.launch({
    executablePath: String(found).trim(),
    args: ["--disable-gpu", "--disable-quic"],
  });
}

export class Playground {
  /** Console errors, exceptions, and requests for anything but the page itself. @type {string[]} */
  complaints = [];

  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    this.page = page;
    page.on("pageerror", (error) => this.complaints.push(String(error)));
    page.on("console", (line) => line.type() === "error" && this.complaints.push(line.text()));
    page.context().on("request", (request) => {
      const url = request.url();
      if (url !== PAGE_URL && !/^(blob|data):/.test(url)) this.complaints.push(url);
    });
  }

  /** @param {import("playwright-core").Browser} browser */
  static async open(browser, options = {}, url = PAGE_URL) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
    const playground = new Playground(page);
    await page.goto(url);
    await playground.settled();
    return playground;
  }

  async settled() {
    await this.page.waitForFunction(
      () => document.querySelector(".pane") && !document.querySelector("[aria-busy=true]"),
    );
  }

  pane(index = 0) {
    return this.page.locator(".pane").nth(index);
  }

  /** A pane's figures, once every pane has answered. */
  async figures(index = 0) {
    await this.settled();
    return this.page.evaluate((i) => {
      const [cost, expanded, verdict] = [".cost", ".expanded", ".verdict"].map(
        (name) => document.querySelectorAll(name)[i],
      );
      const count = Number(expanded.textContent.replaceAll(",", ""));
      return { cost: cost.title, expanded: count, verdict: verdict.textContent };
    }, index);
  }

  /** @param {string[]} names */
  async race(names) {
    while ((await this.page.locator(".pane").count()) < names.length) {
      await this.page.click("#add-pane");
    }
    for (const [i, name] of names.entries()) {
      await this.pane(i).locator(".solver").selectOption(name);
    }
  }

  /** Where a cell of the unzoomed map is on the screen. @param {number[]} cell */
  async pixelOf([x, y]) {
    const [width, height] = (await this.page.innerText("#size")).split(" × ").map(Number);
    const box = await this.pane().locator("canvas").boundingBox();
    const room = 2 * MARGIN_PIXELS;
    const scale = Math.min((box.width - room) / width, (box.height - room) / height);
    return {
      x: box.x + Math.round((box.width - width * scale) / 2) + (x + 0.5) * scale,
      y: box.y + Math.round((box.height - height * scale) / 2) + (y + 0.5) * scale,
    };
  }

  /** @param {number[]} cell */
  async pointAt(cell) {
    const { x, y } = await this.pixelOf(cell);
    await this.page.mouse.move(x, y);
  }

  /** @param {number[]} from @param {number[]} to */
  async drag(from, to) {
    await this.pointAt(from);
    await this.page.mouse.down();
    await this.pointAt(to);
    await this.page.mouse.up();
  }

  /** @param {string} kind @param {Record<string, number>} settings */
  async generate(kind, settings) {
    await this.page.click("#new");
    await this.page.selectOption("#kind", kind);
    for (const [id, value] of Object.entries(settings)) await this.page.fill(`#${id}`, `${value}`);
    await this.page.getByRole("button", { name: "Generate" }).click();
    await this.hasSize(settings.width, settings.height);
  }

  /** @param {number} width @param {number} height */
  async hasSize(width, height) {
    await this.page.waitForSelector(`#size:text-is("${width} × ${height}")`);
  }

  /** Downloads both files, and returns the command that the page suggests. @param {string} folder */
  async save(folder) {
    await this.page.click("#save");
    for (const link of ["#save-map", "#save-scenario"]) {
      const [file] = await Promise.all([this.page.waitForEvent("download"), this.page.click(link)]);
      await file.saveAs(resolve(folder, file.suggestedFilename()));
    }
    const command = await this.page.innerText("#command");
    await this.page.keyboard.press("Escape");
    return command;
  }

  /** @param {string} name @param {string | Buffer} content */
  async drop(name, content, type = "") {
    const dataTransfer = await this.page.evaluateHandle(
      (file) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(file.bytes)], file.name, { type: file.type }));
        return transfer;
      },
      { name, type, bytes: [...Buffer.from(content)] },
    );
    await this.page.dispatchEvent("body", "drop", { dataTransfer });
  }

  /** @param {string} words */
  async says(words) {
    await this.page.locator("#message", { hasText: words }).waitFor();
  }

  /** How many pixels of a pane have a colour of the theme. @param {string} name */
  pixelsIn(name, index = 0) {
    return this.pane(index)
      .locator("canvas")
      .evaluate((canvas, property) => {
        const hex = getComputedStyle(canvas).getPropertyValue(property).trim();
        const bytes = [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
        const [wanted] = new Uint32Array(new Uint8Array([...bytes, 255]).buffer);
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return new Uint32Array(data.buffer).filter((pixel) => pixel === wanted).length;
      }, `--${name}`);
  }
}
