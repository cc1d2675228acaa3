// Talking to hexhost: requests, the words, and the time.

import { preference } from "./preferences.js";

export const prefix = document.documentElement.dataset.prefix;
export const session = { words: {} };
export const say = (key) => session.words[`page-${key}`] ?? key;

const PATIENCE = 14_000; // for a request, with all its tries
const FIRST_TRY = 4000; // each later one gets twice as long
const FIRST_PAUSE = 200;

let skew = 0;
/** The server's time, in seconds. A phone's own may be minutes out. */
export const now = () => Date.now() / 1000 + skew;
export function setTime(seconds) {
  skew = seconds - Date.now() / 1000;
}

export class Refused extends Error {
  /** `unsure` means that no answer came, and the request may have been carried out. */
  constructor(text, code, unsure = false) {
    super(text);
    Object.assign(this, { code, unsure });
  }
}

export function address(path, query = {}) {
  const url = new URL(`${prefix}/api/${path}`, location);
  const chosen = {
    language: session.language ?? preference("language"),
    theme: preference("theme"),
    ...query,
  };
  for (const [key, value] of Object.entries(chosen)) {
    if (value != null) url.searchParams.set(key, value);
  }
  return url;
}

export const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

/** One try. Nothing, if no answer came from hexhost itself. */
async function ask(url, options, limit) {
  try {
    const response = await fetch(url, { ...options, signal: AbortSignal.timeout(limit) });
    const answer = await response.json();
    if (response.headers.has("X-Now")) setTime(Number(response.headers.get("X-Now")));
    return { ok: response.ok, answer };
  } catch {
    return null;
  }
}

/** Tries until there is an answer, patience runs out, or `wanted` says that it no longer matters. */
async function request(url, optionsFor, { patience = PATIENCE, wanted = () => true } = {}) {
  const giveUpAt = performance.now() + patience;
  const left = () => giveUpAt - performance.now();
  // A browser that thinks it is offline can still reach its own machine, so it gets one try.
  const online = navigator.onLine;
  for (let tries = 0; left() > 0 && wanted() && (online || !tries); tries += 1) {
    const limit = patience > PATIENCE ? left() : Math.min(left(), FIRST_TRY * 2 ** tries);
    const { ok, answer } = (await ask(url, optionsFor(left()), Math.ceil(limit))) ?? {};
    if (ok) return answer;
    // "Too late" can come of a clock that was wrong, and that answer has corrected it.
    if (answer && answer.code !== "too-late") throw new Refused(answer.error, answer.code);
    await pause(Math.min(left(), FIRST_PAUSE * 2 ** tries));
  }
  const unsure = online && optionsFor(0).method === "POST";
  throw new Refused(say(unsure ? "no-answer" : "unreachable"), "unreachable", unsure);
}

export const get = (path, query, how) => request(address(path, query), () => ({}), how);

/** Every try has the same key, so the server acts once; and never after the page has given up. */
export function post(path, body = {}, how = {}) {
  const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const optionsFor = (left) => ({
    method: "POST",
    body: JSON.stringify(body),
    headers: {
      "Content-Type": "application/json",
      "Idempotency-Key": key,
      "X-Expires": now() + left / 1000 - 1,
    },
    // Under "no-referrer" some browsers send no origin with a write, and the server needs one.
    referrerPolicy: "strict-origin",
  });
  return request(address(path), optionsFor, how);
}

export async function loadSession() {
  Object.assign(session, await get("start"));
  document.documentElement.lang = session.language;
}

/** A phone that has slept cannot tell what it missed, and does not always say that it slept. */
export function onWaking(catchUp) {
  let last = Date.now();
  function awake() {
    last = Date.now();
    if (!document.hidden) catchUp();
  }
  setInterval(() => (Date.now() - last > 3000 ? awake() : (last = Date.now())), 500);
  document.addEventListener("visibilitychange", awake);
  addEventListener("online", awake);
  addEventListener("pageshow", (event) => event.persisted && awake());
}
