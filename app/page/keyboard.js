// Keys, typed letters and pasted text.

import { element } from "./cover.js";

/** @import { Page } from "./page.js" */

/** As GLFW numbers them. */
export const [release, press, repeat] = [0, 1, 2];

/**
 * GLFW's bits. Command counts as Ctrl.
 * @param {KeyboardEvent | MouseEvent} event
 */
export function modsOf(event) {
  return (event.shiftKey ? 1 : 0) | (event.ctrlKey || event.metaKey ? 2 : 0) | (event.altKey ? 4 : 0);
}

/**
 * Letters follow the layout. Digits, and letters that are not Latin, go by their place.
 * @param {KeyboardEvent} event
 */
function nameOf({ key, code }) {
  const place = /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  if (!place || /^[a-z+=[\]-]$/i.test(key)) {
    return key.length === 1 && key > "~" ? "" : key;
  }
  return place;
}

export class Keyboard {
  pasted = "";

  #page;
  #field = element("input");
  #typing = false;
  /** @type {Map<string, string>} The names of the keys that are down, by their places. */
  #down = new Map();

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    addEventListener("keydown", (event) => this.#keyDown(event));
    addEventListener("keyup", (event) => this.#keyUp(event.code, modsOf(event)));
    addEventListener("blur", () => this.#letGo());
    addEventListener("paste", (event) => {
      this.pasted = event.clipboardData?.getData("text/plain") ?? "";
      event.preventDefault();
    });
    this.#field.addEventListener("input", (event) => /** @type {InputEvent} */ (event).isComposing || this.#takeComposed());
    this.#field.addEventListener("compositionend", () => this.#takeComposed());
  }

  /** @param {string} key */
  tap(key) {
    this.#page.send("key", { key, action: press });
    this.#page.send("key", { key, action: release });
  }

  /** @param {boolean} on Whether one of the program's fields has the caret. */
  setTyping(on) {
    if (on !== this.#typing) {
      this.#typing = on;
      this.focus();
    }
  }

  focus() {
    (this.#typing ? this.#field : this.#page.canvas).focus({ preventScroll: true });
  }

  /**
   * Reloading, tabs, the address bar, the full screen and the developer's tools.
   * @param {KeyboardEvent} event
   * @param {string} key
   */
  #isForBrowser(event, key) {
    if (key === "F5") {
      // In a lesson it is a clicker's start button.
      return !event.shiftKey && !this.#page.storage.link.includes("view=lesson");
    }
    if ((event.ctrlKey || event.metaKey) && !event.altKey) {
      return /^([lnqrtw1-9]|Tab|Page.*)$/i.test(key) || (event.shiftKey && /^[ij]$/i.test(key));
    }
    return key === "F11";
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    const key = nameOf(event);
    if (event.isComposing || key === "Process" || !element("main").hidden || this.#isForBrowser(event, key)) {
      return;
    }
    // With Alt, Ctrl is AltGr, which types. So does Option in a Mac's fields.
    const commands = event.metaKey || (event.ctrlKey && !event.altKey);
    const mods = event.getModifierState("AltGraph") ? 0 : modsOf(event);
    const types = [...event.key].length === 1 && !commands && (mods !== 4 || event.key > "~" || event.key !== key);
    this.#down.set(event.code, key);
    this.#page.send("key", { key, action: event.repeat ? repeat : press, mods });
    if (types) {
      this.#page.send("letter", { code: event.key.codePointAt(0) });
    }
    const pastes = (commands && key.toLowerCase() === "v") || (event.shiftKey && key === "Insert");
    if (!pastes && !["Dead", "Unidentified"].includes(event.key)) {
      event.preventDefault();
    }
  }

  /**
   * @param {string} place
   * @param {number} mods
   */
  #keyUp(place, mods) {
    const key = this.#down.get(place);
    if (key !== undefined) {
      this.#down.delete(place);
      this.#page.send("key", { key, action: release, mods });
    }
    // A Mac tells of no key that went up while Command was down.
    if (key === "Meta") {
      this.#letGo();
    }
  }

  #letGo() {
    for (const place of [...this.#down.keys()]) {
      this.#keyUp(place, 0);
    }
  }

  #takeComposed() {
    for (const letter of this.#field.value) {
      this.#page.send("letter", { code: letter.codePointAt(0) });
    }
    this.#field.value = "";
  }
}
