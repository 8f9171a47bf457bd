// Writes static/icons.svg from the phone's drawings, so that the page shows the same pictures. Run it with node.

import { readFileSync, writeFileSync } from "node:fs";
import { DRAWINGS, INK } from "../../../firmware/ports/phone/site/show/drawings.js";

const edition = readFileSync(new URL("../../../firmware/banker/games/junior/edition.py", import.meta.url), "utf8");
const ids = new Set([...edition.match(/_PICTURES = \(([^)]*)\)/)[1].match(/[\w-]+/g), "penny"]);
const pen = `fill="none" stroke="${INK}" stroke-width="2" stroke-linejoin="round" stroke-linecap="round"`;
const symbols = [...ids].map((id) => `  <symbol id="${id}" viewBox="0 0 48 48" ${pen}>${DRAWINGS.get(id)}</symbol>`);
const sheet = ['<svg xmlns="http://www.w3.org/2000/svg">', "  <!-- Made by make_icons.mjs: do not edit. -->", ...symbols, "</svg>", ""];
writeFileSync(new URL("static/icons.svg", import.meta.url), sheet.join("\n"));
