// The built site, used as a person would use it. What it gives is compared with the native program's.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

import { unzipSync } from "fflate";
import { PNG } from "pngjs";

import { eventually, launch, root, serve, Tab } from "./site.js";

const site = join(root, "build/web/site");
const scratch = mkdtempSync(join(tmpdir(), "strata-"));
const host = await serve(site);
const browser = await launch();
after(async () => {
  await browser.close();
  host.close();
  rmSync(scratch, { recursive: true });
});

// Places in a window of this size.
const viewport = { width: 900, height: 600 };
const seaLevel = { x: 140, y: 272 };
const seedField = { x: 248, y: 107 };
const map = { x: 400, y: 150, width: 120, height: 120 };
const onMap = { x: 460, y: 210 };

function native(...words) {
  return execFileSync(process.env.STRATA ?? join(root, "build/strata"), words, { cwd: scratch, encoding: "utf8" });
}

/** A browser's profile for one test, which must ask nothing of another host and log no error. */
function browsing(name, options, body) {
  test(name, async () => {
    const context = await browser.newContext({ viewport, permissions: ["clipboard-read", "clipboard-write"], ...options });
    const foreign = [];
    context.on("request", (request) => /^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) || foreign.push(request.url()));
    const tabs = [];
    try {
      await body(async (address) => tabs[tabs.push(await Tab.open(context, address)) - 1], context);
      assert.deepEqual([...foreign, ...tabs.flatMap((tab) => tab.errors)], []);
    } finally {
      await context.close();
    }
  });
}

async function savedRecipe(tab) {
  return String((await tab.download("Control+s")).bytes);
}

function changes(tab, before, clip = map) {
  return eventually(async () => assert.ok(!before.equals(await tab.pixels(clip)), "the picture is the same"));
}

async function typeSeed(tab, seed) {
  await tab.page.mouse.click(seedField.x, seedField.y);
  await tab.press("Control+a");
  await tab.page.evaluate((text) => navigator.clipboard.writeText(text), seed);
  await tab.press("Control+v", "Enter");
}

/** Until the map is there, which has more colours than an empty pane. */
function painted(tab, clip = map) {
  return eventually(async () => {
    const pixels = await tab.pixels(clip);
    assert.ok(new Set(pixels).size > 50);
    return pixels;
  });
}

test("the site is under 4 MB gzipped", () => {
  const files = readdirSync(site, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(join(file.parentPath, file.name))).length, 0);
  assert.ok(bytes > 1e6 && bytes < 4e6, `${bytes} bytes`);
});

browsing("a slider changes the picture, a link reopens its world, and a bad link loses nothing", {}, async (open) => {
  const tab = await open(`${host.address}#seed=%C5%81%C3%B3d%C5%BA`);
  const before = await painted(tab);
  await tab.page.mouse.move(seaLevel.x, seaLevel.y);
  await tab.page.mouse.down();
  await tab.page.mouse.move(seaLevel.x + 40, seaLevel.y, { steps: 3 });
  await tab.page.mouse.up();
  await changes(tab, before);
  await tab.rests(3000);
  const link = await tab.copyLink();

  await tab.press("Escape");
  const whole = { x: 0, y: 0, ...viewport };
  const calm = await tab.pixels(whole);
  await tab.page.goto(link.slice(0, -40));
  await changes(tab, calm, whole);
  const recipe = await savedRecipe(tab);
  assert.match(recipe, /seed = "Łódź"/);
  assert.notEqual(recipe, native("recipe", "--seed", "Łódź"));
  assert.equal(await savedRecipe(await open(link)), recipe);

  await tab.page.goto(`${host.address}#view=lesson-1d&step=3`);
  await tab.rests();
  await tab.press("ArrowRight", "ArrowRight");
  assert.match(await tab.copyLink(), /#view=lesson-1d&step=4&recipe=/);
  await tab.press("F5");
  await eventually(async () => assert.ok(await tab.page.evaluate(() => document.fullscreenElement !== null)));
});

browsing("answers come with a link, survive a reload, and give way to the next pupil's", {}, async (open) => {
  const summary = `${host.address}#view=lesson-1d&step=8`;
  const handedIn = `${summary}&answers=lesson-1d;0.375;;7/10`;
  const tab = await open(handedIn);
  await tab.reload();
  assert.equal(await tab.copyLink(), handedIn);
  await tab.page.goto(summary);
  await tab.rests();
  assert.equal(await tab.copyLink(), summary);
});

browsing("downloads have the native pixels, and files open and import", {}, async (open) => {
  const world = ["--preset", "island", "--size", "192x128", "--set", "erosion.resolution=128"];
  const tab = await open(`${host.address}#preset=island&size=192x128&set=erosion.resolution=128&view=height`);
  const png = await tab.download("Control+p");
  native("export", ...world, "--map", "height", "-o", "height.png");
  assert.equal(png.name, "world-height.png");
  assert.ok(PNG.sync.read(png.bytes).data.equals(PNG.sync.read(readFileSync(join(scratch, "height.png"))).data));

  await tab.press("m");
  const zip = await tab.download("Control+e");
  const pictures = Object.entries(unzipSync(zip.bytes));
  assert.equal(zip.name, "world-method.zip");
  assert.ok(pictures.length > 5);
  for (const [name, bytes] of pictures) {
    assert.match(name, /^world-method\/.*\.png$/);
    assert.ok(PNG.sync.read(Buffer.from(bytes)).width > 0);
  }

  await tab.press("1");
  native("export", "--seed", "dropped", "--size", "64x64", "-o", "dropped.png");
  const dataTransfer = await tab.page.evaluateHandle((bytes) => {
    const carried = new DataTransfer();
    carried.items.add(new File([new Uint8Array(bytes)], "żółw.png"));
    return carried;
  }, [...readFileSync(join(scratch, "dropped.png"))]);
  // It waits for the dialog to close.
  await tab.press("Control+s");
  await tab.page.dispatchEvent("canvas", "drop", { dataTransfer });
  await tab.rests();
  await tab.press("Escape");
  await eventually(async () => assert.equal(await savedRecipe(tab), native("recipe", "dropped.png")));

  native("export", ...world, "--map", "height", "-o", "photo.jpg");
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.page.keyboard.press("Control+i")]);
  await chooser.setFiles(join(scratch, "photo.jpg"));
  await tab.rests(2000);
  await tab.press("Enter");
  await eventually(async () => assert.match(await tab.page.title(), /•/));
  assert.match(await savedRecipe(tab), /size = \[192, 128\]/);
});

browsing("each tab's unsaved work survives a reload, also offline, and a closed tab's is offered", {}, async (open, context) => {
  const own = await serve(site);
  const tabs = { first: await open(own.address), second: await open(own.address) };
  for (const [seed, tab] of Object.entries(tabs)) {
    await tab.page.bringToFront();
    await typeSeed(tab, seed);
  }
  await eventually(async () => assert.ok(await tabs.second.page.evaluate((home) => caches.match(home), own.address)));
  own.close();
  await context.setOffline(true);
  await tabs.first.reload();
  assert.match(await tabs.first.page.title(), /•/);
  assert.equal(await savedRecipe(tabs.first), native("recipe", "--seed", "first"));

  await tabs.second.page.close();
  const next = await open(own.address);
  await next.press("Enter");
  assert.equal(await savedRecipe(next), native("recipe", "--seed", "second"));
  for (const tab of [tabs.first, next]) {
    tab.errors = tab.errors.filter((error) => !error.includes("ERR_INTERNET_DISCONNECTED"));
  }
});

browsing("fingers pan, zoom and slide on a dense screen", { hasTouch: true, deviceScaleFactor: 1.5 }, async (open, context) => {
  const tab = await open(host.address);
  assert.equal(await tab.page.evaluate(() => document.querySelector("canvas").width), 1.5 * viewport.width);
  const screen = await context.newCDPSession(tab.page);
  /** Each finger starts at its place, and moves right by its `by`. */
  const swipe = async (...fingers) => {
    const before = await painted(tab);
    for (const [type, share] of [["touchStart", 0], ["touchMove", 0.5], ["touchMove", 1]]) {
      const touchPoints = fingers.map(({ x, y, by }, id) => ({ x: x + by * share, y, id }));
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
      await tab.rests(200);
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await tab.rests();
    await changes(tab, before);
  };
  await swipe({ ...onMap, x: onMap.x - 20, by: -30 }, { ...onMap, x: onMap.x + 20, by: 30 });
  await swipe({ ...onMap, by: 50 });
  assert.doesNotMatch(await tab.page.title(), /•/);
  await swipe({ ...seaLevel, by: 40 });
  assert.match(await tab.page.title(), /•/);

  await tab.page.setViewportSize({ width: 700, height: 500 });
  await eventually(async () => assert.equal(await tab.page.evaluate(() => document.querySelector("canvas").height), 750));
});

browsing("WebGL draws the views that have shaders of their own", {}, async (open) => {
  const tab = await open(`${host.address}#preset=planet&size=256x128&set=erosion.resolution=128&view=globe`);
  const middle = { x: 540, y: 280, width: 120, height: 120 };
  let before = await painted(tab, middle);
  for (const view of ["3d", "walk", "lesson-fbm"]) {
    await tab.page.goto(`${host.address}#view=${view}`);
    await changes(tab, before, middle);
    await tab.rests();
    before = await painted(tab, middle);
  }
});

browsing("a job that is too large for the memory does not start", {}, async (open) => {
  const tab = await open(`${host.address}#size=200000x200000&view=height`);
  let downloads = 0;
  tab.page.on("download", () => ++downloads);
  await tab.press("Control+p");
  // An export that had started would go on drawing its progress.
  await tab.press("Enter");
  await tab.rests(3000);
  assert.equal(downloads, 0);
});

test("a browser that lacks something says what", async () => {
  const cases = [
    [host.address, () => (HTMLCanvasElement.prototype.getContext = () => null), /needs WebGL 2/],
    [host.address, () => delete Navigator.prototype.serviceWorker, /needs threads/],
    [pathToFileURL(join(site, "index.html")).href, () => {}, /cannot run from a file/],
  ];
  for (const [address, takeAway, words] of cases) {
    const page = await browser.newPage();
    await page.addInitScript(takeAway);
    await page.goto(address);
    await page.getByText(words).waitFor();
    await page.close();
  }
});
