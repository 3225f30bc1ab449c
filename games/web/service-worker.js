// Opens the client without a network. Pages always come from the server if it can be reached, and
// name their release's files, so what is kept here never stands in for something newer.
// It also shows the notices that are pushed.

/* global RELEASE, closestLanguage, matterOf, noticePath, noticeText, useCatalogue -- views.py
   puts them in front */

const SHELL = "/";
const CATALOGUE = /\/static\/catalogues\/\w+\/(.+)\.json$/;
const CATALOGUE_WAIT_MS = 15_000;
const NOT_PAGES = /^\/(api|admin|static|healthz|readyz|metrics)(\/|$)/;

const kept = (request) => caches.match(request, { cacheName: RELEASE.root, ignoreVary: true });

/** A catalogue is kept when it is first used, so a device has only the languages that it needs. */
async function catalogueAt(url) {
  if (!(await kept(url))) await (await caches.open(RELEASE.root)).add(url);
  return kept(url);
}

async function keepLanguage(code) {
  const url = RELEASE.languages[code]?.catalogue;
  return url && catalogueAt(url);
}

async function keptCatalogues(cacheName) {
  const requests = await (await caches.open(cacheName)).keys();
  return requests.map(({ url }) => new URL(url).pathname).filter((path) => CATALOGUE.test(path));
}

async function keepRelease() {
  const earlier = await Promise.all((await caches.keys()).map(keptCatalogues));
  for (const path of earlier.flat()) await keepLanguage(CATALOGUE.exec(path)[1]);
  const cache = await caches.open(RELEASE.root);
  await cache.add(SHELL);
  // One at a time, to stay out of the way of the player's own requests.
  for (const name of RELEASE.files) await cache.add(`${RELEASE.root}/${name}`);
  await self.skipWaiting();
}

async function dropOthers() {
  const others = (await caches.keys()).filter((name) => name !== RELEASE.root);
  await Promise.all(others.map((name) => caches.delete(name)));
  // A catalogue can change within a release, when the host rewords it.
  const current = Object.values(RELEASE.languages).map(({ catalogue }) => catalogue);
  const cache = await caches.open(RELEASE.root);
  for (const path of await keptCatalogues(RELEASE.root)) {
    if (!current.includes(path)) await cache.delete(path, { ignoreVary: true });
  }
  await self.clients.claim();
}

async function pageFor(request) {
  const answer = await fetch(request).catch(() => null);
  const reached = answer && ![502, 503, 504].includes(answer.status); // those are a proxy's
  return reached ? answer : ((await kept(SHELL)) ?? answer);
}

const windows = () => self.clients.matchAll({ type: "window" });

async function closeNotifications(tag) {
  // A failure here must not stop the next notification from being shown.
  const shown = await self.registration.getNotifications({ tag }).catch(() => []);
  for (const notification of shown) notification.close();
}

/** Word a notice in its account's language, or the browser's if the account has never chosen. */
async function textOf(notice) {
  const tags = [notice.language, ...navigator.languages];
  const code = closestLanguage(tags, Object.keys(RELEASE.languages));
  // English is better than a late notification, or none.
  const catalogue = await Promise.race([
    keepLanguage(code).then((response) => response?.json()),
    new Promise((giveUp) => setTimeout(giveUp, CATALOGUE_WAIT_MS)),
  ]).catch(() => null);
  useCatalogue(code, catalogue ?? {});
  return noticeText(notice);
}

async function show(notice) {
  const body = await textOf(notice);
  const [tag, watching] = [matterOf(notice), (await windows()).some(({ focused }) => focused)];
  // Other browsers replace a notification that has the same tag, but Safari would show both.
  await closeNotifications(tag);
  await self.registration.showNotification(RELEASE.name, {
    body,
    icon: `${RELEASE.root}/icon-192.png`,
    data: noticePath(notice),
    timestamp: Date.parse(notice.at),
    tag,
    renotify: !watching,
    silent: watching,
  });
  // A focused page shows the notice itself. The notification is still shown and then closed,
  // because Safari cancels a subscription whose pushes show nothing.
  if (watching) await closeNotifications(tag);
}

async function openPage(path) {
  // A client's `url` is the one that it was loaded at, so only the page knows where it is now.
  const client = (await windows()).find(({ url }) => !NOT_PAGES.test(new URL(url).pathname));
  if (!client) return self.clients.openWindow(path);
  client.postMessage({ open: path });
  return client.focus();
}

self.addEventListener("push", (event) => event.waitUntil(show(event.data.json())));
self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data));
});
self.addEventListener("message", (event) => event.waitUntil(keepLanguage(event.data.language)));
self.addEventListener("install", (event) => event.waitUntil(keepRelease()));
self.addEventListener("activate", (event) => event.waitUntil(dropOthers()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (pathname.startsWith(`${RELEASE.root}/`)) {
    event.respondWith(kept(request).then((file) => file ?? fetch(request)));
  } else if (CATALOGUE.test(pathname)) {
    event.respondWith(catalogueAt(pathname).catch(() => fetch(request)));
  } else if (request.mode === "navigate" && !NOT_PAGES.test(pathname)) {
    event.respondWith(pageFor(request));
  }
});
