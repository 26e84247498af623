/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import { copyFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  assertFitsItsWidth,
  atStep,
  DESKTOP,
  folder,
  HOSTILE,
  PHONE,
  placer,
  shows,
  stepTable,
  visit,
  written,
} from "./support.js";

const MAP_SIZE = [61, 23];
const A_STAR = ["maps/map.txt", "--algorithm", "astar"];
const aStar = written("astar.player.html", "export", ...A_STAR);
const aStarSteps = stepTable(...A_STAR);
const twoSided = written("map.player.html", "export", "maps/map.txt");
const twoSidedSteps = stepTable("maps/map.txt");
const hex = written("hex.player.html", "export", "example:hex-demo");

/** @param {Record<string, string>} row */
const cellOf = (row) => `(${row.x}, ${row.y})`;

/**
 * @param {Page} page
 * @param {number | string} step
 */
async function scrubTo(page, step) {
  await page.locator("#scrubber").fill(`${step}`);
  await atStep(page, step);
}

/** @param {Page} page */
function picture(page) {
  return page.locator(".map").evaluate(async (canvas) => {
    await new Promise(requestAnimationFrame);
    return /** @type {HTMLCanvasElement} */ (canvas).toDataURL();
  });
}

/**
 * The legend's word for the colour of each cell.
 * @param {Page} page
 * @param {string[]} cells
 */
async function statesOf(page, cells) {
  const place = await placer(page, MAP_SIZE);
  const points = cells.map((cell) => cell.match(/\d+/g)?.map(Number) ?? []).map(([x, y]) => place(x, y));
  return page.evaluate((points) => {
    const pen = document.querySelector("canvas")?.getContext("2d");
    const keys = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".swatch"))];
    return points.map(({ x, y }) => {
      const pixel = pen?.getImageData(x * devicePixelRatio, y * devicePixelRatio, 1, 1).data ?? [];
      const key = keys.find((swatch) => swatch.style.background === `rgb(${pixel.slice(0, 3).join(", ")})`);
      return key?.nextSibling?.textContent?.split(" ")[0];
    });
  }, points);
}

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`the sentence and the open list follow the step table, on a ${name}`, () =>
    visit(device, aStar, "", async (page) => {
      await atStep(page, 0);
      const seen = await page.evaluate(async (steps) => {
        const seen = [];
        for (let step = 0; step < steps; step++) {
          const first = [...document.querySelectorAll("#section-open tr:nth-child(2) td")].map((td) => td.textContent);
          document.getElementById("step-on")?.click();
          await new Promise(requestAnimationFrame);
          const said = document.querySelector(".headline")?.textContent?.match(/\(\d+, \d+\)/)?.[0];
          seen.push([...first, said, document.querySelector("#section-step .plain")?.textContent]);
        }
        return seen;
      }, aStarSteps.length);
      assert.ok(seen.length > 100);
      assert.deepEqual(
        seen,
        aStarSteps.map((row) => [
          cellOf(row),
          row.g,
          row.h,
          row.key,
          cellOf(row),
          `Expanded ${row.step} · open ${row.open}`,
        ]),
      );
      await assertFitsItsWidth(page);
    }));

  test(`cells have the step table's states, forwards and back, on a ${name}`, () =>
    visit(device, aStar, "", async (page) => {
      for (const step of [150, 40, 41]) {
        await scrubTo(page, step);
        /** @type {Map<string, string>} */
        const states = new Map();
        for (const row of aStarSteps.slice(0, step)) {
          for (const cell of `${row.added} ${row.improved}`.match(/\(\d+, \d+\)/g) ?? []) {
            states.set(cell, row.step === `${step}` ? "Frontier" : "Open");
          }
          states.set(cellOf(row), "Closed");
        }
        // The start's badge covers the corner, and a ring the current cell.
        const bare = [...states].filter(
          ([cell]) => !/\([0-2], [0-2]\)/.test(cell) && cell !== cellOf(aStarSteps[step - 1]),
        );
        assert.deepEqual(
          await statesOf(
            page,
            bare.map(([cell]) => cell),
          ),
          bare.map(([, state]) => state),
        );
      }
    }));

  test(`an address opens at its step, and a cell tells its values, on a ${name}`, () =>
    visit(device, twoSided, "#step=301", async (page) => {
      const row = twoSidedSteps[300];
      await atStep(page, 301);
      await shows(page, ".headline", cellOf(row));
      const position = (await placer(page, MAP_SIZE))(Number(row.x), Number(row.y));
      await page.locator(".map")[device === PHONE ? "tap" : "click"]({ position });
      await shows(page, "#story", new RegExp(`g = ${row.g}\\b[^]*Closed in step 301`));
      await page.locator("#step-back").click();
      await shows(page, "#story", /Open$/);
      await page.waitForURL(/#step=300$/);
      await page.evaluate(() => location.assign("#step=99999"));
      await shows(page, "#section-step", "Shortest: verified");
      await assertFitsItsWidth(page);
    }));
}

test("map.txt's whole run is under 400 kB", (context) =>
  visit(DESKTOP, twoSided, "", async (page) => {
    await page.waitForFunction(() => document.getElementById("step")?.textContent);
    const milliseconds = Math.round(await page.evaluate(() => performance.now()));
    context.diagnostic(`${statSync(twoSided).size} bytes, drawn at most ${milliseconds} ms after it was asked for`);
    assert.ok(statSync(twoSided).size < 400_000);
  }));

test("it plays to the end, and has the window's keys", () =>
  visit(DESKTOP, hex, "", async (page) => {
    await atStep(page, 0);
    for (const [key, step] of Object.entries({
      ArrowRight: 1,
      PageDown: 2,
      ArrowLeft: 1,
      End: 7,
      PageUp: 6,
      Home: 0,
    })) {
      await page.keyboard.press(key);
      await atStep(page, step);
    }
    await page.locator("#step-on").click();
    await page.keyboard.press("]");
    await shows(page, "#rate", "4 steps/s");
    await page.keyboard.press("Space");
    await shows(page, ".headline", "Path found: cost 5, length 5");
    const whole = await picture(page);
    await page.keyboard.press("+");
    assert.notEqual(await picture(page), whole);
    await page.keyboard.press("f");
    assert.equal(await picture(page), whole);
    await page.keyboard.press("Home");
    await atStep(page, 0);
    await page.locator("#lanes").click({ position: { x: 1, y: 30 } });
    await atStep(page, 1);
  }));

test("two fingers zoom", () =>
  visit(PHONE, twoSided, "#step=200", async (page) => {
    await atStep(page, 200);
    const box = await page.locator(".map").boundingBox();
    assert.ok(box);
    const session = await page.context().newCDPSession(page);
    for (const apart of [20, 40, 80]) {
      const touchPoints = [-1, 1].map((side) => ({ x: 180 + side * apart, y: box.y + box.height / 2, id: side + 1 }));
      await session.send("Input.dispatchTouchEvent", { type: apart === 20 ? "touchStart" : "touchMove", touchPoints });
    }
    await page.locator(".map.zoomed").waitFor();
  }));

test("it works in a frame that may only run scripts", () => {
  const site = join(folder, "site.html");
  writeFileSync(
    site,
    '<iframe sandbox="allow-scripts" width="800" height="520" src="hex.player.html#step=3"></iframe>',
  );
  return visit(DESKTOP, site, "", async (page) => {
    const frame = await (await page.waitForSelector("iframe")).contentFrame();
    assert.ok(frame);
    await atStep(frame, 3);
    await frame.locator("#step-on").click();
    await page.keyboard.press("ArrowRight");
    await atStep(frame, 5);
    await assertFitsItsWidth(frame);
  });
});

test("a recording's name and a caption stay text, in the language asked for", () => {
  const name = "<img src=x onerror=alert(1)>&amp;.pathscope";
  copyFileSync("maps/trap.pathscope", join(folder, name));
  const recording = written("named.pathscope-run", "export", join(folder, name));
  const file = written("named.player.html", "export", recording, "--caption", HOSTILE, "--language", "chinese");
  return visit(PHONE, file, "", async (page) => {
    await shows(page, "#facts", name);
    await shows(page, "#step", "步");
    assert.deepEqual([await page.title(), await page.locator("h1").textContent()], [HOSTILE, HOSTILE]);
    assert.equal(await page.locator("img").count(), 0);
    await assertFitsItsWidth(page);
  });
});
