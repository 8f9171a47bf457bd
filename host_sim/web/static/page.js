// Joins the page to the running unit: sends what people do, and draws each part that the server says has changed.

import { drawBoard } from "./board.js";
import { drawControls, wireControls } from "./controls.js";
import { drawScreen } from "./oled.js";
import { playTones } from "./sound.js";
import { drawCards, wireCards } from "./tray.js";
import { drawTyping, wireTyping } from "./typing.js";
import { drawWords, say } from "./words.js";

const RETRY_MS = 1500;
const MOST_LANGUAGES = 10; // A message must be short.
const view = {};
let socket;

function send(action, target = "") {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ action, target }));
}

function notify(words) {
  document.getElementById("notice").hidden = !words;
  document.getElementById("notice-words").textContent = words;
}

function receive(changed) {
  Object.assign(view, changed);
  if (changed.words) drawWords(view.words);
  if (changed.screen) drawScreen(view.screen);
  if (changed.controls) drawControls(view.controls);
  if (changed.typing) drawTyping(view.typing);
  if (changed.words || changed.board) drawBoard(view.board);
  if (changed.words || changed.tray || changed.reader || changed.board) drawCards(view.tray, view.reader, view.board);
  if (changed.tones) playTones(changed.tones);
  if (changed.notice) notify(changed.notice);
}

function connect() {
  socket = new WebSocket(`ws://${location.host}/unit`);
  socket.onopen = () => {
    document.body.classList.remove("unlinked");
    notify("");
    send("suggest", navigator.languages.slice(0, MOST_LANGUAGES).join());
  };
  socket.onmessage = (message) => receive(JSON.parse(message.data));
  socket.onclose = (closed) => {
    document.body.classList.add("unlinked");
    notify(closed.reason || say("The unit is not running. Your game is saved: start “banker play” again to carry on."));
    setTimeout(connect, RETRY_MS);
  };
}

connect();
wireControls(send);
wireCards(send);
wireTyping(send);
document.getElementById("notice-close").onclick = () => notify("");
for (const wayIn of document.querySelectorAll("[data-demo]")) {
  wayIn.onclick = (click) => {
    send("demo", wayIn.dataset.demo);
    // The next Enter is meant for the game, and here it would add another.
    document.querySelector('.key[data-button="ok"]').focus({ preventScroll: click.detail > 0 });
  };
}
// A click must not keep the focus, or Enter would repeat that click when it is meant for OK.
document.addEventListener("click", (click) => click.detail && setTimeout(() => document.activeElement.blur()));
