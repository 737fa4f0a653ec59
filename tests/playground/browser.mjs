// Starts the browser: Chromium, or Firefox if BROWSER_KIND is "firefox".
// A stock Firefox speaks WebDriver BiDi, through which Playwright neither collects downloads nor
// emulates media. This file supplies both.

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import playwright from "playwright-core";

export const IS_FIREFOX = process.env.BROWSER_KIND === "firefox";

const DOWNLOAD_POLLS = 1500;
const POLL_MS = 20;

/** Where Firefox puts its downloads. */
const downloads = mkdtempSync(join(tmpdir(), "downloads-"));
process.on("exit", () => rmSync(downloads, { recursive: true }));

/** @param {string[]} names */
function onPath(...names) {
  const search = names.map((name) => `command -v ${name}`).join(" || ");
  return String(execFileSync("sh", ["-c", search])).trim();
}

/** Runs in the page: turns on the style rules for print or for a colour scheme. */
function forceMedia({ media, colorScheme }) {
  const wanted = media ?? `(prefers-color-scheme: ${colorScheme})`;
  for (const rule of [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules])) {
    const query = rule.media?.mediaText;
    if (query?.includes(wanted)) rule.media.mediaText = "all";
    else if (media && query?.includes("screen")) rule.media.mediaText = "not all";
  }
}

async function launchFirefox() {
  const browser = await playwright._bidiFirefox.launch({
    executablePath: onPath("firefox-esr", "firefox"),
    firefoxUserPrefs: {
      "browser.download.folderList": 2, // the folder below
      "browser.download.dir": downloads,
      "browser.download.alwaysOpenPanel": false,
      "browser.sessionhistory.max_total_viewers": 0, // Back loads the page again, as in Chromium
      "ui.useOverlayScrollbars": 1, // they take no room, as in Chromium
    },
  });
  const newPage = browser.newPage.bind(browser);
  browser.newPage = async (options) => {
    const page = await newPage(options);
    page.emulateMedia = (media) => page.evaluate(forceMedia, media);
    return page;
  };
  return browser;
}

/** @returns {Promise<import("playwright-core").Browser>} */
export function launch() {
  if (IS_FIREFOX) return launchFirefox();
  return playwright.chromium.launch({
    executablePath: onPath("chromium", "chromium-browser"),
    args: ["--disable-gpu", "--disable-quic"],
  });
}

/** Firefox writes a .part file beside an empty one, and then renames it. */
async function finishedDownload() {
  for (let poll = 0; poll < DOWNLOAD_POLLS; poll++) {
    const name = readdirSync(downloads).find((one) => !one.endsWith(".part"));
    if (name && statSync(join(downloads, name), { throwIfNoEntry: false })?.size) return name;
    await sleep(POLL_MS);
  }
  throw new Error("Nothing was downloaded.");
}

/**
 * Clicks a link, puts its file in the folder, and gives the file's name.
 * @param {import("playwright-core").Page} page @param {string} link @param {string} folder
 */
export async function download(page, link, folder) {
  if (IS_FIREFOX) {
    await page.click(link);
    const name = await finishedDownload();
    copyFileSync(join(downloads, name), join(folder, name));
    rmSync(join(downloads, name));
    return name;
  }
  const [file] = await Promise.all([page.waitForEvent("download"), page.click(link)]);
  await file.saveAs(join(folder, file.suggestedFilename()));
  return file.suggestedFilename();
}
