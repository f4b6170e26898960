// Serves the built site as a plain host would, from a sub-folder and with no special headers, and
// drives it in Chromium.

import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "playwright-core";
import { PNG } from "pngjs";

export const root = join(import.meta.dirname, "../..");
const types = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml", ".wasm": "application/wasm" };

export async function serve(folder, headers = {}) {
  const base = "/school/strata/";
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const name = pathname.slice(base.length) || "index.html";
    const body = pathname.startsWith(base) ? await readFile(join(folder, name)).catch(() => null) : null;
    response.writeHead(body ? 200 : 404, { "Content-Type": types[extname(name)] ?? "application/octet-stream", ...headers });
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    address: `http://127.0.0.1:${server.address().port}${base}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

export function launch() {
  return chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    // With a display that does not answer, there would be no WebGL.
    env: { ...process.env, DISPLAY: undefined },
    chromiumSandbox: process.getuid() !== 0,
    ignoreDefaultArgs: ["--disable-back-forward-cache"],
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
  });
}

/** Tries until `check` passes, since a slow host may take any time to draw. */
export async function eventually(check) {
  for (const end = Date.now() + 90_000; ; await sleep(250)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > end) {
        throw error;
      }
    }
  }
}

/** One tab with the explorer in it. */
export class Tab {
  /** What the page logged as errors, WebGL's complaints among them. */
  errors = [];

  static async open(context, address) {
    const tab = new Tab();
    const page = (tab.page = await context.newPage());
    page.setDefaultTimeout(180_000);
    page.on("pageerror", (error) => tab.errors.push(error.message));
    page.on("console", (line) => {
      if (line.type() === "error" || /INVALID_|GL_OUT_OF/.test(line.text())) {
        tab.errors.push(line.text());
      }
    });
    await page.addInitScript(() => {
      const request = window.requestAnimationFrame;
      window.drawn = { asked: 0, done: 0 };
      window.requestAnimationFrame = (draw) => {
        ++window.drawn.asked;
        return request((time) => {
          draw(time);
          ++window.drawn.done;
        });
      };
    });
    await page.goto(address);
    await tab.started();
    return tab;
  }

  async started() {
    await eventually(async () => {
      const words = await this.page.evaluate(() => document.querySelector("main").hidden || document.querySelector("p").textContent);
      if (words !== true) {
        throw new Error(`${words} ${this.errors}`);
      }
    });
    await this.rests();
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  /** Until no frame has been drawn or asked for in this long. */
  rests(ms = 700) {
    return eventually(async () => {
      const before = await this.page.evaluate(() => window.drawn.done);
      await sleep(ms);
      if (before !== (await this.page.evaluate(() => window.drawn.asked))) {
        throw new Error("it goes on drawing");
      }
    });
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
    }
    await this.rests();
  }

  async pixels(clip) {
    return PNG.sync.read(await this.page.screenshot({ clip })).data;
  }

  /** What these keys and then Enter download. */
  async download(...keys) {
    await this.press(...keys);
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.page.keyboard.press("Enter")]);
    await this.press("Escape");
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }

  async copyLink() {
    await this.page.bringToFront();
    await this.page.evaluate(() => navigator.clipboard.writeText(""));
    await this.press("Alt+c");
    return this.page.evaluate(() => navigator.clipboard.readText());
  }
}
