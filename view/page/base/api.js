// Calls the server. The token is in the page's own path, so each relative address has it.

/** @import { Answers, ProblemDetails } from "../types.js" */

/** Tells of `gone` and `back`. */
export const server = new EventTarget();

/** The server has said why it has no answer. */
export class Problem extends Error {
  /** @param {ProblemDetails} details */
  constructor(details) {
    super(details.message);
    this.details = details;
  }
}

/** The server did not answer. The page says so once, for all calls. */
export class Unreachable extends Error {}

/** @typedef {{signal?: AbortSignal, onProgress?: (share: number) => void}} Watch */

/**
 * @template {keyof Answers} Name
 * @param {Name} name
 * @param {object} [request]
 * @param {Watch} [watch]
 * @returns {Promise<Answers[Name]>}
 */
export async function call(name, request = {}, watch = {}) {
  let last;
  try {
    const response = await fetch(`api/${name}`, {
      method: "POST",
      body: JSON.stringify(request),
      signal: watch.signal,
    });
    last = response.status === 413 ? tooLong() : await lastLine(response, watch);
  } catch {
    watch.signal?.throwIfAborted();
    server.dispatchEvent(new Event("gone"));
    throw new Unreachable("the server does not answer");
  }
  watch.signal?.throwIfAborted();
  server.dispatchEvent(new Event("back"));
  if (last.problem) throw new Problem(last.problem);
  return last.answer;
}

function tooLong() {
  return {
    answer: undefined,
    problem: { message: "the query is too long", hint: null, place: null, is_expired: false },
  };
}

/**
 * Each line before the last tells how far the work has come.
 * @param {Response} response
 * @param {Watch} watch
 */
async function lastLine(response, { onProgress }) {
  if (!response.ok || !response.body) throw new Error(response.statusText);
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let [rest, last] = ["", undefined];
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    const lines = piece.value.split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    for (const line of lines.map((text) => JSON.parse(text))) {
      if ("progress" in line) onProgress?.(line.progress);
      else last = line;
    }
  }
  if (!last) throw new Error("the answer is cut short");
  return /** @type {{answer: any, problem?: ProblemDetails}} */ (last);
}

/** Work of which only the latest counts: starting it again stops the earlier one, on the server too. */
export class Latest {
  #controller = new AbortController();

  start() {
    this.stop();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }

  stop() {
    this.#controller.abort();
  }
}
