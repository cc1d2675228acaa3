// Talking to hexhost: requests, the words, the time, and the choices kept in this browser.

export const prefix = document.documentElement.dataset.prefix;
export const session = { words: {} };

export const say = (key) => session.words[`page-${key}`] ?? key;

let skew = 0;
/** The server's time, in seconds. A phone's own may be minutes out. */
export const now = () => performance.now() / 1000 + skew;
export function setTime(seconds) {
  skew = seconds - performance.now() / 1000;
}

export class Refused extends Error {
  constructor(text, code) {
    super(text);
    this.code = code;
  }
}

export function address(path, query = {}) {
  const url = new URL(`${prefix}/api/${path}`, location);
  const chosen = {
    language: session.language ?? localStorage.language,
    theme: localStorage.theme,
    ...query,
  };
  for (const [key, value] of Object.entries(chosen)) {
    if (value != null) url.searchParams.set(key, value);
  }
  return url;
}

async function request(url, options) {
  let response, answer;
  try {
    response = await fetch(url, options);
    answer = await response.json();
  } catch {
    throw new Refused(say("unreachable"), "unreachable");
  }
  if (!response.ok) throw new Refused(answer.error, answer.code);
  return answer;
}

export const get = (path, query) => request(address(path, query));

// Under "no-referrer" some browsers send no origin with a write, and the server needs one.
export const post = (path, body = {}) =>
  request(address(path), {
    method: "POST",
    body: JSON.stringify(body),
    headers: { "Content-Type": "application/json" },
    referrerPolicy: "strict-origin",
  });

export async function loadSession() {
  Object.assign(session, await get("start"));
  setTime(session.now);
  document.documentElement.lang = session.language;
}
