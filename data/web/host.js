// The memory and the context of one actor or of a crowd, and what the runtime's callbacks leave there.
import { CONSTANTS, ENUMS, STRUCTS } from "./layout.js";
import { customOf, wordOf } from "./native.js";

/** @import { Actor } from "./actor.js" */
/** @import { Character } from "./character.js" */
/** @import { Custom, Level, Native, Point } from "./native.js" */
/** @typedef {{sound: string | null, text: string | null, spawn: string | null, number: number} & Custom} Payload */
/**
 * `time` is in ms by the actor's clock. Only a named event has a payload, and only one whose `spawn` names an action has
 * an `effect`, for Actor.spawn.
 * @typedef {{kind: keyof typeof ENUMS.EventKind, name: string, time: number, position: Point, anchor: Point,
 *            payload: Payload | null, effect?: string}} ActorEvent
 */
/**
 * @typedef {object} ActorOptions
 * @property {Level} [level] what it stands on and runs into
 * @property {(event: ActorEvent, actor: Actor) => void} [onEvent] hears each event, once the call that raised it is
 *   over; those of the first frame come with the first update or order
 * @property {number} [floor] a height at which any descent stops, and raises the collision "ground"
 * @property {(from: Point, to: Point, actor: Actor, kind: keyof typeof ENUMS.MoveKind) => void} [clip] sees each move
 *   before it is made; it may change `to` and call `collide`
 */

const [TICK, KIND, POSITION, ANCHOR, NAME, INFO] = ["tick", "kind", "position", "anchor", "name", "info"].map((name) => STRUCTS.Event.fields[name].at);
const EVENT_KINDS = /** @type {ActorEvent["kind"][]} */ (Object.keys(ENUMS.EventKind));

export class Host {
  /** @type {Actor[]} */
  actors = [];
  /** Nothing may be thrown through the runtime, so this waits for the call to end. @type {({event: ActorEvent, actor: Actor} | {error: unknown})[]} */
  after = [];
  #done = 0;
  #clipping = false;
  #native;
  #users;
  #events;
  #context;
  #level = 0;

  /** @param {Native} native @param {Character} character @param {number} count @param {ActorOptions} options */
  constructor(native, character, count, options) {
    const { handle, users, events } = native.record(character), { call } = native;
    this.#native = native;
    this.#events = events;
    this.character = character;
    this.handle = handle;
    this.options = options;
    this.size = call.pantin_actor_size(handle);
    this.#context = native.allocate(STRUCTS.Context.size + count * this.size + 64);
    this.first = (this.#context + STRUCTS.Context.size + 63) & ~63; // on a cache line
    this.#users = users.add(this);
    call.pantin_context_defaults(this.#context, STRUCTS.Context.size);
    native.write("Context", this.#context, { listener: options.onEvent && native.callback("hear"),
                                             clip: options.clip || options.floor !== undefined ? native.callback("clip") : 0 });
    native.hosts.set(this.#context, { hear: this.#hear.bind(this), clip: this.#clip.bind(this) });
    this.setLevel(options.level ?? null);
  }

  get context() {
    if (!this.#context) throw new Error("this actor has been freed");
    return this.#context;
  }

  /** @param {number} index */
  reading(index) { return this.context && this.first + index * this.size; }
  /** @param {number} index */
  writing(index) { return this.reading(index); }

  /** @param {Level | null} level */
  setLevel(level) {
    if (this.#clipping) throw new Error("the level cannot change while a move is being clipped");
    const { context } = this, at = level ? this.#native.level(level) : 0;
    this.#native.call.free(this.#level);
    this.#native.write("Context", context, { level: (this.#level = at) });
    this.options = { ...this.options, level: level ?? undefined };
  }

  /** What an event has in common with all others of its source, which is read once.
   *  @param {number} at @returns {Pick<ActorEvent, "name" | "payload" | "effect">} */
  #describe(at) {
    const native = this.#native, source = native.int(at + INFO) || native.int(at + NAME);
    if (!this.#events.has(source)) {
      const { name, info } = native.read("Event", at), effect = this.character.actions[native.call.pantin_event_effect(this.handle, at)];
      const payload = info && Object.freeze({ sound: info.sound, text: info.text, spawn: info.spawn, number: info.number, ...customOf(info.keys) });
      this.#events.set(source, { name: name ?? "", payload, effect });
    }
    return this.#events.get(source);
  }

  /** @param {number} actor @param {number} at */
  #hear(actor, at) {
    const native = this.#native, { view } = native, { name, payload, effect } = this.#describe(at);
    const tick = view.getUint32(at + TICK, true) + view.getInt32(at + TICK + 4, true) * 2 ** 32;
    /** @type {ActorEvent} */
    const event = { kind: EVENT_KINDS[view.getInt32(at + KIND, true)], name, time: tick / CONSTANTS.TICKS_PER_MS,
                    position: native.point(at + POSITION), anchor: native.point(at + ANCHOR), payload };
    if (effect) event.effect = effect;
    this.after.push({ event, actor: this.actors[(actor - this.first) / this.size] });
  }

  /** @param {number} at @param {number} from @param {number} to */
  #clip(at, from, to) {
    const native = this.#native, target = native.point(to), actor = this.actors[(at - this.first) / this.size], before = this.#clipping;
    this.#clipping = true;
    try {
      this.options.clip?.(native.point(from), target, actor, wordOf(ENUMS.MoveKind, native.call.pantin_move_kind(this.#context)));
      native.setReals(to, target.slice(0, 3));
      if (native.call.pantin_clip_floor(this.options.floor ?? NaN, from, to)) actor.collide("ground");
    } catch (error) {
      this.after.push({ error });
    }
    this.#clipping = before;
  }

  /** @param {number} result */
  finish(result) {
    if (this.after.length > 0 && !this.#clipping) {
      while (this.#done < this.after.length) {
        const next = this.after[this.#done++];
        if ("error" in next) throw next.error;
        this.options.onEvent?.(next.event, next.actor);
      }
      this.after.length = this.#done = 0;
    }
    return this.#native.check(result);
  }

  free() {
    if (this.#clipping) throw new Error("an actor cannot be freed while its move is being clipped");
    this.#native.hosts.delete(this.#context);
    this.#native.call.free(this.#level);
    this.#native.call.free(this.#context);
    this.#users.delete(this);
    this.#context = this.#level = 0;
  }
}
