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
    for (const part of document.querySelectorAll("main .content, .marquee .tools")) part.replaceChildren();
  };

  /** @type {(program: string) => Promise<unknown>} */
  const addStyle = (program) =>
    new Promise((onload, onerror) => {
      const link = { rel: "stylesheet", href: asset(`${program}.css`), onload, onerror };
      document.head.append(Object.assign(document.createElement("link"), link));
    });

  // The style of the page's own program is in its HTML.
  /** @type {(program: string) => Promise<void>} */
  const run = async (program) => {
    // A maker has the help of a game, without its second program. A gentle game has its look there.
    const isGentle = program === cabinet && query.get("mode") === "gentle";
    const sheets = isGentle || program.endsWith("-maker") ? ["later", program] : [program];
    const styled = Promise.all(sheets.filter((name) => asset(`${name}.css`)).map(addStyle));
    const wasm = fetch(asset(`${program}.wasm`));
    const glue = import(new URL(asset(`${program}.js`), location.href).href);
    const [{ default: begin }] = await Promise.all([glue, wasm, parsed, styled]);
    await begin({ module_or_path: wasm });
  };

  let isTouched = false;
  const touched = new Promise((done) => {
    for (const gesture of ["pointerdown", "keydown"]) addEventListener(gesture, done, true);
  }).then(() => (isTouched = true));

  // A game that has just opened has the network to itself, until it is played or left alone.
  const settled = () => Promise.race([touched, new Promise((done) => setTimeout(done, 1500))]);

  /** @type {() => Promise<void>} */
  const keepOffline = async () => {
    if (root.dataset.cabinet && !navigator.serviceWorker.controller) await settled();
    const offline = await import(new URL(asset("offline.js"), location.href).href);
    await offline.keepOffline(() => !isTouched);
  };

  /** @type {Record<string, Promise<void> | undefined>} */
  const started = {};
  /** @type {(program: string) => Promise<void>} */
  const start = (program) => {
    const running = (started[program] ??= run(program));
    running.catch(() => delete started[program]);
    return running;
  };

  // A program that only some visits need is started by the first message for it.
  addEventListener("ask", (event) => {
    const [program, topic, detail] = /** @type {CustomEvent} */ (event).detail;
    start(program).then(
      () => dispatchEvent(new CustomEvent(topic, { detail })),
      // A game cannot do without its result, nor a room or a challenge without its board.
      () => (topic === "to-board" || program === cabinet || (program === "later" && topic !== "dialog") ? showNotice("fault") : undefined),
    );
  });

  const wishes = [query.get("lang"), saved("lang"), ...navigator.languages];
  root.lang = wishes.map((tag) => tag?.slice(0, 2)).find((tag) => tag === "ko" || tag === "en") ?? "en";
  root.dataset.theme = saved("theme") ?? "system";
  document.title = root.getAttribute(`data-title-${root.lang}`) ?? document.title;

  // The history keeps a finished game for a reload and for Back, not for an address that is opened again.
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (visit?.type === "navigate") history.replaceState(null, "");

  const { program, makerMode, roomMode, cabinet } = root.dataset;
  if (program && typeof WebAssembly === "undefined") {
    showNotice("no-wasm");
  } else if (program) {
    addEventListener("error", ({ error }) => {
      if (error instanceof WebAssembly.RuntimeError) showNotice("fault");
    });
    // A mode that plays what someone made opens its maker, unless the link brings such a thing.
    const isMaker = makerMode?.split(" ").includes(query.get("mode") ?? "") && !location.hash;
    const isReplay = cabinet && /^#r($|=|%3d)/i.test(location.hash);
    const needsARoom = query.get("mode") === roomMode;
    // A challenge is checked before its game is dealt.
    const hasRival = cabinet && (query.has("vs") || /^#c($|=|%3d)/i.test(location.hash));
    const first = isMaker ? `${program}-maker` : isReplay || needsARoom ? "later" : hasRival ? "challenge" : program;
    root.dataset.first = first === cabinet ? "game" : "other";
    const running = start(first);
    if (first === cabinet) running.then(settled).then(() => start("later")).catch(() => {});
    // Plain HTTP has no service worker, and private windows may refuse one. The games go on.
    running.then(keepOffline).catch(() => {});
    running.catch((error) => {
      showNotice(error instanceof WebAssembly.CompileError ? "no-wasm" : "fault");
      throw error;
    });
  }
}
