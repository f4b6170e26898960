// Checks the browser, loads the program, and starts it.

import { element, showFault, showProgress, wordsOf } from "./cover.js";
import { keepForOffline, reloadForThreads } from "./offline.js";
import { Page } from "./page.js";

const advice = "Use a recent Chrome, Edge or Firefox.";
const built = /** @type {HTMLElement} */ (document.querySelector("[data-files]")).dataset;

/** @returns {string} What this browser lacks, apart from threads; empty if nothing. */
function lack() {
  if (window.top !== window && !crossOriginIsolated) {
    element("a").href = location.href;
    element("a").hidden = false;
    return "Strata needs threads, which a page inside another one does not get.";
  }
  if (!isSecureContext) {
    return "Strata needs threads, which a browser gives only to an address that starts with https://, or to 127.0.0.1.";
  }
  if (typeof WebAssembly !== "object" || typeof DecompressionStream !== "function") {
    return `Strata needs WebAssembly, which this browser lacks, or has in too old a form. ${advice}`;
  }
  const gl = document.createElement("canvas").getContext("webgl2");
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return gl ? "" : `Strata needs WebGL 2, which this browser lacks or has switched off. Turn on its graphics acceleration. ${advice}`;
}

/**
 * The program is gzipped beforehand, since many hosts would not do that.
 * @param {Response} response
 */
function unpack(response) {
  if (!response.ok || !response.body) {
    throw new Error(`the host answered ${response.status} for strata.bin`);
  }
  let bytes = 0;
  const total = Number(built.bytes);
  const counter = new TransformStream({
    transform(chunk, next) {
      bytes += chunk.length;
      showProgress(`Loading ${(bytes / 1e6).toFixed(1)} of ${(total / 1e6).toFixed(1)} MB`, bytes / total);
      next.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

async function start() {
  const missing = lack();
  if (missing) {
    return showFault(missing);
  }
  showProgress("Loading…");
  if (await reloadForThreads().catch(() => false)) {
    return;
  }
  if (!crossOriginIsolated || typeof SharedArrayBuffer !== "function") {
    return showFault(
      "Strata needs threads, and this browser has not allowed them. A private window, or blocking " +
        `this site's cookies and data, can be the cause. ${advice}`,
    );
  }
  const response = await fetch(new URL("strata.bin", import.meta.url));
  const copy = response.clone();
  const [wasmBinary, { default: createProgram }] = await Promise.all([unpack(response), import("./strata.js")]);
  showProgress("Starting…");
  const page = new Page();
  const program = await createProgram({ wasmBinary, page, onAbort: (why) => page.stop(String(why)) });
  await page.connect(program);
  program.callMain([]);
  // Without room for the copy, Strata still runs while there is a network.
  await keepForOffline(String(built.files).split(" "), copy).catch(console.warn);
}

start().catch((error) =>
  showFault(
    error instanceof WebAssembly.CompileError
      ? `Strata needs WebAssembly with SIMD and exceptions, which this browser lacks. ${advice}`
      : `Strata could not start: ${wordsOf(error)}`,
  ),
);
