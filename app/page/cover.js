// What hides the canvas until the explorer runs, and again if it stops.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 */
export function element(tag) {
  return /** @type {HTMLElementTagNameMap[Tag]} */ (document.querySelector(tag));
}

/**
 * @param {string} words
 * @param {number} [share] How much is done, if it is known.
 */
export function showProgress(words, share) {
  element("p").textContent = words;
  element("progress").hidden = false;
  if (share === undefined) {
    element("progress").removeAttribute("value");
  } else {
    element("progress").value = share;
  }
}

/** @param {string} words */
export function showFault(words) {
  element("p").textContent = words;
  element("progress").hidden = true;
  element("main").hidden = false;
}

/** @param {unknown} error */
export function wordsOf(error) {
  return error instanceof Error ? error.message : String(error);
}
