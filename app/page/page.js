// What the program knows of the page. It draws a frame only when something has happened.

import { element, showFault, wordsOf } from "./cover.js";
import { Files } from "./files.js";
import { Keyboard } from "./keyboard.js";
import { Pointer } from "./pointer.js";
import { Storage } from "./storage.js";

/** @import { Events, Input, Program } from "./strata.js" */

/** In the order of `Input::Kind`. */
const kinds = /** @type {const} */ (["key", "letter", "button", "wheel", "move", "crossing"]);

/** @returns {Events} */
function noEvents() {
  return { inputs: [], dropped: [], faults: [], link: null, resized: false };
}

export class Page {
  address = location.href.split("#")[0];
  /** The program has 2 GB in all, and keeps the last world while it makes the next. */
  jobBytes = Math.min(1e9, 0.25e9 * Number(Reflect.get(navigator, "deviceMemory") ?? 4));
  canvas = element("canvas");
  events = noEvents();
  program = /** @type {Program} */ ({});
  keyboard = new Keyboard(this);
  pointer = new Pointer(this);
  files = new Files(this);
  storage = new Storage(this);

  #running = false;
  #frame = 0;
  #alarm = 0;
  #wantsFullScreen = false;

  /** @param {Program} program */
  async connect(program) {
    this.program = program;
    program.FS.mkdirTree(this.files.outbox);
    await this.storage.load();
  }

  begin() {
    this.#running = true;
    new ResizeObserver(() => this.requestFrame()).observe(this.canvas);
    this.#watchDensity();
    addEventListener("hashchange", () => {
      this.events.link = this.storage.takeAddress() || null;
      this.requestFrame();
    });
    // A thread's crash arrives here.
    addEventListener("error", (event) => this.stop(event.message || "a thread failed"));
    this.canvas.addEventListener("webglcontextlost", () => this.stop("the browser took the graphics card away"));
    document.addEventListener("fullscreenchange", () => {
      // The browser keeps the Esc that did this.
      if (!document.fullscreenElement && this.#wantsFullScreen) {
        this.keyboard.tap("Escape");
      }
    });
    // A link that presents must wait for a key or a click to get the whole screen.
    for (const type of ["keyup", "pointerup"]) {
      addEventListener(type, () => this.#fillScreen(), { once: true });
    }
    this.canvas.focus();
    this.#draw();
    element("main").hidden = this.#running;
  }

  /** @param {string} why */
  stop(why) {
    this.#running = false;
    showFault(`Strata has stopped: ${why}. Reload the page to go on where you were.`);
  }

  /** From another thread, which may have written a file while no frames are drawn. */
  wake() {
    this.storage.store();
    this.requestFrame();
  }

  requestFrame() {
    if (this.#frame === 0) {
      this.#frame = requestAnimationFrame(() => this.#draw());
    }
  }

  /**
   * @param {typeof kinds[number]} kind
   * @param {Partial<Input>} details
   */
  send(kind, details) {
    this.events.inputs.push({ kind: kinds.indexOf(kind), key: "", code: 0, action: 0, mods: 0, x: 0, y: 0, ...details });
    this.requestFrame();
  }

  /** @param {string} words */
  warn(words) {
    this.events.faults.push(words);
    this.requestFrame();
  }

  /**
   * @param {string} cursor
   * @param {boolean} typing
   */
  present(cursor, typing) {
    this.canvas.style.cursor = cursor;
    this.keyboard.setTyping(typing);
  }

  /** @param {string} title */
  setTitle(title) {
    document.title = title;
  }

  /** @param {boolean} on */
  setFullScreen(on) {
    if (on !== this.#wantsFullScreen) {
      this.#wantsFullScreen = on;
      this.#fillScreen();
    }
  }

  /** @param {string} text */
  copy(text) {
    navigator.clipboard.writeText(text).catch(() => prompt("The browser did not let Strata copy this. Copy it here:", text));
  }

  #fillScreen() {
    if (this.#wantsFullScreen) {
      // Where it is refused, the slides fill the tab.
      document.documentElement.requestFullscreen?.().catch(() => {});
    } else if (document.fullscreenElement) {
      document.exitFullscreen();
    }
  }

  #watchDensity() {
    this.requestFrame();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => this.#watchDensity(), { once: true });
  }

  /** One pixel of the canvas for each of the screen's. */
  #fitCanvas() {
    const box = this.canvas.getBoundingClientRect();
    const [width, height] = [box.width, box.height].map((side) => Math.max(Math.round(side * devicePixelRatio), 1));
    if (this.canvas.width !== width || this.canvas.height !== height) {
      Object.assign(this.canvas, { width, height });
      this.events.resized = true;
    }
  }

  #draw() {
    this.#frame = 0;
    clearTimeout(this.#alarm);
    if (!this.#running) {
      return;
    }
    this.#fitCanvas();
    const events = this.events;
    this.events = noEvents();
    try {
      const rest = this.program.drawFrame(events);
      if (rest !== null && rest <= 0) {
        this.requestFrame();
      } else if (rest !== null) {
        this.#alarm = setTimeout(() => this.requestFrame(), rest * 1000);
      }
      this.storage.store();
    } catch (error) {
      this.stop(wordsOf(error));
    }
  }
}
