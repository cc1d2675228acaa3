// Following a game, through lost connections and restarts.

import { address, get, onWaking, say, setTime } from "./server.js";

const FINAL = ["signed-out", "not-your-game", "watching-off"];
const LONGEST_DELAY = 5000;
const SILENCE = 50_000; // the server says something every 20 s

/** Returns `send` and `reconnect`. `onOffline` hears why it waits, and `onRefused` why it gave up. */
export function follow(path, onNews, onOffline, onRefused) {
  let socket,
    timer,
    failures = 0;

  function connect() {
    clearTimeout(timer);
    const url = address(`${path}/socket`);
    url.protocol = url.protocol.replace("http", "ws");
    socket = new WebSocket(url);
    socket.onclose = lost;
    timer = setTimeout(lost, SILENCE);
    socket.onmessage = ({ data }) => {
      const news = JSON.parse(data);
      clearTimeout(timer);
      timer = setTimeout(lost, SILENCE);
      failures = 0;
      setTime(news.now);
      onOffline(null);
      onNews(news);
    };
  }

  function hangUp() {
    clearTimeout(timer);
    socket.onclose = socket.onmessage = null;
    socket.close();
  }

  async function lost() {
    const dropped = socket;
    hangUp();
    if (!failures) onOffline(say("offline"));
    const refusal = await get(path, {}, { patience: 2000 }).then(
      () => null,
      (error) => error,
    );
    if (FINAL.includes(refusal?.code)) onRefused(refusal);
    else if (socket === dropped) {
      onOffline(refusal && refusal.code !== "unreachable" ? refusal.message : say("offline"));
      const delay = Math.min(LONGEST_DELAY, 250 * 2 ** failures++);
      timer = setTimeout(connect, delay * (0.5 + Math.random() / 2));
    }
  }

  function reconnect() {
    hangUp();
    connect();
  }

  onWaking(reconnect);
  addEventListener("offline", lost);
  connect();
  return { reconnect, send: (text) => socket.readyState === WebSocket.OPEN && socket.send(text) };
}
