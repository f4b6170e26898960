// Runs the same benchmarks natively and in Chromium, in turns, and FastNoiseLite's JavaScript on
// the work of noise/perlin. Each time is the best of all its runs.

import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";

import { launch, root, serve } from "./site.js";

const native = process.env.STRATA_BENCH ?? join(root, "build/strata_bench");
const names = ["noise/perlin/strata/best/1", "drag/noise", "drag/overview/noise", "bake_preset/island/threads:2"];
const options = [
  `--benchmark_filter=^(${names.join("|")})/real_time$`,
  "--benchmark_repetitions=3",
  "--benchmark_format=json",
];
const rounds = 3;

function keepBest(best, report) {
  for (const run of JSON.parse(report).benchmarks.filter((one) => one.run_type === "iteration")) {
    const name = run.name.replace("/real_time", "");
    best[name] = Math.min(best[name] ?? Infinity, run.real_time);
  }
}

async function inPage(args) {
  const { default: run } = await import("./strata_bench.js");
  const lines = [];
  await new Promise((onExit, onAbort) => run({ arguments: args, print: (line) => lines.push(line), onExit, onAbort }));
  return lines.join("\n");
}

async function fastNoiseLite(source) {
  const { default: Noise } = await import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  const noise = new Noise();
  noise.SetNoiseType(Noise.NoiseType.Perlin);
  noise.SetFractalType(Noise.FractalType.FBm);
  noise.SetFractalOctaves(8);
  noise.SetFrequency(1 / 256);
  const side = 2048;
  const out = new Float32Array(side * side);
  const start = performance.now();
  for (let y = 0; y < side; ++y) {
    for (let x = 0; x < side; ++x) {
      out[y * side + x] = noise.GetNoise(x, y);
    }
  }
  window.made = out;
  return performance.now() - start;
}

const host = await serve(join(root, "build/web"), {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
});
const browser = await launch();
try {
  const source = await readFile(new URL(import.meta.resolve("fastnoise-lite")), "utf8");
  const [here, there] = [{}, {}];
  let peer = Infinity;
  const page = await browser.newPage();
  for (let round = 0; round < rounds; ++round) {
    keepBest(here, execFileSync(native, [...options, "--benchmark_min_time=0.1"], { encoding: "utf8" }));
    await page.goto(`${host.address}strata_bench.js`);
    keepBest(there, await page.evaluate(inPage, [...options, "--benchmark_min_time=0.1s"]));
    peer = Math.min(peer, await page.evaluate(fastNoiseLite, source));
  }
  console.log(`Chromium ${browser.version()}; times in ms`);
  const rounded = (number) => Number(number.toPrecision(3));
  const row = (name) => ({ native: rounded(here[name]), browser: rounded(there[name]), ratio: rounded(there[name] / here[name]) });
  console.table(Object.fromEntries(names.map((name) => [name, row(name)])));
  console.log(`FastNoiseLite: ${rounded(peer)}, or ${rounded(peer / there[names[0]])} times Strata's in the browser`);
} finally {
  await browser.close();
  host.close();
}
