// Talks to the server, which holds the rules and the engines.

const GONE = 'the server is not answering. Is arena serve still running?';
const BUSY = 503;

/** A busy server's searches take 5 s at most, so these waits between tries outlast a few of them. */
const RETRY_MILLIS = [200, 500, 1000, 2000, 3000, 3000, 3000];

/** Runs one task at a time: starting another calls off the last, and with it any search. */
export class Latest {
  #controller = new AbortController();

  /** Calls off the running task, and returns the signal for the next. */
  restart() {
    this.#controller.abort();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }
}

export function wait(millis, signal) {
  return new Promise((resolve, reject) => {
    setTimeout(() => (signal?.aborted ? reject(signal.reason) : resolve()), millis);
  });
}

async function post(route, request, signal) {
  const body = request instanceof Blob ? request : JSON.stringify(request);
  const send = () => fetch(`api/${route}`, { method: 'POST', body, signal });
  for (const millis of RETRY_MILLIS) {
    const response = await send();
    if (response.status !== BUSY) {
      return response;
    }
    await wait(millis, signal);
  }
  return send();
}

/** Each line of the answer's JSON as it comes, with the answer's status. */
async function* partsOf(route, request, signal) {
  try {
    const { body, status } = await post(route, request, signal);
    const parsed = (lines) => lines.filter(Boolean).map((line) => [JSON.parse(line), status]);
    const reader = body.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = '';
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const lines = (unfinished + chunk.value).split('\n');
      unfinished = lines.pop();
      yield* parsed(lines);
    }
    yield* parsed([unfinished]);
  } catch (cause) {
    signal?.throwIfAborted();
    throw new Error(GONE, { cause });
  }
}

/**
 * Returns the answer. Where that comes in parts, `onPart` sees each, and the last is returned.
 * A refusal is thrown as an Error that has its `status` and all of its other fields.
 */
export async function ask(route, request, signal, onPart = () => {}) {
  let last;
  for await (const [part, status] of partsOf(route, request, signal)) {
    signal?.throwIfAborted();
    if (part.error) {
      throw Object.assign(new Error(part.error), part, { status });
    }
    onPart(part);
    last = part;
  }
  signal?.throwIfAborted();
  return last;
}
