// Calling a player back: a sound, and a mark in the browser's tab.

import { preference } from "./preferences.js";
import { prefix } from "./server.js";

const TUNES = { turn: [660, 880], hurry: [988, 988, 988] }; // in hertz
const NOTE = 0.13; // seconds
const MARKS = { turn: "● ", hurry: "⏰ " };

export const soundIsOn = () => preference("sound") !== "off";

let audio;
// A browser makes no sound until its page has been touched.
for (const kind of ["pointerup", "keydown"]) {
  addEventListener(kind, () => soundIsOn() && (audio ??= new AudioContext()).resume());
}

export function sound(name) {
  if (!soundIsOn() || audio?.state !== "running") return;
  TUNES[name].forEach((frequency, n) => {
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    const start = audio.currentTime + n * NOTE;
    volume.gain.setValueAtTime(0.2, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + NOTE);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + NOTE);
  });
}

/** `call` is "turn", "hurry" or nothing. */
export function markTab(title, call) {
  const icon = document.querySelector("link[rel=icon]");
  const href = `${prefix}/static/${call ? "icon-waiting" : "icon"}.svg`;
  if (icon.getAttribute("href") !== href) icon.href = href;
  const marked = (MARKS[call] ?? "") + title;
  if (document.title !== marked) document.title = marked;
}
