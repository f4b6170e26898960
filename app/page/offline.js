// Sets up worker.js, and keeps the copy of the site from which it answers.

export const home = new URL("..", import.meta.url).href;
const folder = new URL(".", import.meta.url).href;

/**
 * Reloads the page, if that will give it threads.
 * @returns {Promise<boolean>} Whether it is reloading.
 */
export async function reloadForThreads() {
  const started = navigator.serviceWorker?.register(`${home}worker.js`);
  const mark = `${home} reloaded`;
  if (crossOriginIsolated) {
    started?.catch(() => {}); // Offline, the one that is there goes on.
    new BroadcastChannel(mark).postMessage("");
    return false;
  }
  // A reload that has just failed would fail again.
  if (!started || Date.now() - Number(sessionStorage.getItem(mark)) < 5000) {
    return false;
  }
  await started;
  await navigator.serviceWorker.ready;
  sessionStorage.setItem(mark, String(Date.now()));
  // Chromium would keep this page in its back/forward cache, and answer the next Reload with it.
  // The new page's message makes it drop this one.
  new BroadcastChannel(mark).onmessage = () => {};
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  location.reload();
  return true;
}

/**
 * Makes the copy whole, and drops those of older versions.
 * @param {string[]} names Of this version's files.
 * @param {Response} program The largest of them, which is not fetched twice.
 */
export async function keepForOffline(names, program) {
  const cache = await caches.open(home);
  if (!(await cache.match(folder + "strata.bin"))) {
    await cache.put(folder + "strata.bin", program);
  }
  for (const name of names) {
    if (!(await cache.match(folder + name))) {
      await cache.add(folder + name);
    }
  }
  const page = await fetch(home, { cache: "no-cache" });
  if (page.ok && (await page.clone().text()).includes(folder.slice(home.length))) {
    await cache.put(home, page);
    for (const request of await cache.keys()) {
      if (request.url !== home && !request.url.startsWith(folder)) {
        await cache.delete(request);
      }
    }
  }
}
