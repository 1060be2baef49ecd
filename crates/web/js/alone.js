// The worker that is a room with no server. Its first message opens the room, and every later one
// is an errand. It answers with frames, and with the room to be saved.

/**
 * A request as a socket would carry it, `true` to stop the room's clock, or the milliseconds for
 * which the page's own clock stood still, to start it again.
 * @typedef {string | true | number} Errand
 */

/**
 * @typedef {object} Room
 * @property {(options: object) => Promise<unknown>} default
 * @property {(name: string, bytes: Uint8Array) => void} add_dictionary
 * @property {(saved: string, plan: string, name: string, level: number) => number} open
 * @property {(now: number, request: string) => string[]} step
 * @property {() => number | undefined} deadline
 * @property {() => string | undefined} unsaved
 */

/** @type {(opening: [string, string, string, string, string, string, ...[string, string][]]) => Promise<(errand: Errand) => void>} */
const openRoom = async ([glue, wasm, saved, plan, name, level, ...dictionaries]) => {
  /** @type {Room} */
  const room = await import(glue);
  const words = Promise.all(dictionaries.map(async ([, url]) => (await fetch(url)).arrayBuffer()));
  await room.default({ module_or_path: fetch(wasm) });
  (await words).forEach((bytes, at) => room.add_dictionary(dictionaries[at][0], new Uint8Array(bytes)));
  let origin = -room.open(saved, plan, name, Number(level)) + performance.now();
  let alarm = 0;
  /** @type {number | undefined} */
  let stoppedAt;
  /** @type {(errand: Errand) => void} */
  const step = (errand) => {
    if (errand === true) stoppedAt = performance.now();
    if (typeof errand === "number") [origin, stoppedAt] = [origin + errand, undefined];
    const frames = room.step((stoppedAt ?? performance.now()) - origin, typeof errand === "string" ? errand : "");
    const [unsaved, due] = [room.unsaved(), room.deadline()];
    if (unsaved) postMessage([unsaved]);
    for (const frame of frames) postMessage(frame);
    clearTimeout(alarm);
    if (due !== undefined && stoppedAt === undefined) alarm = setTimeout(step, due + origin - performance.now() + 1, "");
  };
  step("");
  return step;
};

/** @type {ReturnType<typeof openRoom> | undefined} */
let opened;

addEventListener("message", ({ data }) => {
  const done = opened ? opened.then((step) => step(data)) : (opened = openRoom(data));
  done.catch(reportError);
});
