/** @import { Frame, Page } from "playwright-core" */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { parse } from "csv-parse/sync";
import { chromium } from "playwright-core";

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
export const HOSTILE = `</title></script><img src=x onerror="document.title='run'"> &amp; {{script}} $& <!--`;

export const folder = mkdtempSync(join(tmpdir(), "pathscope-"));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-gpu"] });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/**
 * Runs a command that writes a file or folder of this name, and returns its path.
 * @param {string} name
 * @param {string[]} words
 */
export function written(name, ...words) {
  const [program, ...launch] = (process.env.PATHSCOPE ?? "").split("\n");
  execFileSync(program, [...launch, ...words, "-o", join(folder, name)], { timeout: 180_000, stdio: "pipe" });
  return join(folder, name);
}

/**
 * @param {string[]} words
 * @returns {Record<string, string>[]}
 */
export function stepTable(...words) {
  return parse(readFileSync(written("steps.csv", "export", ...words)), { columns: true, bom: true });
}

/**
 * Opens a file, and fails if the page makes an error or asks for anything but the pages that were exported.
 * @param {object} device
 * @param {string} file
 * @param {string} hash
 * @param {(page: Page) => Promise<void>} use
 */
export async function visit(device, file, hash, use) {
  const context = await browser.newContext({ ...device, offline: true });
  const page = await context.newPage();
  /** @type {string[]} */
  const troubles = [];
  page.on("pageerror", (error) => troubles.push(`${error.stack}`));
  page.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
  page.on("request", (request) => {
    const isExported = request.isNavigationRequest() && request.url().startsWith(pathToFileURL(folder).href);
    return isExported || request.url().startsWith("data:") || troubles.push(request.url());
  });
  try {
    await page.goto(`${pathToFileURL(file)}${hash}`);
    await use(page);
  } finally {
    await context.close();
    assert.deepEqual(troubles, []);
  }
}

/**
 * Waits for an element's text to match.
 * @param {Page | Frame} page
 * @param {string} selector
 * @param {string | RegExp} text
 */
export function shows(page, selector, text) {
  return page.locator(selector).filter({ hasText: text }).first().waitFor();
}

/**
 * @param {Page | Frame} page
 * @param {number | string} step
 */
export function atStep(page, step) {
  return shows(page, "#step", new RegExp(`^Step ${Number(step).toLocaleString("en")} of`));
}

/**
 * Where a cell of a square map is on its canvas, while the whole map is in view.
 * @param {Page} page
 * @param {number[]} size the map's columns and rows
 */
export async function placer(page, [columns, rows]) {
  const box = await page.locator(".map").first().boundingBox();
  assert.ok(box);
  const cell = Math.min((box.width - 20) / columns, (box.height - 20) / rows, 110);
  return (/** @type {number} */ x, /** @type {number} */ y) => ({
    x: box.width / 2 + (x + 0.5 - columns / 2) * cell,
    y: box.height / 2 + (y + 0.5 - rows / 2) * cell,
  });
}

/** @param {Page | Frame} page */
export async function assertFitsItsWidth(page) {
  const past = await page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll("#panel, #transport, header")].map(
      (element) => element.scrollWidth - element.clientWidth,
    ),
  );
  assert.equal(Math.max(...past), 0);
}
