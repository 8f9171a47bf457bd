// Our own pictures, one for each id in the handheld's art, as SVG on a 48-unit square.
// Each is a bright fill within a dark line, so that one of the two stands out on any background.

export const INK = "#26323f";
const [WHITE, CREAM, SILVER, STEEL, SLATE] = ["#fff", "#fff1cf", "#d5dde5", "#9aabbb", "#5d6f82"];
const [GOLD, AMBER, WOOD, SKY, TEAL, LIME] = ["#ffcf3d", "#f0a020", "#c98a4b", "#bfe8fb", "#2bb8ad", "#7fd05a"];

/** The colours of the sets of deeds, and of tokens that are named for one. */
export const COLOURS = {
  brown: "#9a6240",
  light_blue: "#8fd0ee",
  pink: "#ea6fb1",
  orange: "#f39432",
  red: "#e5423c",
  yellow: "#f8d838",
  green: "#2fa862",
  dark_blue: "#2f62c9",
  blue: "#3d92ec",
  purple: "#9a5fd0",
  white: "#ffffff",
  black: "#565e6d",
};
const { brown: BROWN, pink: PINK, orange: ORANGE, red: RED, green: GREEN, blue: BLUE, purple: PURPLE } = COLOURS;

/** @type {(path: string, fill: string) => string} */
const shape = (path, fill) => `<path d="${path}" fill="${fill}"/>`;
/** @type {(path: string, fill: string) => string} A shape with no line round it. */
const patch = (path, fill) => `<path d="${path}" fill="${fill}" stroke="none"/>`;
/** @type {(path: string, colour?: string, width?: number) => string} */
const line = (path, colour = INK, width = 2) => `<path d="${path}" stroke="${colour}" stroke-width="${width}"/>`;
/** @type {(path: string, colour: string, width?: number) => string} A thick stroke with a line round it. */
const rod = (path, colour, width = 3) => line(path, INK, width + 4) + line(path, colour, width);
/** @type {(x: number, y: number, radius: number, fill: string) => string} */
const disc = (x, y, radius, fill) => `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;
/** @type {(x: number, y: number, radius?: number, fill?: string) => string} */
const dot = (x, y, radius = 1.8, fill = INK) => `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}" stroke="none"/>`;
/** @type {(x: number, y: number, width: number, height: number, fill: string, corner?: number) => string} */
const box = (x, y, width, height, fill, corner = 2) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${corner}" fill="${fill}"/>`;
/** @type {(path: string) => string} */
const shine = (path) => line(path, "#ffffffb0", 2.2);
/** @type {(y: number, apart?: number, fill?: string) => string} */
const eyes = (y, apart = 5, fill = INK) => dot(24 - apart, y, 1.9, fill) + dot(24 + apart, y, 1.9, fill);
/** @type {(x: number, y: number, radius?: number) => string} */
const wheel = (x, y, radius = 5.5) => disc(x, y, radius, SLATE) + dot(x, y, radius * 0.4, WHITE);
/** @type {(x: number, y: number, radius: number) => string} */
const coin = (x, y, radius) =>
  disc(x, y, radius, GOLD) +
  `<circle cx="${x}" cy="${y}" r="${radius * 0.66}" stroke="${AMBER}"/>` +
  line(`M${x} ${y - radius * 0.3}v${radius * 0.6}`, AMBER, radius / 5);
/** @type {(x: number, y: number, fill: string) => string} */
const person = (x, y, fill) => shape(`M${x - 9} ${y + 21}v-5a9 9 0 0 1 18 0v5z`, fill) + disc(x, y, 6.5, CREAM);
/** @type {(fill: string) => string} */
const raindrop = (fill) => shape("M24 3c6 10 15 17 15 27a15 15 0 0 1-30 0c0-10 9-17 15-27z", fill) + shine("M15 30q0 7 6 9");
/** @type {(fill: string) => string} A seashell. */
const shell = (fill) =>
  shape("M17 36h14l3 8H14z", CREAM) +
  shape("M19 38 4 24q-2-8 6-9 1-8 9-7 5-6 10 0 8-1 9 7 8 1 6 9L29 38z", fill) +
  line("M11 17l10 18M19 10l4 24M29 10l-4 24M37 17 27 35", "#ffffffa0");

// Where the pips are, as places in a grid of three by three.
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];
/** @type {(pips: string) => string} */
const die = (pips) =>
  box(3, 3, 42, 42, SILVER, 9) +
  patch("M12 4h24a8 8 0 0 1 8 8v21a8 8 0 0 1-8 8H12a8 8 0 0 1-8-8V12a8 8 0 0 1 8-8z", WHITE) +
  [...pips]
    .map(Number)
    .map((at) => dot(14 + (at % 3) * 10, 13 + Math.floor(at / 3) * 10, pips === "4" ? 6 : 3.8, pips === "4" ? RED : INK))
    .join("");

const TOKENS = {
  hat: [
    shape("M13 34 11 9q13-5 26 0l-2 25z", SLATE),
    shape("M12.4 26h23.2l-.6 8H13z", RED),
    shape("M3 32q21 6 42 0 0 10-21 10T3 32z", SLATE),
    shine("M17 12l.6 9"),
  ],
  car: [
    shape("M3 34v-8q0-3 5-4l6-11h16l7 11q8 1 8 6v6z", RED),
    shape("M16 15h6v7h-9.5zM22 15h6l4.5 7H22z", SKY),
    dot(41, 27, 2, GOLD),
    wheel(13, 35),
    wheel(35, 35),
  ],
  dog: [
    shape("M12 20q0-13 12-13t12 13v10q0 12-12 12T12 30z", "#e8b678"),
    shape("M16 9Q3 8 3 27q7 6 11-6zM32 9q13-1 13 18-7 6-11-6z", BROWN),
    shape("M21 36v5a3 3 0 0 0 6 0v-5z", PINK),
    shape("M24 26q9 0 8 7-2 6-8 2-6 4-8-2-1-7 8-7z", CREAM),
    eyes(20),
    dot(24, 29, 3),
  ],
  ship: [
    box(16, 7, 6, 12, GOLD, 1),
    box(26, 7, 6, 12, GOLD, 1),
    box(11, 17, 26, 11, WHITE),
    line("M17 22h.1M24 22h.1M31 22h.1", BLUE, 3.5),
    shape("M3 27h42l-7 13H10z", BLUE),
    rod("M5 41q5-4 9.5 0t9.5 0 9.5 0 9.5 0", SKY, 2),
  ],
  boat: [
    shape("M26 3v27H44z", WHITE),
    shape("M21 10v20H7z", RED),
    shape("M3 34h42l-8 10H11z", BLUE),
    line("M26 30v4"),
  ],
  boot: [
    shape("M8 7h18v14q2 5 10 6t8 11H8z", WOOD),
    box(6, 4, 22, 6, CREAM),
    shape("M7 37h38v6H22l-2-2v2H7z", BROWN),
    line("M20 15h5M20 20h5M23 26l4-2"),
  ],
  cat: [
    shape("M7 24 7 5l12 7h10l12-7v19q3 18-17 18T7 24z", "#f6ad55"),
    patch("M10 10l6 4-6 4zM38 10l-6 4 6 4z", PINK),
    eyes(25, 7),
    line("M24 31q-1 6-6 4M24 31q1 6 6 4M3 29l9 2M4 36l8-2M45 29l-9 2M44 36l-8-2"),
    dot(24, 30, 2.2, RED),
  ],
  iron: [
    rod("M19 21q1-9 8-9h12v10", SLATE),
    shape("M4 35q4-15 20-15h17l3 15z", TEAL),
    box(3, 35, 42, 5, SILVER),
    disc(31, 27.5, 3, WHITE),
  ],
  thimble: [
    shape("M11 37l3-22q1-10 10-10t10 10l3 22z", SILVER),
    line("M21 12h.1M27 12h.1M18 18h.1M24 18h.1M30 18h.1M21 24h.1M27 24h.1M17 30h.1M24 30h.1M31 30h.1", SLATE, 3),
    box(8, 36, 32, 7, GOLD, 3),
  ],
  barrow: [
    shape("M8 20q3-11 13-11t13 11z", BROWN),
    rod("M29 30l3 11M34 23l10-6", WOOD, 2),
    shape("M3 19h35l-6 13H12z", GREEN),
    wheel(13, 36, 6.5),
  ],
  duck: [
    shape("M36 13l10 3-3 4h-8z", ORANGE),
    shape("M3 21q8 6 19 3a10 10 0 1 1 14-2q7 6 4 13-3 8-17 8Q3 43 3 21z", GOLD),
    line("M14 31q6 9 15 0"),
    dot(31, 13),
  ],
  penguin: [
    shape("M13 20 3 33l10-1zM35 20l10 13-10-1z", SLATE),
    shape("M11 30V17a13 13 0 0 1 26 0v13q0 13-13 13T11 30z", SLATE),
    patch("M24 14q8-7 9 3l-1 5q6 19-8 19t-8-19l-1-5q1-10 9-3z", WHITE),
    eyes(17, 4.5),
    shape("M20 21h8l-4 5zM11 45q4-8 10 0zM27 45q6-8 10 0z", ORANGE),
  ],
  dino: [
    shape("M24 10l-6 2 5 5-7 2 3 5-8 1 3 6 12-2z", ORANGE),
    shape("M23 12q0-8 8-8h9q5 0 5 6v7H34v10q1 7-3 10v3h4v4H25v-5h-4v5h-7v-7Q4 34 3 22q14 14 20-1z", LIME),
    line("M38 13h6M29 25h9v3"),
    dot(31, 10),
  ],
  horse: [
    shape("M24 6Q6 10 6 43h10z", BROWN),
    shape("M13 43q0-24 9-32l2-8 5 6q6 1 15 16 1 6-6 7l-10-6q0 7 7 17z", "#dba368"),
    dot(30, 17),
    dot(39.5, 26.5, 1.2),
  ],
  cannon: [
    shape("M9 22 38 8l5 11-28 17Q6 39 4 31q-1-6 5-9z", STEEL),
    rod("M38 7l6 13", GOLD, 2),
    disc(22, 34, 10, WOOD),
    line("M22 24v20M12 34h20M15 27l14 14M29 27 15 41", INK, 1.5),
    disc(22, 34, 2.5, GOLD),
  ],
  bag: [
    shape("M19 15 14 4l7 2 3-3 3 3 7-2-5 11q13 9 13 20 0 9-18 9T6 35q0-11 13-20z", "#dcb77e"),
    rod("M18 15h12", RED, 2),
    coin(24, 31, 8),
  ],
};

// A colour is something of that colour, for a child who cannot read and for eyes that cannot tell them apart.
const OF_COLOURS = {
  brown: [
    disc(11, 12, 7, BROWN),
    disc(37, 12, 7, BROWN),
    disc(24, 26, 18, BROWN),
    dot(24, 32, 8, "#ecc9a0"),
    eyes(21, 7),
    dot(24, 29.5, 2.8),
    line("M20 35q4 3 8 0"),
  ],
  light_blue: [raindrop(COLOURS.light_blue)],
  pink: [
    shape("M7 19 5 5l15 4zM41 19l2-14-15 4z", PINK),
    disc(24, 26, 18, PINK),
    box(15, 25, 18, 12, "#fbc4df", 6),
    eyes(20, 7),
    eyes(31, 3.5),
  ],
  orange: [
    rod("M32 16l2-11M32 16l11-2M32 16l9-9", LIME),
    shape("M4 44q7-23 17-30 6-3 12 3t2 11Q27 37 4 44z", ORANGE),
    line("M17 20l5 4M26 33l-4-4M11 30l4 3"),
  ],
  red: [shape("M24 43C-9 22 8-5 24 13 40-5 57 22 24 43z", RED), shine("M10 19q0-6 6-6")],
  yellow: [
    rod("M24 5v38M5 24h38M10.5 10.5l27 27M37.5 10.5l-27 27", COLOURS.yellow),
    disc(24, 24, 13, COLOURS.yellow),
    eyes(22, 4.5),
    line("M19 28q5 5 10 0"),
  ],
  green: [box(20, 34, 8, 11, BROWN, 1), shape("M24 3l11 13h-4l9 11h-5l9 10H4l9-10H8l9-11h-4z", GREEN)],
  dark_blue: [
    shape("M24 4a20 20 0 1 0 20 25A16 16 0 0 1 24 4z", COLOURS.dark_blue),
    shine("M10 24q0 9 7 13"),
    patch("M36 6l2 6 6 2-6 2-2 6-2-6-6-2 6-2z", COLOURS.dark_blue),
  ],
  blue: [
    rod("M17 15q0-9-6-8M17 15q0-9 6-8", SKY, 1.5),
    shape("M3 30q0-13 14-13 10 0 16 11 4 1 4-5-6-3-5-9l7 3 7-3q1 6-4 9 1 19-24 19Q3 42 3 30z", BLUE),
    dot(12, 28),
    line("M5 34q7 4 13 0"),
  ],
  purple: [
    shape("M24 13q0-11 13-10-1 9-13 10z", LIME),
    disc(24, 39, 6.8, PURPLE),
    ...[18, 30].map((x) => disc(x, 29, 6.8, PURPLE)),
    ...[12, 36, 24].map((x) => disc(x, 18, 6.8, PURPLE)),
  ],
  white: [
    disc(24, 33, 12.5, WHITE),
    disc(24, 13, 10, WHITE),
    rod("M17 22q7 3 14 0l2 7", RED, 2),
    eyes(11, 3.5),
    patch("M23 14l9 2-9 2z", ORANGE),
    line("M24 31h.1M24 38h.1", INK, 3.5),
  ],
  black: [
    shape("M18 19V9l4 4h4l4-4v10q5 0 8-7 9 7 8 20-6-5-9 2-7-4-13 7-6-11-13-7-3-7-9-2-1-13 8-20 3 7 8 7z", COLOURS.black),
    shine("M7 24q0-4 2-7M41 24q0-4-2-7"),
    eyes(20, 2.8, GOLD),
  ],
};

const EMBLEMS = {
  spanner: [shape("M34 4Q19 4 22 19L5 36q-3 10 7 7l17-17q15 3 15-12l-7 6-7-2-2-7z", STEEL), dot(10, 38)],
  crown: [shape("M8 36 4 12l11 10 9-15 9 15 11-10-4 24z", GOLD), box(7, 35, 34, 7, AMBER), disc(24, 26, 3.5, RED)],
  egg: [
    shape("M24 3c9 0 16 16 16 26a16 16 0 0 1-32 0C8 19 15 3 24 3z", CREAM),
    line("M11 28l5-4 5 6 6-6 5 6 5-4", TEAL, 3.5),
    line("M17 37q7 3 14 0M19 15q5-2 10 0", PINK, 3),
  ],
  banana: [shape("M35 9V4h6v6q8 29-19 33Q8 44 3 33q31 2 32-24z", COLOURS.yellow), line("M13 37q22 1 25-19", AMBER)],
  gem: [
    shape("M13 8h22l10 12-21 23L3 20z", "#5fd6ee"),
    patch("M16 20h16l-8 21z", SKY),
    line("M3 20h42M13 8l3 12 8-12 8 12 3-12M16 20l8 23 8-23", INK, 1.5),
  ],
  flame: [
    shape("M22 3q12 7 11 18l5-5q9 27-14 29Q5 44 8 27q1-6 5-10l3 5q7-7 6-19z", "#f5692e"),
    patch("M24 24q15 16 0 18-14-2 0-18z", GOLD),
  ],
  note: [shape("M16 9l26-5v29h-4V15l-18 4v19h-4z", PURPLE), disc(13, 38, 7, PURPLE), disc(35, 33, 7, PURPLE)],
  umbrella: [
    rod("M24 22v17a4 4 0 0 1-8 0", WOOD, 2),
    shape("M3 26a21 21 0 0 1 42 0q-7-5-14 0-7-5-14 0-7-5-14 0z", PINK),
    shape("M24 5q8 7 7 21-7-5-14 0-1-14 7-21z", WHITE),
  ],
  rocket: [
    shape("M19 35q0 7 5 11 5-4 5-11z", GOLD),
    shape("M16 23Q7 29 8 40l10-5h12l10 5q1-11-8-17z", RED),
    shape("M24 2q14 12 7 33H17Q10 14 24 2z", WHITE),
    disc(24, 18, 4.5, BLUE),
  ],
  clover: [
    rod("M24 24q1 13 8 20", GREEN, 2),
    ...[0, 90, 180, 270].map(
      (turn) => `<path d="M24 22C4 9 18-2 24 7c6-9 20 2 0 15z" fill="${LIME}" transform="rotate(${turn} 24 22)"/>`,
    ),
  ],
  ghost: [shape("M8 44V20a16 16 0 0 1 32 0v24l-8-5-8 5-8-5z", "#efeaff"), dot(18, 19, 2.8), dot(30, 19, 2.8), dot(24, 28, 3.2)],
  leaf: [shape("M43 5Q2 5 10 38q35 8 33-33z", LIME), rod("M5 43l8-8", GREEN, 1.5), line("M12 36l21-21M20 28v-9M25 23h9")],
};

const SPACES = {
  go: [
    box(3, 3, 42, 42, GREEN, 9),
    disc(20, 17, 8, GOLD),
    line("M12 34h25M32 29l5 5-5 5", WHITE, 3.5),
  ],
  jail: [
    box(4, 4, 40, 40, ORANGE, 5),
    disc(24, 25, 12, CREAM),
    eyes(23, 3.5),
    line("M21 31q3-3 6 0"),
    line("M13 6v36M24 6v7M24 37v5M35 6v36", INK, 3),
    box(3, 3, 42, 5, STEEL),
    box(3, 40, 42, 5, STEEL),
  ],
  visit: [box(19, 5, 26, 34, ORANGE, 3), rod("M26 7v30M37 7v30", SILVER, 1.5), person(14, 23, TEAL)],
  station: [
    disc(38, 6, 3.5, WHITE),
    shape("M32 22l-2-9h10l-2 9z", SLATE),
    box(18, 20, 25, 15, SLATE, 5),
    box(5, 11, 16, 24, RED),
    box(3, 8, 20, 4, SLATE),
    box(9, 16, 8, 7, SKY, 1),
    shape("M38 34l8 7h-9z", GOLD),
    wheel(13, 36, 7),
    wheel(29, 38, 5),
  ],
  bulb: [
    box(18, 34, 12, 11, STEEL, 4),
    shape("M17 35c0-6-7-8-7-18a14 14 0 0 1 28 0c0 10-7 12-7 18z", "#ffe566"),
    line("M22 34l-3-13 5 3 5-3-3 13", AMBER),
    shine("M15 15q1-6 7-7"),
  ],
  tap: [
    box(19, 7, 5, 9, STEEL, 0),
    rod("M14 6h15", RED, 2.5),
    shape("M5 15h25q12 0 12 14H32q0-4-4-4H5z", SILVER),
    box(3, 12, 5, 16, STEEL),
    shape("M37 33q10 12 0 13-10-1 0-13z", BLUE),
  ],
  chance: [box(7, 3, 34, 42, ORANGE, 6), line("M17 17c0-10 15-9 14 0-1 5-7 5-7 11", WHITE, 5), dot(24, 37, 3.2, WHITE)],
  chest: [
    shape("M4 23q0-14 11-14h18q11 0 11 14v18H4z", WOOD),
    shape("M11 10h5v31h-5zM32 10h5v31h-5z", GOLD),
    line("M4 23h40"),
    box(20, 19, 8, 11, GOLD),
    dot(24, 24.5, 1.5),
  ],
  parking: [box(4, 4, 40, 40, BLUE, 9), line("M18 36V12h8a7.5 7.5 0 0 1 0 15h-8", WHITE, 5)],
  pipe: [rod("M15 40V25q0-10 10-10h15", TEAL, 12), box(3, 38, 24, 8, SILVER), box(38, 3, 8, 24, SILVER), shine("M12 32v-7q0-9 7-12")],
  star: [shape("M24 3l6.5 14 15 2-11 10.5 3 15L24 37l-13.5 7.5 3-15L2.5 19l15-2z", GOLD), shine("M20 21l3.5-8")],
  rock: [shape("M3 35l6-18L21 7l15 4 9 20-5 10H10z", STEEL), line("M21 8l3 12 9 6-2 8M24 20l-8 7")],
};

// The places of a board that has a picture for each.
const PLACES = {
  burger: [
    box(6, 34, 36, 9, AMBER, 4),
    box(4, 27, 40, 7, BROWN, 3.5),
    rod("M6 25q4.5-3 9 0t9 0 9 0 9 0", LIME, 2),
    shape("M5 22q0-16 19-16t19 16z", AMBER),
    line("M16 14h.1M24 11h.1M32 14h.1M24 17h.1", CREAM, 3),
  ],
  pizza: [
    shape("M7 12h34L24 45z", GOLD),
    rod("M7 10q17-7 34 0", WOOD, 4),
    disc(18, 19, 3.2, RED),
    disc(30, 20, 3.2, RED),
    disc(23.5, 30, 3.2, RED),
  ],
  candy: [rod("M24 30v13", WHITE, 2), disc(24, 18, 15, PINK), line("M24 18a3 3 0 0 1 4 3 6 6 0 0 1-11-2 9 9 0 0 1 17-4", WHITE, 3)],
  "ice-cream": [
    shape("M13 23h22L24 46z", WOOD),
    line("M17 28l10 8M31 28l-10 8", BROWN, 1.5),
    shape("M12 17a12 12 0 0 1 24 0q6 8-4 8-4 3-8 0-4 3-8 0-10 0-4-8z", PINK),
    disc(24, 5.5, 3, RED),
  ],
  museum: [
    line("M14 12l10-9 10 9"),
    box(3, 11, 42, 33, GOLD),
    box(8, 16, 32, 23, SKY, 0),
    shape("M8 39l10-15 7 9 5-5 10 11z", GREEN),
    dot(33, 22, 3, ORANGE),
  ],
  library: [
    shape("M3 13h42v28H3z", RED),
    shape("M24 12Q16 5 6 8v27q10-3 18 4zM24 12q8-7 18-4v27q-10-3-18 4z", WHITE),
    line("M11 15q5-1 9 2M11 21q5-1 9 2M11 27q5-1 9 2M37 15q-5-1-9 2M37 21q-5-1-9 2M37 27q-5-1-9 2", STEEL),
  ],
  skate: [
    shape("M8 4h16v12q2 4 10 5t9 12H8z", PURPLE),
    line("M18 10h5M18 15h5M23 21l3-3", WHITE),
    box(6, 31, 38, 4, SILVER),
    disc(14, 40, 5.5, GOLD),
    disc(35, 40, 5.5, GOLD),
  ],
  pool: [
    rod("M15 30V10q0-6 7-5M30 30V10q0-6 7-5M15 15h15M15 22h15", SILVER, 1.5),
    shape("M3 29q5-5 10.5 0t10.5 0 10.5 0 10.5 0v15H3z", BLUE),
    line("M8 38q4-4 8 0t8 0 8 0 8 0", SKY),
  ],
  arcade: [
    shape("M13 12h22q8 0 10 20 0 11-9 5l-5-5H17l-5 5q-9 6-9-5 2-20 10-20z", PURPLE),
    line("M10 22h10M15 17v10", WHITE, 3.5),
    dot(31, 25, 2.8, GOLD),
    dot(36, 19.5, 2.8, LIME),
  ],
  movie: [
    ...[13, 35, 20, 28].map((x, place) => disc(x, place < 2 ? 15 : 10, 6.5, CREAM)),
    shape("M8 18h32l-5 27H13z", WHITE),
    shape("M8 18h7l3 27h-5zM21 18h6v27h-6zM33 18h7l-5 27h-5z", RED),
  ],
  pet: [
    shape("M24 23c7 0 8 7 12 11 4 9-5 11-12 8-7 3-16 1-12-8 4-4 5-11 12-11z", WOOD),
    disc(8, 23, 5, WOOD),
    disc(17, 11, 5.5, WOOD),
    disc(31, 11, 5.5, WOOD),
    disc(40, 23, 5, WOOD),
  ],
  bowling: [
    shape("M14 3q7 0 4 13 9 15 1 29H9q-8-14 1-29Q7 3 14 3z", WHITE),
    line("M11 16h6", RED, 3),
    disc(33, 33, 12, BLUE),
    line("M31 27h.1M37 28h.1M33 33h.1", WHITE, 3.5),
  ],
  zoo: [
    shape("M4 25q0-14 15-14h15q11 0 11 13v15h-6V28h-4v15h-8v-8H13v8H4z", STEEL),
    shape("M31 12q-13-5-12 8 2 11 12 5z", SILVER),
    dot(37, 19),
  ],
  park: [
    box(30, 24, 6, 20, BROWN, 1),
    disc(33, 15, 12, GREEN),
    line("M7 27v17M21 27v17"),
    box(3, 27, 22, 4, WOOD, 1),
    box(3, 35, 22, 4, WOOD, 1),
  ],
  castle: [
    shape("M24 3h9l-3 3 3 3h-9z", RED),
    line("M24 3v15"),
    shape("M4 44V22h5v4h4v-4h4v-5h14v5h4v4h4v-4h5v22z", "#f2cf87"),
    shape("M19 44v-8a5 5 0 0 1 10 0v8z", BROWN),
  ],
};

const HAPPENINGS = {
  house: [
    box(32, 7, 6, 12, GREEN, 1),
    shape("M9 22h30v21H9z", "#49c47d"),
    shape("M3 24 24 5l21 19z", GREEN),
    box(20, 30, 8, 13, CREAM, 1),
  ],
  hotel: [
    box(6, 13, 36, 31, RED, 1),
    shape("M3 14l7-10h28l7 10z", "#b92f2c"),
    ...[11, 21, 31].map((x) => patch(`M${x} 18h6v5h-6zM${x} 26h6v5h-6z`, CREAM)),
    box(19, 35, 10, 9, GOLD, 1),
  ],
  money: [box(7, 9, 38, 22, GREEN, 3), box(3, 16, 38, 23, "#a5e2a0", 3), disc(22, 27.5, 6.5, CREAM), dot(9, 27.5), dot(35, 27.5)],
  arrow: [shape("M7 19h18v-9l17 14-17 14v-9H7z", SKY)],
  bank: [
    ...[8, 21, 34].map((x) => box(x, 18, 6, 21, WHITE, 0)),
    shape("M3 18 24 4l21 14z", "#8fb4dc"),
    box(3, 38, 42, 6, "#8fb4dc", 1),
    dot(24, 12.5, 2.8, GOLD),
  ],
  pot: [
    disc(15, 15, 6, GOLD),
    disc(33, 15, 6, GOLD),
    disc(24, 11, 7, GOLD),
    shape("M10 21Q-2 44 24 44t14-23z", SLATE),
    box(5, 17, 38, 6, STEEL, 3),
    shine("M12 30q-1 6 4 8"),
  ],
  cup: [
    rod("M13 10H6q-1 13 10 14M35 10h7q1 13-10 14", AMBER, 1.5),
    shape("M12 4h24v13q0 10-9 13v8h-6v-8q-9-3-9-13z", GOLD),
    box(13, 37, 22, 8, BROWN),
    shine("M17 9v9"),
  ],
  sad: [disc(24, 24, 20, GOLD), eyes(20, 7), line("M16 34q8-8 16 0"), patch("M35 23q7 9 0 10-7-1 0-10z", BLUE)],
  boss: [
    shape("M9 20Q2 13 5 3q4 8 13 9zM39 20q7-7 4-17-4 8-13 9z", CREAM),
    box(6, 10, 36, 34, PURPLE, 14),
    dot(17, 24, 4, GOLD),
    dot(31, 24, 4, GOLD),
    eyes(24.5, 6.5),
    line("M12 18l9 4M36 18l-9 4", INK, 3),
    shape("M14 32h20l-3 7-3.5-4-3.5 4-3.5-4-3.5 4z", WHITE),
  ],
  shield: [
    shape("M24 3q8 5 18 5 2 28-18 37Q4 36 6 8q10 0 18-5z", BLUE),
    patch("M24 5v18H8Q7 17 7 9q10 0 17-4zM24 23h16q-3 14-16 21z", CREAM),
  ],
  everyone: [person(11, 14, ORANGE), person(37, 14, TEAL), person(24, 23, PURPLE)],
  spark: [shape("M24 3q3 18 21 21-18 3-21 21-3-18-21-21 18-3 21-21z", GOLD)],
  coin: [coin(24, 24, 19)],
  drop: [raindrop(BLUE)],
  penny: [disc(24, 24, 21, GOLD), dot(24, 24, 12, "#ffe38a")],
  ten: [disc(24, 24, 21, GOLD), line("M12 19l4-3v16M29 16a5 8 0 1 0 .1 0z", INK, 3.5)],
  flag: [shape("M14 6q8-4 14 0t15 0v19q-9 4-15 0t-14 0z", RED), rod("M13 5v36", WOOD, 2), box(4, 40, 18, 5, STEEL)],
  gift: [
    shape("M24 15Q6 15 12 5q8-3 12 10 4-13 12-10 6 10-12 10z", GOLD),
    box(7, 22, 34, 23, TEAL),
    box(4, 15, 40, 9, TEAL),
    box(20, 15, 8, 30, GOLD, 0),
  ],
  key: [rod("M20 28 41 7M39 9l5 5M32 16l5 5", GOLD, 3), disc(14, 34, 11, GOLD), disc(13, 35, 3.5, WHITE)],
  cake: [
    rod("M14 22v-8M24 22v-8M34 22v-8", SKY, 1.5),
    ...[14, 24, 34].map((x) => dot(x, 6.5, 3, ORANGE)),
    box(5, 22, 38, 22, WOOD, 4),
    shape("M5 26q0-4 4-4h30q4 0 4 4v4q-5 7-9.5 0-5 7-9.5 0-5 7-9.5 0-5 7-9.5 0z", PINK),
  ],
};

const POWER_UPS = {
  coins: [coin(31, 17, 14), coin(17, 31, 14)],
  "red-shell": [shell(RED)],
  "green-shell": [shell(GREEN), dot(24, 23, 4.5, WHITE)],
  blooper: [
    rod("M14 27q1 11-8 12M21 28q1 9-3 15M27 28q-1 9 3 15M34 27q-1 11 8 12", "#c9a7f0"),
    shape("M9 20a15 16 0 0 1 30 0q0 11-15 11T9 20z", "#c9a7f0"),
    eyes(20, 6),
    line("M21 25q3 2 6 0"),
  ],
  pow: [
    shape("M24 2l5 11 11-5-4 11 10 5-10 5 4 11-11-5-5 11-5-11-11 5 4-11-10-5 10-5L8 8l11 5z", ORANGE),
    line("M24 16v9", WHITE, 4.5),
    dot(24, 31.5, 2.5, WHITE),
  ],
};

const PEEL = [
  shape("M21 5h6l1 7c3 4 3 12 7 18 3 4 7 4 11 4-4 8-14 6-17-2 0 6-2 10-5 13-3-3-5-7-5-13-3 8-13 10-17 2 4 0 8 0 11-4 4-6 4-14 7-18z", GOLD),
  box(21, 3, 6, 5, BROWN, 1),
];
const KARTS = {
  pad: [box(4, 4, 40, 40, ORANGE, 8), line("M13 24l11-11 11 11M13 36l11-11 11 11", WHITE, 4.5)],
  slip: PEEL,
  peel: PEEL,
  race: [
    box(9, 6, 32, 24, WHITE, 0),
    patch("M9 6h8v8H9zm16 0h8v8h-8zm-8 8h8v8h-8zm16 0h8v8h-8zM9 22h8v8H9zm16 0h8v8h-8z", INK),
    rod("M8 6v37", WOOD, 1.5),
  ],
  "spiny-shell": [shape("M7 18 3 8l11 4zM19 9l5-8 5 8zM34 12l11-4-4 10z", CREAM), shell(BLUE)],
  lightning: [shape("M22 3h15l-9 16h11L14 45l6-19H10z", GOLD)],
};

const DICE = {
  ...Object.fromEntries(PIPS.map((pips, place) => [`die-${place + 1}`, [die(pips)]])),
  bus: [
    die(""),
    box(8, 12, 32, 19, GOLD, 4),
    ...[11, 20.5, 30].map((x) => patch(`M${x} 16h7v6h-7z`, BLUE)),
    wheel(16, 32, 4),
    wheel(32, 32, 4),
  ],
  banker: [
    die(""),
    disc(24, 28, 10, CREAM),
    shape("M14 21a10 12 0 0 1 20 0z", PURPLE),
    line("M10 21h28", INK, 3),
    eyes(26, 4),
    patch("M24 29q6-2 9 4-6 2-9-1-3 3-9 1 3-6 9-4z", BROWN),
  ],
};

export const DRAWINGS = new Map(
  Object.entries({ ...TOKENS, ...OF_COLOURS, ...EMBLEMS, ...SPACES, ...PLACES, ...HAPPENINGS, ...POWER_UPS, ...KARTS, ...DICE }).map(
    ([id, parts]) => [id, parts.join("")],
  ),
);
