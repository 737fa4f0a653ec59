// What the test files share: one browser, a folder for saved files, and the command line.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { IS_FIREFOX, launch } from "./browser.mjs";
import { BUILD_DIR, Playground } from "./playground.mjs";

export const FIRST_COST = "144.024387";
export const browser = await launch();
export const folder = mkdtempSync(join(tmpdir(), "playground-"));
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** @param {string[]} words */
export function gridrace(...words) {
  return String(execFileSync(join(BUILD_DIR, "gridrace"), words, { cwd: folder, stdio: "pipe" }));
}

/**
 * Every test also fails on a console error or a network request.
 * The driver has fingers in Chromium alone, so Firefox skips a test with `hasTouch`.
 * @param {string} name @param {(playground: Playground) => Promise<void>} steps
 */
export function pageTest(name, steps, options = {}) {
  test(name, { skip: IS_FIREFOX && options.hasTouch }, async (context) => {
    const playground = await Playground.open(browser, options);
    context.after(() => playground.page.close());
    await steps(playground);
    assert.deepEqual(playground.complaints, []);
  });
}
