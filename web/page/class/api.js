// The class's routes on the server, and its stream of events.

import { Refusal } from "../query.js";
import { language, t } from "../words/index.js";

const PATIENCE = 15_000;
/** The server is never silent for a third as long. */
const SILENCE = 15_000;
const RETRY_AFTER = 1000;

/** @typedef {{code: string, secret: string}} Pass A class, with the teacher's key or a pupil's token. */

/** Asking again cannot help: the class is gone, or the device is not in it. @param {unknown} error */
export const isShutOut = (error) => error instanceof Refusal && ["401", "403", "404"].includes(error.code);

/** The same request may succeed later. @param {unknown} error */
export const isDelay = (error) =>
  error instanceof Refusal && ["no-reply", "408", "429", "500", "503"].includes(error.code);

const noReply = () => new Refusal({ code: "no-reply", field: null, message: t("class-no-reply") });

/**
 * A refusal's code is its status.
 * @param {Pass} pass
 * @param {string} line A method, and then what follows the class's code.
 * @param {RequestInit} options
 */
async function request({ code, secret }, line, options) {
  const [method, rest = ""] = line.split(" ");
  const headers = { authorization: `Bearer ${secret}`, "accept-language": language() };
  const url = `api/classes${code && `/${encodeURIComponent(code)}`}${rest}`;
  // Under the page's own policy, some browsers would give their origin as "null".
  const response = await fetch(url, { method, headers, referrerPolicy: "same-origin", ...options }).catch(() => null);
  if (response?.ok) return response;
  const reply = await response?.json().catch(() => null);
  throw reply?.error ? new Refusal({ ...reply.error, code: String(response?.status) }) : noReply();
}

/**
 * @param {Pass} pass
 * @param {string} line
 * @param {unknown} [body]
 * @returns {Promise<any>}
 */
export async function call(pass, line, body) {
  // Word that the page is closing must outlive it, and browsers allow that only to small requests.
  const options = {
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE),
    keepalive: line === "PUT /here",
  };
  return (await request(pass, line, options)).json().catch(() => Promise.reject(noReply()));
}

/**
 * @typedef {object} Listener
 * @property {(news: any, isFirst: boolean) => void} onNews `isFirst` after each new connection.
 * @property {(error: unknown) => void} onLost
 */

/**
 * @param {Pass} pass
 * @param {Listener["onNews"]} onNews
 * @param {AbortController} connection
 */
async function listen(pass, onNews, connection) {
  let watchdog = setTimeout(() => connection.abort(), SILENCE);
  try {
    const { body } = await request(pass, "GET /events", { signal: connection.signal });
    const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
    let [text, count] = ["", 0];
    for (;;) {
      const chunk = await reader?.read().catch(() => null);
      if (!chunk?.value) return;
      clearTimeout(watchdog);
      watchdog = setTimeout(() => connection.abort(), SILENCE);
      const events = (text + chunk.value).split("\n\n");
      text = events.pop() ?? "";
      for (const event of events) if (event.startsWith("data: ")) onNews(JSON.parse(event.slice(6)), count++ === 0);
    }
  } finally {
    clearTimeout(watchdog);
  }
}

/**
 * Follows a class through every break in the network, until it is shut out or the result is called. A page that is out
 * of sight lets go, since a browser has only six connections for all its tabs.
 * @param {Pass} pass
 * @param {Listener} listener
 */
export function follow(pass, { onNews, onLost }) {
  const lifetime = new AbortController();
  let connection = new AbortController();
  let retry = 0;
  function disconnect() {
    clearTimeout(retry);
    const old = connection;
    connection = new AbortController();
    old.abort();
  }
  async function connect() {
    disconnect();
    if (document.hidden) return;
    const own = connection;
    const error = await listen(pass, onNews, own).catch((/** @type {unknown} */ failure) => failure);
    if (own !== connection) return;
    if (isShutOut(error)) lifetime.abort();
    else retry = window.setTimeout(connect, RETRY_AFTER * (0.5 + Math.random()));
    onLost(error ?? noReply());
  }
  const { signal } = lifetime;
  signal.addEventListener("abort", disconnect);
  document.addEventListener("visibilitychange", connect, { signal });
  for (const type of ["online", "offline"]) addEventListener(type, connect, { signal });
  connect();
  return () => lifetime.abort();
}
