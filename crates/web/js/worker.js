// The worker in which the coach thinks. It loads the coach's program, and answers one question at
// a time with the coach's bytes, or with null if a file did not arrive.

/** @typedef {Record<string, (link: string, dictionary: Uint8Array) => Uint8Array>} Coach */

/** @type {Promise<Coach> | undefined} */
let coach;

/** @type {(glue: string, wasm: string) => Promise<Coach>} */
const load = async (glue, wasm) => {
  const [program, response] = await Promise.all([import(glue), fetch(wasm)]);
  await program.default({ module_or_path: response });
  return program;
};

/** @type {(url: string) => Promise<Uint8Array>} */
const download = async (url) =>
  url ? new Uint8Array(await (await fetch(url)).arrayBuffer()) : new Uint8Array();

/** @type {(message: string[]) => Promise<Uint8Array>} */
const answer = async ([question, link, glue, wasm, words]) => {
  const [program, dictionary] = await Promise.all([(coach ??= load(glue, wasm)), download(words)]);
  return program[question](link, dictionary);
};

addEventListener("message", async ({ data }) => postMessage(await answer(data).catch(() => null)));
