// The worker in which the coach thinks, or a workbook is read. It loads that program, and answers
// one question at a time with the program's bytes, or with null if it failed or did not arrive.

/** @typedef {Record<string, (input: string | Uint8Array, dictionary: Uint8Array) => Uint8Array>} Program */

/** @type {Promise<Program> | undefined} */
let loaded;

/** @type {(glue: string, wasm: string) => Promise<Program>} */
const load = async (glue, wasm) => {
  const [program, response] = await Promise.all([import(glue), fetch(wasm)]);
  await program.default({ module_or_path: response });
  return program;
};

/** @type {(url: string) => Promise<Uint8Array>} */
const download = async (url) =>
  url ? new Uint8Array(await (await fetch(url)).arrayBuffer()) : new Uint8Array();

/** @type {(message: [string, string | Uint8Array, string, string, string]) => Promise<Uint8Array>} */
const answer = async ([question, input, glue, wasm, words]) => {
  const [program, dictionary] = await Promise.all([(loaded ??= load(glue, wasm)), download(words)]);
  return program[question](input, dictionary);
};

addEventListener("message", async ({ data }) => postMessage(await answer(data).catch(() => null)));
