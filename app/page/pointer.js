// The mouse, a pen and fingers. One finger is the left button, or scrolls a panel. Two are the
// middle button, which pans, and the wheel, which zooms.

import { modsOf, press, release } from "./keyboard.js";

/** @import { Page } from "./page.js" */
/** @typedef {{ x: number, y: number }} Point In the canvas's pixels. */

const [left, middle] = [0, 2];
/** The program's views double their zoom in this many notches of the wheel. */
const notchesToDouble = 3;
/** How far a finger may slip in a tap, in points. */
const slip = 8;

/**
 * @param {MouseEvent} event
 * @returns {Point}
 */
function placeOf(event) {
  return { x: event.clientX * devicePixelRatio, y: event.clientY * devicePixelRatio };
}

export class Pointer {
  #page;
  /** The mouse's buttons that are down: left, right and middle, from the lowest bit. */
  #buttons = 0;
  /** @type {Map<number, Point>} */
  #fingers = new Map();
  /**
   * A finger presses only once it moves or lifts, since a second one may be on its way.
   * @type {"undecided" | "drag" | "scroll" | "pinch" | "over"}
   */
  #gesture = "over";
  #start = { x: 0, y: 0 };
  #spread = 1;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    const { canvas } = page;
    for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
      canvas.addEventListener(type, (event) => {
        if (type === "pointerdown") {
          canvas.setPointerCapture(event.pointerId);
        } else if (type === "pointerup") {
          page.keyboard.focus();
        }
        return event.pointerType === "touch" ? this.#touch(event) : this.#mouse(event);
      });
    }
    canvas.addEventListener("pointerleave", (event) => event.pointerType === "touch" || page.send("crossing", {}));
    // These would take the focus from a field, or open the browser's own menu.
    for (const type of ["mousedown", "contextmenu"]) {
      canvas.addEventListener(type, (event) => event.preventDefault());
    }
    canvas.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  /** @param {PointerEvent} event */
  #mouse(event) {
    if (event.type !== "pointercancel") {
      this.#page.send("move", placeOf(event));
    }
    for (let code = 0; code < 3; ++code) {
      if (((event.buttons ^ this.#buttons) >> code) & 1) {
        this.#page.send("button", { code, action: (event.buttons >> code) & 1, mods: modsOf(event) });
      }
    }
    this.#buttons = event.buttons;
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    // A pinch on a touchpad comes as small steps with Ctrl.
    const pinches = event.ctrlKey && Math.abs(event.deltaY) < 50;
    const perNotch = [pinches ? 25 : 100, 3, 1][event.deltaMode];
    this.#page.send("wheel", { x: -event.deltaX / perNotch, y: -event.deltaY / perNotch });
  }

  /** @param {PointerEvent} event */
  #touch(event) {
    const place = placeOf(event);
    const before = this.#fingers.get(event.pointerId);
    if (event.type === "pointerdown") {
      this.#fingers.set(event.pointerId, place);
      this.#fingerDown(place);
    } else if (before && event.type === "pointermove") {
      this.#fingers.set(event.pointerId, place);
      this.#fingerMoves(before, place);
    } else if (before) {
      this.#fingers.delete(event.pointerId);
      if (this.#gesture === "undecided" && event.type === "pointerup") {
        this.#begin("drag");
      }
      this.#begin("over");
      this.#page.send("crossing", {});
    }
  }

  /** @param {Point} place */
  #fingerDown(place) {
    this.#begin("over");
    if (this.#fingers.size === 1) {
      this.#start = place;
      this.#page.send("move", place);
      this.#begin("undecided");
    } else if (this.#fingers.size === 2) {
      this.#followPinch();
      this.#begin("pinch");
    }
  }

  /**
   * @param {Point} before
   * @param {Point} place
   */
  #fingerMoves(before, place) {
    const { x, y } = this.#start;
    const [across, down] = [Math.abs(place.x - x), Math.abs(place.y - y)];
    if (this.#gesture === "undecided" && Math.hypot(across, down) > slip * devicePixelRatio) {
      this.#begin(down > across && this.#page.program.scrollAt(x, y, 0) ? "scroll" : "drag");
    }
    if (this.#gesture === "drag") {
      this.#page.send("move", place);
    } else if (this.#gesture === "scroll") {
      this.#page.program.scrollAt(x, y, before.y - place.y);
      this.#page.send("crossing", {});
    } else if (this.#gesture === "pinch") {
      this.#page.send("wheel", { y: notchesToDouble * Math.log2(this.#followPinch()) });
    }
  }

  /** Puts the pointer between the fingers, and returns by what factor they have spread. */
  #followPinch() {
    const [a, b] = this.#fingers.values();
    const before = this.#spread;
    this.#spread = Math.max(Math.hypot(a.x - b.x, a.y - b.y), 1);
    this.#page.send("move", { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
    return this.#spread / before;
  }

  /** @param {"undecided" | "drag" | "scroll" | "pinch" | "over"} gesture */
  #begin(gesture) {
    for (const [which, action] of /** @type {const} */ ([[this.#gesture, release], [gesture, press]])) {
      if (which === "drag" || which === "pinch") {
        this.#page.send("button", { code: which === "drag" ? left : middle, action });
      }
    }
    this.#gesture = gesture;
  }
}
