// The page that `pantin-cli export --format web` writes: it plays one character under the keyboard.
import { CanvasPainter, Pantin } from "pantin";

const GRID = 32, LONGEST_STEP_MS = 250, LOG_LINES = 4;
/** @type {Record<string, [number, number]>} */
const STICK = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1],
                a: [-1, 0], d: [1, 0], w: [0, -1], s: [0, 1] };
/** The editor's names for keys, where the browser has others. @type {Record<string, string>} */
const KEY_NAMES = { space: " ", return: "enter", shift_l: "shift", shift_r: "shift", control_l: "control" };

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
/** @param {string} text */
const decode = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

/** @typedef {{key: string, input: string, held: boolean}} Binding */
/** @type {{hasBranches: boolean, smooth: boolean, keys: Binding[], credits: string, wasm: string,
 *          character: string, pages: string[]}} */
const data = JSON.parse(find("#data").textContent ?? "");
const character = (await Pantin.load(decode(data.wasm))).character(decode(data.character));
const pictures = await Promise.all(data.pages.map((page) => createImageBitmap(new Blob([decode(page)]))));
// With palettes as tables, the later pages are the files of the first ones in other colours.
const painter = new CanvasPainter(character.pages.map((file) => pictures[character.pages.indexOf(file)]), character);
const canvas = /** @type {HTMLCanvasElement} */ (find("canvas"));
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
const zoom = /** @type {HTMLInputElement} */ (find("#zoom"));

/** @type {string[]} */
let log = [];
/** @param {string} line */
const tell = (line) => void (log = [...log, line].slice(-LOG_LINES));

const actor = character.actor({
  onEvent: (event) => event.kind === "named" && tell(`◆ ${event.name}`),
  floor: 0,
});

// Input

/** @type {Set<string>} */
const pressed = new Set();
/** @type {[number, number] | null} */
let pointer = null;
/** A bound key that is down, and whose input is held in place of travel. @type {Binding | null} */
let holding = null;

function steer() {
  const [x, y] = pointer ?? [...pressed].reduce(([a, b], key) => [a + STICK[key][0], b + STICK[key][1]], [0, 0]);
  actor.stick(x, y);
}

/** @param {Binding | null} binding */
function hold(binding) {
  holding = binding;
  if (!binding) return actor.rest();
  actor.hold(binding.input);
  if (!data.hasBranches) send(binding.input);
}

/** @param {string} input */
function send(input) {
  if (!data.hasBranches && character.actions.includes(input)) actor.play(input);
  else if (actor.request(input) === "refused") tell(`✕ ${input} is not open now`);
}

/** @param {string} key */
const bindingOf = (key) => data.keys.find((entry) => (KEY_NAMES[entry.key.toLowerCase()] ?? entry.key.toLowerCase()) === key);

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase(), bound = bindingOf(key);
  if (event.ctrlKey || event.metaKey || event.altKey || event.target === zoom || !(bound || key in STICK)) return;
  event.preventDefault();
  if (event.repeat) return;
  if (bound?.held) hold(bound);
  else if (bound) send(bound.input);
  else pressed.add(key);
  steer();
});
addEventListener("keyup", (event) => {
  pressed.delete(event.key.toLowerCase());
  if (holding === bindingOf(event.key.toLowerCase())) hold(null);
  steer();
});
addEventListener("blur", () => {
  pressed.clear();
  hold(null);
  steer();
});
for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointerleave"])) {
  canvas.addEventListener(type, (event) => {
    const held = event.buttons !== 0 && type !== "pointerleave";
    pointer = held ? [event.offsetX - canvas.clientWidth / 2, event.offsetY - canvas.clientHeight * 0.6] : null;
    steer();
  });
}
zoom.addEventListener("pointerup", () => zoom.blur());

/** @param {string} group @param {string} label @param {() => void} act */
function addButton(group, label, act) {
  const button = find(group).appendChild(document.createElement("button"));
  button.textContent = label;
  button.addEventListener("click", act);
  return button;
}

/** @param {() => void} act */
const unheld = (act) => () => (actor.release(), act());
const actionButtons = character.actions.map((name) => addButton("#actions", name, unheld(() => actor.play(name))));
for (const name of character.activities) addButton("#activities", name, () => actor.start(name));
for (const name of character.outfits) addButton("#outfits", name, () => actor.setOutfit(name));
let seed = 0;
if (character.layers.some(({ name, parts }) => parts.some((part) => character.palettes(name, part).length > 1)))
  addButton("#outfits", "Random", () => actor.randomise(seed++));
for (const { key, input } of data.keys)
  addButton("#inputs", input, () => send(input)).appendChild(document.createElement("kbd")).textContent = key;
document.title = find("h1").textContent = character.name || document.title;
find("pre").textContent = data.credits;

// Drawing

/** @param {number} x @param {number} y @param {number} width @param {number} height @param {number} line */
function drawGround(x, y, width, height, line) {
  const side = character.perspective === "side-view", row = character.project([0, GRID, 0])[1];
  const top = side ? 0 : y;
  context.fillStyle = "#8886";
  for (let at = Math.ceil(x / GRID) * GRID; at < x + width; at += GRID) context.fillRect(at, top, line, y + height - top);
  for (let at = Math.ceil(top / row) * row; at < y + height; at += row) context.fillRect(x, at, width, line);
}

let camera = [0, 0];
/** @param {number} ms since the last drawing */
function draw(ms) {
  const scale = Math.round(zoom.valueAsNumber * devicePixelRatio) || 1;
  const width = (canvas.width = canvas.clientWidth * devicePixelRatio);
  const height = (canvas.height = canvas.clientHeight * devicePixelRatio);
  const [x, y] = actor.position, ground = character.project([x, y, 0]);
  camera = camera.map((at, axis) => ground[axis] + (at - ground[axis]) * Math.exp(-ms / 250));
  const left = Math.round(camera[0] * scale - width / 2), top = Math.round(camera[1] * scale - height * 0.6);

  context.setTransform(scale, 0, 0, scale, -left, -top);
  context.imageSmoothingEnabled = data.smooth;
  drawGround(left / scale, top / scale, width / scale, height / scale, 1 / scale);
  if (character.pages.length === 0) {
    const [dotX, dotY] = character.project(actor.position);
    context.fillStyle = "#2f7fae";
    context.fillRect(dotX - 6, dotY - 24, 12, 24);
  }
  painter.draw(context, actor.quads());

  const action = actor.action;
  actionButtons.forEach((button, index) => (button.ariaCurrent = String(character.actions[index] === action)));
  find("output").textContent = [...log, `${action}, frame ${actor.frame}, facing ${actor.facing}`].join("\n");
}

const tallest = Math.max(16, ...actor.quads().map((quad) => -Math.min(quad.y, quad.y + quad.vy)));
zoom.valueAsNumber = Math.max(1, Math.floor((canvas.clientHeight * 0.35) / tallest));

let previous = performance.now();
requestAnimationFrame(function tick(now) {
  const ms = Math.min(Math.max(now - previous, 0), LONGEST_STEP_MS);
  previous = now;
  actor.update(ms);
  draw(ms);
  requestAnimationFrame(tick);
});

// For the browser's console, and for scripts.
Object.assign(window, { pantin: { character, actor } });
