// The web page's keyboard, gamepads and pointer, and its list of inputs, in which keys and buttons can be rebound.

/** @type {Record<string, [number, number]>} */
const STICK = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1],
                A: [-1, 0], D: [1, 0], W: [0, -1], S: [0, 1] };
/** The editor's names for keys, where the browser has others. @type {Record<string, string>} */
const KEY_NAMES = {
  " ": "Space", return: "Enter", backspace: "Backspace", page_up: "PageUp", page_down: "PageDown", caps_lock: "CapsLock",
  left: "ArrowLeft", right: "ArrowRight", up: "ArrowUp", down: "ArrowDown", super: "Meta", comma: ",", period: ".",
  slash: "/", backslash: "\\", semicolon: ";", apostrophe: "'", grave: "`", minus: "-", equal: "=", plus: "+",
  bracketleft: "[", bracketright: "]", less: "<", add: "+", subtract: "-", multiply: "*", divide: "/", decimal: ".",
};
/** In the order of the standard gamepad, whose next four buttons are its cross. */
const BUTTONS = ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start", "LS", "RS"];
const UP = 12, DOWN = 13, LEFT = 14, RIGHT = 15, DEAD_ZONE = 0.35;

/** "Shift" for "Shift_L", and "X" for "x". @param {string} key */
function plainName(key) {
  const bare = key.replace(/^KP_|_[LR]$/gi, ""), name = KEY_NAMES[bare.toLowerCase()] ?? bare;
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** `key` is "" for none, and `button` -1. @typedef {{input: string, key: string, button: number}} Binding */
/** @typedef {{press(input: string): void, lift(input: string): void, stick(x: number, y: number): void}} Player */

export class Controls {
  #player;
  #bindings;
  #storage;
  /** What each key, button or finger that is down holds: an input, or a direction. @type {Map<string, string | number[]>} */
  #down = new Map();
  /** @type {Set<number>} */
  #buttons = new Set();
  #stick = [0, 0];
  /** The binding that waits for a key or a button. @type {{binding: Binding, field: "key" | "button"} | null} */
  #rebinding = null;
  /** @type {(() => void)[]} */
  #labels = [];

  /** @param {Player} player @param {Binding[]} bindings @param {HTMLElement} list @param {HTMLElement} ground */
  constructor(player, bindings, list, ground) {
    this.#player = player;
    this.#bindings = bindings.map((binding) => ({ ...binding, key: plainName(binding.key) }));
    // A visitor's choices last until the project's own change.
    this.#storage = `pantin ${document.title} ${JSON.stringify(bindings)}`;
    this.#withStorage(() => JSON.parse(localStorage.getItem(this.#storage) ?? "[]").forEach(
      (/** @type {Binding} */ { key, button }, /** @type {number} */ i) => Object.assign(this.#bindings[i], { key, button })));
    this.#bindings.forEach((binding, index) => this.#addRow(list, binding, index));

    addEventListener("keydown", (event) => this.#onKey(event));
    addEventListener("keyup", (event) => this.#hold(event.code, null));
    addEventListener("blur", () => [...this.#down.keys()].forEach((source) => this.#hold(source, null)));
    for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointerleave"])) {
      ground.addEventListener(type, (event) => {
        const [x, y] = [event.offsetX - ground.clientWidth / 2, event.offsetY - ground.clientHeight * 0.6];
        this.#hold("pointer", event.buttons !== 0 && type !== "pointerleave" ? [x, y] : null);
      });
    }
  }

  /** Reads the gamepads, which raise no events. */
  poll() {
    const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
    const now = new Set(pads.flatMap((pad) => pad.buttons.flatMap(({ pressed }, button) => (pressed ? [button] : []))));
    const leaning = pads.map(({ axes: [x = 0, y = 0] }) => [x, y]).find(([x, y]) => Math.hypot(x, y) > DEAD_ZONE) ?? [0, 0];
    // A stick that is pushed nearly straight down must not walk.
    const [x, y] = leaning.map((value, axis) => (Math.abs(value) < 0.41 * Math.abs(leaning[1 - axis]) ? 0 : value));
    this.#hold("pad", [x + Number(now.has(RIGHT)) - Number(now.has(LEFT)), y + Number(now.has(DOWN)) - Number(now.has(UP))]);
    BUTTONS.forEach((_, button) => {
      if (now.has(button) === this.#buttons.has(button)) return;
      if (now.has(button) && this.#rebinding?.field === "button") return this.#rebind({ button });
      this.#hold(`pad ${button}`, (now.has(button) && this.#bindings.find((entry) => entry.button === button)?.input) || null);
    });
    this.#buttons = now;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    // With Shift down, the digits' keys give other signs.
    const key = plainName(event.key), digit = /^Digit(\d)$/.exec(event.code)?.[1];
    if (this.#rebinding && (this.#rebinding.field === "key" || key === "Escape")) {
      event.preventDefault();
      return this.#rebind(key === "Escape" ? {} : { key });
    }
    const isShortcut = Object.entries({ Control: event.ctrlKey, Meta: event.metaKey, Alt: event.altKey })
      .some(([name, isDown]) => isDown && !this.#bindings.some((entry) => entry.key === name));
    const bound = (/** @type {string | undefined} */ name) => this.#bindings.find((entry) => entry.key === name)?.input;
    const held = bound(key) ?? bound(digit) ?? STICK[key];
    if (!held || isShortcut || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    if (!event.repeat) this.#hold(event.code, held);
  }

  /** An input is down for as long as any source holds it. @param {string} source @param {string | number[] | null} held */
  #hold(source, held) {
    const before = this.#down.get(source), isDown = (/** @type {string} */ input) => [...this.#down.values()].includes(input);
    this.#down.delete(source);
    if (typeof before === "string" && !isDown(before)) this.#player.lift(before);
    if (typeof held === "string" && !isDown(held)) this.#player.press(held);
    if (held) this.#down.set(source, held);
    const stick = [0, 1].map((axis) => [...this.#down.values()].reduce(
      (/** @type {number} */ sum, way) => sum + (typeof way === "string" ? 0 : way[axis]), 0));
    if (stick.join() !== this.#stick.join()) this.#player.stick(stick[0], stick[1]);
    this.#stick = stick;
  }

  /** Whoever had that key or button gets the old one. @param {{key?: string, button?: number}} choice */
  #rebind(choice) {
    if (!this.#rebinding) return;
    const { binding, field } = this.#rebinding;
    for (const other of this.#bindings)
      if (other[field] === choice[field]) Object.assign(other, { [field]: binding[field] });
    Object.assign(binding, choice);
    this.#rebinding = null;
    this.#labels.forEach((show) => show());
    this.#withStorage(() => localStorage.setItem(this.#storage, JSON.stringify(this.#bindings)));
  }

  /** @param {() => void} use */
  #withStorage(use) {
    try {
      use();
    } catch {
      // A page in a sandbox has no storage, and keeps its bindings only while it is open.
    }
  }

  /** @param {HTMLElement} list @param {Binding} binding @param {number} index */
  #addRow(list, binding, index) {
    const own = list.appendChild(document.createElement("button")), source = `row ${index}`;
    own.textContent = binding.input;
    own.addEventListener("pointerdown", () => this.#hold(source, binding.input));
    for (const type of ["pointerup", "pointerleave"]) own.addEventListener(type, () => this.#hold(source, null));
    own.addEventListener("click", (event) => event.detail === 0 && [binding.input, null].forEach((held) => this.#hold(source, held)));
    for (const field of /** @type {const} */ (["key", "button"])) {
      const chip = list.appendChild(document.createElement("button"));
      chip.className = field;
      chip.title = `Change the ${field === "key" ? "key" : "gamepad button"} for ${binding.input}`;
      const show = () => {
        const waits = this.#rebinding?.binding === binding && this.#rebinding.field === field;
        chip.ariaCurrent = String(waits);
        chip.textContent = waits ? "Press…" : (field === "key" ? binding.key : BUTTONS[binding.button]) || "–";
      };
      this.#labels.push(show);
      show();
      chip.addEventListener("click", () => {
        this.#rebinding = chip.ariaCurrent === "true" ? null : { binding, field };
        this.#labels.forEach((label) => label());
      });
    }
  }
}
