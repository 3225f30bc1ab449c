// Opens the client without a network. Pages always come from the server if it can be reached, and
// name their release's files, so what is kept here never stands in for something newer.
// It also shows the notices that are pushed.

/* global RELEASE, matterOf, noticePath, noticeText -- views.py puts them in front */

const SHELL = "/";
const NOT_PAGES = /^\/(api|admin|static|healthz|readyz|metrics)(\/|$)/;

async function keepRelease() {
  const cache = await caches.open(RELEASE.root);
  await cache.add(SHELL);
  // One at a time, to stay out of the way of the player's own requests.
  for (const name of RELEASE.files) await cache.add(`${RELEASE.root}/${name}`);
  await self.skipWaiting();
}

async function dropOthers() {
  const others = (await caches.keys()).filter((name) => name !== RELEASE.root);
  await Promise.all(others.map((name) => caches.delete(name)));
  await self.clients.claim();
}

const kept = (request) => caches.match(request, { cacheName: RELEASE.root, ignoreVary: true });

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

async function show(notice) {
  const [tag, watching] = [matterOf(notice), (await windows()).some(({ focused }) => focused)];
  // Other browsers replace a notification that has the same tag, but Safari would show both.
  await closeNotifications(tag);
  await self.registration.showNotification(RELEASE.name, {
    body: noticeText(notice),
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
self.addEventListener("install", (event) => event.waitUntil(keepRelease()));
self.addEventListener("activate", (event) => event.waitUntil(dropOthers()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (pathname.startsWith(`${RELEASE.root}/`)) {
    event.respondWith(kept(request).then((file) => file ?? fetch(request)));
  } else if (request.mode === "navigate" && !NOT_PAGES.test(pathname)) {
    event.respondWith(pageFor(request));
  }
});
