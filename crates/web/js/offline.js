// Loads the service worker, and takes up a new version of the site when no game is under way.

const root = document.documentElement;
const workers = navigator.serviceWorker;

/** @type {(registration: ServiceWorkerRegistration) => void} */
const takeUp = ({ waiting }) => {
  // With none waiting, another tab has taken it up already.
  if (!waiting) return location.reload();
  workers.addEventListener("controllerchange", () => location.reload());
  waiting.postMessage("take up");
};

/** @type {(isUntouched: () => boolean) => Promise<void>} */
export const keepOffline = async (isUntouched) => {
  const registration = await workers.register(`${root.dataset.root}sw.js`);
  const offer = () => {
    if (!registration.waiting || !workers.controller) return;
    const isIdle = !(root.dataset.cabinet || root.dataset.program === "room") || document.querySelector("[data-phase=ready], main .notice");
    if (isIdle && isUntouched()) return takeUp(registration);
    // The frame reads this mark when the player asks for the next game, and sends the event.
    root.dataset.update = "";
    addEventListener("takeup", () => takeUp(registration));
  };
  const follow = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", follow);
  follow();
  offer();
  // An installed arcade may stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
};
