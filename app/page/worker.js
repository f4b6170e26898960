// The service worker. Threads need two headers that plain hosts do not send, so it adds them. It
// also answers from the copy that offline.js keeps.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
/** How long a slow network may hold up a page of which there is a copy. */
const patienceMs = 3000;

/** @param {string} address */
function kept(address) {
  return caches.match(address, { cacheName: home }).catch(() => undefined);
}

/**
 * The page comes from the host if it can, since it names the version. No other file ever changes.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function find(request) {
  const { origin, pathname } = new URL(request.url);
  const isPage = [home, `${home}index.html`].includes(origin + pathname);
  const copy = await kept(isPage ? home : request.url);
  if (!copy || !isPage) {
    return copy ?? fetch(request);
  }
  return Promise.race([
    fetch(request).then((fresh) => (fresh.status < 400 ? fresh : copy), () => copy),
    new Promise((resolve) => setTimeout(resolve, patienceMs, copy)),
  ]);
}

/** @param {Response} response */
function isolated(response) {
  if (response.status === 0) {
    return response; // A redirect, which cannot be read.
  }
  const headers = new Headers(response.headers);
  headers.set("Cross-Origin-Opener-Policy", "same-origin");
  headers.set("Cross-Origin-Embedder-Policy", "require-corp");
  return new Response(response.body, { status: response.status, headers });
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  // Other pages of the same host may lie below this folder, and are left alone.
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (address.startsWith(home) && /^(index\.html|strata-[0-9a-f]+\/.*)?$/.test(address.slice(home.length))) {
    event.respondWith(find(event.request).then(isolated));
  }
});
