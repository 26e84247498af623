import assert from "node:assert/strict";
import { readdirSync, writeFileSync } from "node:fs";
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

const MAP = ["S.....", "..#...", "..#...", "..#..G"];
const map = join(folder, "map.txt");
const source = join(folder, "week 1.pathscope-lesson");
writeFileSync(map, MAP.join("\n"));
writeFileSync(
  source,
  JSON.stringify({
    version: 2,
    title: HOSTILE,
    stops: [
      { title: HOSTILE, caption: HOSTILE, map: MAP, algorithm: "astar", go: "play", from: 1, step: 3 },
      { caption: "Guess", go: "guess", step: 2 },
      { caption: "Choose", go: "choose", step: 3, answers: ["No", HOSTILE], right: 2, explanation: HOSTILE },
      { caption: "Round", go: "round", step: 2 },
      { caption: "Compare", step: 4, searches: [{ algorithm: "astar" }, { algorithm: "dijkstra" }] },
    ],
  }),
);
const lesson = written("lesson.player.html", "export", source);
const aStarSteps = stepTable(map, "--algorithm", "astar");
const dijkstraSteps = stepTable(map, "--algorithm", "dijkstra");

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`a guess is judged, on a ${name}`, () =>
    visit(device, lesson, "#stop=2", async (page) => {
      const next = aStarSteps[2];
      for (const [x, y, verdict] of /** @type {const} */ ([
        [2, 2, ".bad"],
        [next.x, next.y, ".good"],
      ])) {
        await page.locator(".card").nth(1).click();
        await atStep(page, 2);
        assert.equal(await page.locator("#section-open").count(), 0);
        const position = (await placer(page, [6, 4]))(Number(x), Number(y));
        await page.locator(".map")[device === PHONE ? "tap" : "click"]({ position });
        await shows(page, `#verdict${verdict}`, `(${next.x}, ${next.y})`);
        await atStep(page, 3);
      }
      await page.locator("#end").click();
      await page.locator("#resume").click();
      await shows(page, "#next", "Show the answer");
      await page.locator("#next").click();
      await shows(page, "#verdict", `The next is (${next.x}, ${next.y})`);
    }));

  test(`an answer is explained, and all of it stays text, on a ${name}`, () =>
    visit(device, lesson, "", async (page) => {
      await shows(page, "#caption", HOSTILE);
      await atStep(page, 3);
      await page.locator(".card").nth(2).click();
      await page.locator(".answer").first().click();
      await shows(page, "#verdict.bad", HOSTILE);
      await shows(page, ".answer.good", HOSTILE);
      assert.equal(await page.title(), HOSTILE);
      assert.equal(await page.locator("img").count(), 0);
      await assertFitsItsWidth(page);
    }));

  test(`compared searches each follow their step table, on a ${name}`, () =>
    visit(device, lesson, "#stop=5", async (page) => {
      await atStep(page, 4);
      for (const [pane, steps] of [aStarSteps, dijkstraSteps].entries()) {
        await page.locator(".contender").nth(pane).click();
        await shows(page, ".headline", `(${steps[3].x}, ${steps[3].y})`);
      }
      await page.locator("#end").click();
      await shows(page, ".headline", "Path found");
      const expanded = await page.locator("#section-compare td:nth-child(3)").allTextContents();
      assert.deepEqual(expanded.map(Number), [aStarSteps.length, dijkstraSteps.length]);
      await assertFitsItsWidth(page);
    }));
}

test("a round goes through one step, a key at a time", () =>
  visit(DESKTOP, lesson, "#stop=4", async (page) => {
    await shows(page, "#caption", "Round");
    const lines = new Set();
    while ((await page.locator("#caption").textContent()) === "Round") {
      await atStep(page, 2);
      lines.add(await page.locator("#section-code .tinted").textContent());
      await page.keyboard.press("PageDown");
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
    assert.ok(lines.size > 1);
  }));

test("an index shows a lesson's title as text", () =>
  visit(PHONE, join(written("own", "course", source, "--caption", HOSTILE), "index.html"), "", async (page) => {
    assert.equal(await page.locator("a strong").textContent(), HOSTILE);
    await page.locator("a").click();
    await shows(page, "#caption", HOSTILE);
  }));

test("one key goes through every lesson of the bundled course", () => {
  const course = written("course", "course");
  return visit(DESKTOP, join(course, "index.html"), "", async (page) => {
    const lessons = await page.locator("li a").count();
    assert.ok(lessons > 1);
    assert.equal(lessons, readdirSync(course).length - 1);
    for (let i = 0; i < lessons; i++) {
      await page.locator("li a").nth(i).click();
      await shows(page, "#heading", "STOP 1 OF");
      const stopsSeen = await page.evaluate(async () => {
        const headings = new Set([document.getElementById("heading")?.textContent]);
        for (let presses = 0; presses < 1000 && document.getElementById("next")?.ariaDisabled !== "true"; presses++) {
          document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown", bubbles: true }));
          await new Promise(requestAnimationFrame);
          headings.add(document.getElementById("heading")?.textContent);
        }
        return headings.size;
      });
      assert.equal(stopsSeen, await page.locator(".card").count());
      await page.locator("#contents").click();
    }
  });
});
