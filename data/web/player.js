// The page that `pantin-cli export --format web` writes: it plays one character, on a level and against a dummy.
import { Controls } from "controls";
import { CanvasPainter, Pantin } from "pantin";

const GRID = 32, LONGEST_PAUSE_MS = 250, STEP_TICKS = 750, LOG_LINES = 4, MOST_EFFECTS = 64;
const BOX_COLOURS = { hurt: "#2f9be0", hit: "#f0403c", guard: "#36b868", other: "#c89a20" };

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
/** @param {string} selector */
const setting = (selector) => /** @type {HTMLInputElement} */ (find(selector));
/** @param {string} text */
const decode = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

/** @typedef {import("pantin").Actor} Actor */
/** @typedef {{left: number, right: number, top: number, bottom: number, oneWay?: boolean}} Solid */
/** @type {{hasBranches: boolean, hasBody: boolean, strikes: boolean, smooth: boolean, loops: string[],
 *          keys: import("controls").Binding[], commands: {name: string, steps: string[]}[], solids: Solid[],
 *          credits: string, wasm: string, character: string, pages: string[], sounds: [string, string][]}} */
const data = JSON.parse(find("#data").textContent ?? "");
const character = (await Pantin.load(decode(data.wasm))).character(decode(data.character));
const pictures = await Promise.all(data.pages.map((page) => createImageBitmap(new Blob([decode(page)]))));
// With palettes as tables, the later pages are the files of the first ones in other colours.
const painter = new CanvasPainter(character.pages.map((file) => pictures[character.pages.indexOf(file)]), character);
const canvas = /** @type {HTMLCanvasElement} */ (find("canvas"));
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
const zoom = setting("#zoom"), isSideView = character.perspective === "side-view";

/** @type {string[]} */
let log = [];
/** @param {string} line */
const tell = (line) => void (log = [...log, line].slice(-LOG_LINES));

// Sounds

const speaker = data.sounds.length > 0 ? new AudioContext() : null;
/** @type {Map<string, AudioBuffer>} */
const sounds = new Map();
await Promise.all(data.sounds.map(([name, bytes]) => speaker?.decodeAudioData(decode(bytes).buffer)
  .then((sound) => sounds.set(name, sound), () => tell(`✕ this browser cannot play ${name}`))));
// A browser lets a page make sounds only once it has been used.
for (const type of ["keydown", "pointerup", "gamepadconnected"]) addEventListener(type, () => speaker?.resume());

/** @param {string} name */
function playSound(name) {
  const buffer = sounds.get(name);
  if (!buffer || speaker?.state !== "running" || !setting("#sound").checked) return;
  const source = new AudioBufferSourceNode(speaker, { buffer });
  source.connect(speaker.destination);
  source.start();
}

// The game

/** Each with the actor that it came from. @type {Map<Actor, Actor>} */
const effects = new Map();

/** @param {import("pantin").ActorEvent} event @param {Actor} source */
function onEvent(event, source) {
  if (event.kind !== "named") return;
  if (source === actor) tell(`◆ ${event.name}`);
  if (event.payload?.sound) playSound(event.payload.sound);
  if (event.effect && effects.size < MOST_EFFECTS)
    effects.set(source.spawn(event.effect, event.anchor), effects.get(source) ?? source);
}

const actor = character.actor({ onEvent });
const tallest = Math.max(16, ...actor.quads().map((quad) => -Math.min(quad.y, quad.y + quad.vy)));

/** For a body whose project has no level: walls, a step and two platforms, to the figure's scale. @returns {Solid[]} */
function someSolids() {
  return [[-6.5, -6, 0, 6], [6, 6.5, 0, 6], [-6, -4.5, 0, 1.2], [-4.5, -3, 0, 0.6], [2.5, 4, 0.7, 0.8], [4.5, 6, 1.5, 1.6]]
    .map((sides) => sides.map((side) => Math.round(side * tallest)))
    .map(([left, right, bottom, top]) => ({ left, right, bottom, top, oneWay: bottom > 0 }));
}

const level = { floor: 0, solids: !isSideView ? [] : data.solids.length > 0 || !data.hasBody ? data.solids : someSolids() };
actor.setLevel(level);

/** @type {Actor | null} */
let dummy = null;
function placeDummy() {
  dummy?.free();
  dummy = setting("#dummy").checked ? character.actor({ onEvent, level }) : null;
  if (!dummy) return;
  const [x, y, z] = actor.position, side = Math.cos((actor.direction * Math.PI) / 180) < 0 ? -1 : 1;
  dummy.position = [x, y, z];
  dummy.move([side * Math.round(1.5 * tallest), 0, 0]);
  if (character.outfits.length > 1) dummy.setOutfit(character.outfits[1]);
}

/** @param {number} ticks */
function step(ticks) {
  dummy?.face(actor.position);
  for (const each of [...effects.keys(), actor, dummy]) each?.updateTicks(ticks);
  for (const [attacker, owner] of [[actor, actor], ...effects]) {
    const hit = dummy && owner === actor && attacker.strike(dummy);
    if (hit) tell(`✱ ${hit.damage} damage${hit.blocked ? ", blocked" : ""}`);
    if (attacker.spent && effects.delete(attacker)) attacker.free();
  }
}

// Input

/** In a character with no branches, a key plays the action of its name, and holds a loop.
 *  @param {string} input */
function press(input) {
  if (!data.hasBranches && character.actions.includes(input)) {
    if (data.loops.includes(input)) actor.hold(input);
    actor.play(input);
  } else if (actor.press(input) === "refused") {
    tell(`✕ ${input} is not open now`);
  }
}

/** @param {string} input */
const lift = (input) => (!data.hasBranches && data.loops.includes(input) ? actor.rest() : actor.lift(input));

document.title = find("h1").textContent = character.name || document.title;
const controls = new Controls({ press, lift, stick: (x, y) => actor.stick(x, y) }, data.keys, find("#inputs"), canvas);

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
for (const { name, steps } of data.commands)
  find("#commands").appendChild(document.createElement("p")).textContent = `${name}: ${steps.join(", ")}`;
find("pre").textContent = data.credits;
// After a click the keys are the game's again.
find("aside").addEventListener("pointerup", () => setTimeout(() => find("aside :focus")?.blur()));
setting("#sound").disabled = !speaker;
setting("#dummy").disabled = !data.strikes;
setting("#dummy").checked = data.strikes && data.hasBody;
setting("#dummy").addEventListener("change", placeDummy);
placeDummy();

// Drawing

/** @param {number} x @param {number} y @param {number} width @param {number} height @param {number} line */
function drawGround(x, y, width, height, line) {
  const row = character.project([0, GRID, 0])[1], top = isSideView ? 0 : y;
  context.fillStyle = "#8886";
  for (let at = Math.ceil(x / GRID) * GRID; at < x + width; at += GRID) context.fillRect(at, top, line, y + height - top);
  for (let at = Math.ceil(top / row) * row; at < y + height; at += row) context.fillRect(x, at, width, line);
  const floor = isSideView ? [{ left: x, right: x + width, top: 0, bottom: -Math.max(y + height, 0), oneWay: false }] : [];
  for (const { left, right, top, bottom, oneWay } of [...floor, ...level.solids]) {
    context.fillStyle = oneWay ? "#b98a5466" : "#7d879955";
    context.fillRect(left, -top, right - left, top - bottom);
    context.fillStyle = oneWay ? "#b98a54" : "#7d8799";
    context.fillRect(left, -top, right - left, Math.max(tallest / 24, 2 * line));
  }
}

/** @param {Actor} owner @param {number} line */
function drawBoxes(owner, line) {
  context.lineWidth = line;
  for (const { kind, left, right, y, bottom, top } of owner.boxes()) {
    const corner = character.project([left, y, top]);
    context.fillStyle = (context.strokeStyle = BOX_COLOURS[kind]) + "30";
    context.fillRect(...corner, right - left, top - bottom);
    context.strokeRect(...corner, right - left, top - bottom);
  }
}

let camera = [0, 0];
/** @param {number} ms since the last drawing */
function draw(ms) {
  const scale = Math.round(zoom.valueAsNumber * devicePixelRatio) || 1;
  const width = (canvas.width = canvas.clientWidth * devicePixelRatio);
  const height = (canvas.height = canvas.clientHeight * devicePixelRatio);
  const [x, y, z] = actor.position, headroom = Math.max((0.5 * height) / scale - tallest, 0);
  const ground = character.project([x, y, Math.max(z - headroom / 2, 0)]);
  camera = camera.map((at, axis) => ground[axis] + (at - ground[axis]) * Math.exp(-ms / 250));
  const left = Math.round(camera[0] * scale - width / 2);
  const top = Math.round(camera[1] * scale - height * (level.solids.length > 0 ? 0.75 : 0.6));

  context.setTransform(scale, 0, 0, scale, -left, -top);
  context.imageSmoothingEnabled = data.smooth;
  drawGround(left / scale, top / scale, width / scale, height / scale, 1 / scale);
  const all = [...(dummy ? [dummy] : []), actor, ...effects.keys()].sort((a, b) => a.position[1] - b.position[1]);
  for (const each of all) {
    if (character.pages.length === 0) {
      const [dotX, dotY] = character.project(each.position);
      context.fillStyle = "#2f7fae";
      context.fillRect(dotX - 6, dotY - 24, 12, 24);
    }
    painter.draw(context, each.quads());
  }
  if (setting("#boxes").checked) all.forEach((each) => drawBoxes(each, devicePixelRatio / scale));

  const action = actor.action, variables = character.variables.map((name) => ` · ${name} ${actor.variable(name)}`);
  actionButtons.forEach((button, index) => (button.ariaCurrent = String(character.actions[index] === action)));
  find("output").textContent = [...log, `${action}, frame ${actor.frame}, facing ${actor.facing}${variables.join("")}`].join("\n");
}

zoom.valueAsNumber = Math.max(1, Math.floor((canvas.clientHeight * (level.solids.length > 0 ? 0.24 : 0.35)) / tallest));

let previous = performance.now();
requestAnimationFrame(function tick(now) {
  const ms = Math.min(Math.max(now - previous, 0), LONGEST_PAUSE_MS);
  previous = now;
  controls.poll();
  // In short steps, so that no blow passes through the dummy.
  for (let left = Math.round(ms * 90); left > 0; left -= STEP_TICKS) step(Math.min(left, STEP_TICKS));
  draw(ms);
  requestAnimationFrame(tick);
});

// For the browser's console, and for scripts.
Object.assign(window, { pantin: { character, actor, effects, get dummy() { return dummy; } } });
