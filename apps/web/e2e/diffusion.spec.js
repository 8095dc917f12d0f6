import { diffusion } from "@breadth/fixtures";
import {
  alert,
  button,
  canvas,
  dragBetween,
  drop,
  expect,
  expectAnswer,
  field,
  linkTo,
  pictureOf,
  test,
  timeline,
  visit,
} from "./site.js";

const ONE_SOURCE = `diffusion/${linkTo({ version: 1, kind: "plane", steps: 2020, sources: [{ x: 0, y: 0 }] })}`;
const DIAMOND = 2 * 2020 * 2021 + 1;

async function middleOf(page) {
  const { x, y, width, height } = await canvas(page).boundingBox();
  return [x + width / 2, y + height / 2];
}

test("it opens on the contest, and the counts are exact at every minute", async ({ page }) => {
  await visit(page, "diffusion/");
  await expectAnswer(page, diffusion.count);
  await timeline(page).fill("2");
  await expect(page.locator(".counts dd")).toHaveText(["2", "32", "52"]);
  await timeline(page).fill("2020");
  await expect(page.locator(".counts dd").last()).toHaveText("20,312,088");
  await expect(page.getByRole("img", { name: /Growth chart/ })).toBeVisible();
});

test("the count follows the minutes, the moves and the sources", async ({ page }) => {
  await visit(page, "diffusion/");
  await field(page, "Minutes").fill("1");
  await expectAnswer(page, 20);
  await page.getByRole("combobox", { name: "Moves" }).selectOption("eight");
  await expectAnswer(page, 36);
  await button(page, "Remove source 4").click();
  await expectAnswer(page, 27);
  await button(page, "Add a source").click();
  await expectAnswer(page, 36);
});

test("a billion minutes are counted exactly", async ({ page }) => {
  await visit(page, ONE_SOURCE);
  await field(page, "Minutes").fill("1,000,000,000");
  await expectAnswer(page, 2_000_000_002_000_000_001n);
});

test("a source is dragged, added and erased in the picture", async ({ page }) => {
  await visit(page, ONE_SOURCE);
  const [x, y] = await middleOf(page);
  await dragBetween(page, [x, y], [x + 100, y]);
  await expect(field(page, "Source 1 x")).toHaveValue(/^[1-9]\d\d+$/);
  await page.getByRole("group", { name: "Tool" }).getByLabel("Source").check();
  await page.mouse.click(x - 200, y);
  await expect(field(page, "Source 2 x")).toHaveValue(/^-\d+$/);
  await page.getByRole("radio", { name: "Erase" }).check();
  await page.mouse.click(x + 100, y);
  await expect(field(page, "Source 2 x")).toHaveCount(0);
  await expectAnswer(page, DIAMOND);
});

test("it zooms down to single cells, and colours by source", async ({ page }) => {
  await visit(page, ONE_SOURCE);
  await page.keyboard.press("End");
  for (let times = 0; times < 9; times++) await button(page, "Zoom in").click();
  const [x, y] = await middleOf(page);
  await page.mouse.move(x + 100, y + 50);
  await expect(page.locator(".readout")).toHaveText("2,1: distance 3");
  const byTime = await pictureOf(page);
  await page.getByRole("group", { name: "Colour by" }).getByLabel("Source").check();
  await expect.poll(async () => (await pictureOf(page)) === byTime).toBe(false);
});

test("a large flood with a wall is counted and drawn", async ({ page }) => {
  const scene = {
    version: 1,
    kind: "plane",
    steps: 2020,
    sources: [{ x: 0, y: 0 }],
    walls: [{ x: 5, y: 0 }],
  };
  await visit(page, `diffusion/${linkTo(scene)}`);
  // The way round the wall is two steps longer, so its row ends two cells short.
  await expectAnswer(page, DIAMOND - 3);
  await timeline(page).fill("500");
  const early = await pictureOf(page);
  await timeline(page).fill("1500");
  await expect.poll(() => pictureOf(page)).not.toEqual(early);
});

test("a dropped list of points becomes the sources", async ({ page }) => {
  await visit(page, "diffusion/");
  await drop(page, "points.csv", "x;y\r\n0;0\r\n9000;0\r\n");
  await expectAnswer(page, 2 * DIAMOND);
});

test("a flood too large to draw is still counted", async ({ page }) => {
  const sources = [0, 100_000].map((at) => ({ x: at, y: at }));
  await page.goto(`diffusion/${linkTo({ version: 1, kind: "plane", moves: "knight", steps: 1, sources })}`);
  await expect(alert(page)).toContainText("an animation holds");
  await expectAnswer(page, 18);
});
