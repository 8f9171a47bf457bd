// Draws the display's 128 by 64 pixels, each a whole number of device pixels, and gives its words to screen readers.

const WIDTH = 128;
const HEIGHT = 64;
const GAP_FROM_SCALE = 5; // below this, the dark line between pixels would eat the letters
const canvas = document.getElementById("oled");
const words = document.getElementById("words");
let shown = { pixels: "", light: 0 };
let scale = 1;

function paint() {
  const pen = canvas.getContext("2d");
  const bytes = atob(shown.pixels);
  const size = scale >= GAP_FROM_SCALE ? scale - 1 : scale;
  pen.clearRect(0, 0, canvas.width, canvas.height);
  for (const [side, alpha] of [[scale, 0.7], [size, 1]]) {
    pen.fillStyle = `rgb(208 245 255 / ${alpha * shown.light})`;
    // A byte is a column of eight pixels, with its lowest bit on top.
    for (let index = 0; index < bytes.length; index++) {
      for (let bit = 0; bit < 8; bit++) {
        const y = Math.floor(index / WIDTH) * 8 + bit;
        if ((bytes.charCodeAt(index) >> bit) & 1) pen.fillRect((index % WIDTH) * scale, y * scale, side, side);
      }
    }
  }
}

export function drawScreen(screen) {
  shown = screen;
  paint();
  const text = screen.lines.join("\n");
  if (words.textContent !== text) words.textContent = text;
}

const bezel = document.getElementById("bezel");
let room = WIDTH;

function fit() {
  scale = Math.max(1, Math.floor((room * devicePixelRatio) / WIDTH));
  canvas.width = WIDTH * scale;
  canvas.height = HEIGHT * scale;
  canvas.style.width = `${canvas.width / devicePixelRatio}px`;
  paint();
}

new ResizeObserver(([entry]) => {
  room = entry.contentRect.width;
  requestAnimationFrame(fit);
}).observe(bezel);
window.addEventListener("resize", fit); // zooming changes the device pixels, but not always the room
