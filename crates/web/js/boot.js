// The loader, which stands in the head of every page. It sets the language and the theme before
// the first paint, and then starts the page's wasm program.
{
  const root = document.documentElement;
  const query = new URLSearchParams(location.search);

  /** @type {(name: string) => string | null} */
  const saved = (name) => {
    try {
      return localStorage.getItem(`oraksil:${name}`);
    } catch {
      return null;
    }
  };

  /** @type {(name: string) => string} */
  const asset = (name) =>
    document.querySelector(`meta[name='asset:${name}']`)?.getAttribute("content") ?? "";

  const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done));

  /** @type {(id: string) => Promise<void>} */
  const showNotice = async (id) => {
    await parsed;
    document.getElementById(id)?.removeAttribute("hidden");
    document.querySelector(`#${id} [data-reload]`)?.addEventListener("click", () => location.reload());
    document.querySelector("main .content")?.replaceChildren();
  };

  /** @type {(program: string) => Promise<unknown>} */
  const addStyle = (program) =>
    new Promise((onload, onerror) => {
      const link = { rel: "stylesheet", href: asset(`${program}.css`), onload, onerror };
      document.head.append(Object.assign(document.createElement("link"), link));
    });

  /** @type {(program: string, styled?: Promise<unknown>) => Promise<void>} */
  const run = async (program, styled) => {
    const wasm = fetch(asset(`${program}.wasm`));
    const glue = import(new URL(asset(`${program}.js`), location.href).href);
    const [{ default: start }] = await Promise.all([glue, wasm, parsed, styled]);
    await start({ module_or_path: wasm });
  };

  let isTouched = false;
  const touched = new Promise((done) => {
    for (const gesture of ["pointerdown", "keydown"]) addEventListener(gesture, done, true);
  }).then(() => (isTouched = true));

  /** @type {() => Promise<void>} */
  const keepOffline = async () => {
    // On a first visit a game has the network to itself until it is being played.
    if (root.dataset.cabinet && !navigator.serviceWorker.controller) await touched;
    const offline = await import(new URL(asset("offline.js"), location.href).href);
    await offline.keepOffline(() => !isTouched);
  };

  // A program that only some visits need is started by the first message for it.
  /** @type {Record<string, Promise<void> | undefined>} */
  const called = {};
  addEventListener("ask", (event) => {
    const [program, topic, detail] = /** @type {CustomEvent} */ (event).detail;
    (called[program] ??= run(program, asset(`${program}.css`) ? addStyle(program) : undefined)).then(
      () => dispatchEvent(new CustomEvent(topic, { detail })),
      () => delete called[program],
    );
  });

  const wishes = [query.get("lang"), saved("lang"), ...navigator.languages];
  root.lang = wishes.map((tag) => tag?.slice(0, 2)).find((tag) => tag === "ko" || tag === "en") ?? "en";
  root.dataset.theme = saved("theme") ?? "system";
  document.title = root.getAttribute(`data-title-${root.lang}`) ?? document.title;

  const { program, makerMode } = root.dataset;
  if (program && typeof WebAssembly === "undefined") {
    showNotice("no-wasm");
  } else if (program) {
    addEventListener("error", ({ error }) => {
      if (error instanceof WebAssembly.RuntimeError) showNotice("fault");
    });
    // A mode that plays what someone made opens its maker, unless the link brings such a thing.
    const maker = query.get("mode") === makerMode && !location.hash && `${program}-maker`;
    const running = maker ? run(maker, addStyle(maker)) : run(program);
    // Plain HTTP has no service worker, and private windows may refuse one. The games go on.
    running.then(keepOffline).catch(() => {});
    running.catch((error) => {
      showNotice(error instanceof WebAssembly.CompileError ? "no-wasm" : "fault");
      throw error;
    });
  }
}
