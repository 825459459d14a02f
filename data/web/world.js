// A world in which actors meet. Its settings, objects, changes and reports have the fields of the C structs, in camel
// case, with words for enums and times in ticks.
import { Actor } from "./actor.js";
import { CONSTANTS, ENUMS, STRUCTS } from "./layout.js";
import { indexOf, wordsOf } from "./native.js";

/** @import { Character } from "./character.js" */
/** @import { Structs } from "./layout.js" */
/** @import { Level, Native, Point } from "./native.js" */
/** @typedef {Partial<Structs["Change"]>} Change */
/** @typedef {Structs["Report"]} Report */
/** @typedef {Partial<Omit<Structs["ObjectDef"], "size" | "character">> & {character?: Character}} ObjectOptions */
/** @typedef {Omit<Structs["ObjectInfo"], "size" | "character" | "actor"> & {character: Character | null}} ObjectInfo */
/**
 * The handlers may read the world, which shows the previous state.
 * @typedef {object} Handlers
 * @property {(id: bigint, change: (change: Change) => void) => void} [think] for an object that "thinks", or whose brain
 *   is in a custom state
 * @property {(query: Structs["PathQuery"]) => readonly (readonly number[])[]} [findPath] gives points on the way to the
 *   goal; none leaves it to the local sidestep
 * @property {(id: bigint, from: Point, to: Point) => string | null | void} [clip] may change `to`, and gives any
 *   collision to raise
 */
/** @typedef {Partial<Omit<Structs["WorldDef"], keyof Handlers | "size" | "runTasks" | "user" | "allocator">> & Handlers} WorldOptions */

/** Pantin.world makes one. An id is a bigint, and 0n is nobody. */
export class World {
  #native;
  #world = 0;
  #user;
  #step = 0;
  #owed = 0;
  #busy = false;
  /** Nothing may be thrown through the runtime. @type {unknown[]} */
  #failures = [];
  /** @type {Map<number, Character>} */
  #characters = new Map();
  // What the world points to: names; each actor's path, and as nobody's the level; and what only snapshots still need.
  /** @type {Map<string, number>} */
  #names = new Map();
  /** @type {Map<bigint, {at: number, snapshots: number}>} */
  #lent = new Map();
  /** @type {number[]} */
  #retired = [];
  #snapshots = 0;
  #solidCount = -1;

  /** @param {Native} native @param {WorldOptions} options */
  constructor(native, { think, findPath, clip, ...settings }) {
    const { call } = native, size = STRUCTS.WorldDef.size;
    this.#native = native;
    this.#user = native.allocate(1);
    [this.#world, this.#step] = native.lend(size, (def) => {
      call.pantin_world_defaults(def, size);
      native.write("WorldDef", def, { ...settings, user: this.#user, think: think && native.callback("think"),
                                      findPath: findPath && native.callback("findPath"), clip: clip && native.callback("worldClip") });
      return [call.pantin_world_new(def), native.read("WorldDef", def).step];
    });
    if (!this.#world) throw new RangeError("a setting of the world is out of range, or there is no memory");
    native.hosts.set(this.#user, {
      think: this.#guard((id, turn) => {
        try {
          think?.(id, (change) => this.#change(change, (at) => call.pantin_turn_change(turn, at)));
        } finally {
          turn = 0;
        }
      }),
      findPath: this.#guard((query, at, capacity) => {
        const points = findPath?.(native.read("PathQuery", query)).slice(0, capacity) ?? [];
        native.setReals(at, points.flatMap(([x, y]) => [x, y]));
        return points.length;
      }),
      worldClip: this.#guard((id, from, to) => {
        const target = native.point(to), kind = clip?.(id, native.point(from), target);
        native.setReals(to, target.slice(0, 3));
        return kind ? this.#intern(kind) : 0;
      }),
    });
  }

  /** @param {(...values: any[]) => unknown} handler @returns {(...values: any[]) => unknown} */
  #guard(handler) {
    return (...values) => {
      const before = this.#busy;
      this.#busy = true;
      try {
        return handler(...values);
      } catch (error) {
        this.#failures.push(error);
        return 0;
      } finally {
        this.#busy = before;
      }
    };
  }

  /** @template T @param {T} result */
  #rethrown(result) {
    if (this.#failures.length > 0 && !this.#busy) throw this.#failures.splice(0)[0];
    return result;
  }

  get #handle() {
    if (!this.#world) throw new Error("this world has been freed");
    return this.#world;
  }

  /** @param {string} name */
  #intern(name) {
    const at = this.#names.get(name) ?? this.#native.allocate(name);
    this.#names.set(name, at);
    return at;
  }

  /** @param {Character} character */
  #hold(character) {
    const { handle, users } = this.#native.record(character);
    users.add(this);
    this.#characters.set(handle, character);
    return handle;
  }

  /** Keeps memory if the call that was given it succeeded, and lets go of what is done with.
   *  @param {bigint} owner @param {number} at @param {number} result */
  #lend(owner, at, result) {
    if (result < 0) this.#native.call.free(at);
    this.#native.check(result);
    for (const [id, old] of this.#lent) {
      if (id !== owner && (id === 0n || this.#look(id))) continue;
      this.#lent.delete(id);
      if (old.snapshots === this.#snapshots) this.#native.call.free(old.at);
      else this.#retired.push(old.at);
    }
    this.#lent.set(owner, { at, snapshots: this.#snapshots });
  }

  /** @template T @param {ObjectOptions} options @param {(def: number, error: number) => T} use @param {(result: T) => boolean} succeeded */
  #withDef({ character, ...settings }, use, succeeded) {
    const native = this.#native, size = STRUCTS.ObjectDef.size;
    return native.lend(size, (def) => {
      native.call.pantin_object_defaults(def, size);
      native.write("ObjectDef", def, { ...settings, character: character && this.#hold(character) });
      return native.explained((error) => use(def, error), succeeded);
    });
  }

  /** @param {Change} change @param {(at: number) => number} use */
  #change({ name, ...fields }, use) {
    const text = typeof name === "string" ? this.#intern(name) : 0;
    return this.#native.check(this.#native.lendStruct("Change", { ...fields, name: text }, use));
  }

  /** Adds an actor, or with no character a bare shape, and gives its id. @param {ObjectOptions} options */
  add(options) { return this.#withDef(options, (def, error) => this.#native.call.pantin_world_add(this.#handle, def, error), (id) => id !== 0n); }

  /** Says what an "add" change, or an event's spawn, makes for a name. @param {string} name @param {ObjectOptions} options */
  define(name, options) {
    this.#withDef(options, (def, error) => this.#native.call.pantin_world_define(this.#handle, this.#intern(name), def, error), (result) => result >= 0);
  }

  /** Hot reload, after which the old character may be freed. Take the waiting reports first. @param {Character} old @param {Character} character */
  rebind(old, character) {
    const native = this.#native, { handle, users } = native.record(old);
    native.explained((error) => native.call.pantin_world_rebind(this.#handle, handle, this.#hold(character), error), (result) => result >= 0);
    if (old !== character) users.delete(this);
  }

  /** Where actors watch for neighbours. No areas means everywhere. @param {readonly Partial<Structs["Area"]>[]} areas */
  setActiveAreas(areas) {
    const native = this.#native, { size } = STRUCTS.Area;
    native.lend(areas.length * size, (first) => {
      areas.forEach((area, i) => native.write("Area", first + i * size, area));
      native.check(native.call.pantin_world_set_active_areas(this.#handle, first, areas.length));
    });
  }

  /** Takes a copy; give it again when it changes. @param {Level | null} level */
  setLevel(level) {
    const native = this.#native, world = this.#handle, count = level?.solids?.length ?? 0;
    const old = count === this.#solidCount ? this.#lent.get(0n)?.at : undefined, at = native.level(level ?? {}, old);
    const result = native.call.pantin_world_set_level(world, level ? at : 0);
    if (old) native.check(result);
    else this.#lend(0n, at, result);
    this.#solidCount = count;
  }

  /** @param {bigint} id @param {number} x @param {number} y */
  goTo(id, x, y) { this.#native.check(this.#native.call.pantin_world_go_to(this.#handle, id, x, y)); }
  /** @param {bigint} id @param {readonly (readonly number[])[]} points @param {boolean} [loop] */
  follow(id, points, loop = false) {
    const native = this.#native, world = this.#handle, at = native.allocate(16 * points.length);
    native.setReals(at, points.flatMap(([x, y]) => [x, y]));
    this.#lend(id, at, native.call.pantin_world_follow(world, id, at, points.length, Number(loop)));
  }
  /** Drops the directive. @param {bigint} id */
  halt(id) { this.#native.check(this.#native.call.pantin_world_halt(this.#handle, id)); }
  /** Changes action through the branches, as soon as they allow. @param {bigint} id @param {string} action */
  askFor(id, action) {
    const index = indexOf(this.actor(id).character.actions, action, "action");
    this.#native.check(this.#native.call.pantin_world_ask_for(this.#handle, id, index));
  }
  /** Gives a brain the object to mind; 0n lets it find its own. @param {bigint} id @param {bigint} target */
  setTarget(id, target) { this.#native.check(this.#native.call.pantin_world_set_target(this.#handle, id, target)); }

  /** Moves on by one step, and gives what did not fit. */
  step() { return this.#rethrown(wordsOf(ENUMS.Overflow, this.#native.call.pantin_world_step(this.#handle))); }
  /** Takes as many steps as are due after this time. @param {number} ms */
  update(ms) {
    for (this.#owed += Number(this.#native.ticks(ms)); this.#owed >= this.#step; this.#owed -= this.#step) this.step();
  }
  /** Applies a change at once, between steps. @param {Change} change */
  apply(change) { return this.#rethrown(this.#change(change, (at) => this.#native.call.pantin_world_apply(this.#handle, at))); }

  /** @returns {Report[]} */
  takeReports() {
    const native = this.#native, reports = [];
    while (native.call.pantin_world_take_reports(this.#handle, native.scratch, 1)) reports.push(native.read("Report", native.scratch));
    return reports;
  }

  /** In ms. */
  get time() { return Number(this.#native.call.pantin_world_time(this.#handle)) / CONSTANTS.TICKS_PER_MS; }

  /** Every object, in the order in which changes are applied. */
  ids() {
    const ids = [];
    for (let id = 0n; (id = this.#native.call.pantin_world_next(this.#handle, id));) ids.push(id);
    return ids;
  }

  /** Where the object's PantinObjectInfo is, or 0. @param {bigint} id */
  #look(id) {
    const at = this.#native.scratch + 64; // past an answer that is being asked for
    return this.#native.call.pantin_world_object(this.#handle, id, at, STRUCTS.ObjectInfo.size) ? at : 0;
  }

  /** null for a dead id. @param {bigint} id @returns {ObjectInfo | null} */
  object(id) {
    const at = this.#look(id);
    if (!at) return null;
    const { size, actor, character, ...info } = this.#native.read("ObjectInfo", at);
    return { ...info, character: this.#characters.get(character) ?? null };
  }

  /** An object's actor, for input, dressing and drawing. It may be kept for as long as the object is there. @param {bigint} id */
  actor(id) {
    const native = this.#native, characters = this.#characters;
    /** @param {number} pointer */
    const there = (pointer) => {
      if (!pointer) throw new RangeError("that object has gone, has no actor, or is in the middle of a step");
      return pointer;
    };
    /** @param {string} name */
    const field = (name) => there(native.int(there(this.#look(id)) + STRUCTS.ObjectInfo.fields[name].at));
    const control = () => there(native.call.pantin_world_control(this.#handle, id, native.scratch + 64));
    field("actor");
    return new Actor(native, {
      get character() { return /** @type {Character} */ (characters.get(field("character"))); },
      get handle() { return field("character"); },
      get context() { return control() && native.int(native.scratch + 64); },
      options: {},
      reading: () => field("actor"),
      writing: control,
      finish: (result) => this.#rethrown(native.check(result)),
      setLevel() { throw new Error("the world has one level for all its actors"); },
    }, 0);
  }

  /** @param {number} size of one @param {(at: number, capacity: number) => number} write */
  #gather(size, write) {
    const count = write(0, 0);
    return this.#native.lend(count * size, (at) => (write(at, count), this.#native.bytes(at, count * size).slice()));
  }

  /** The objects that reach into a circle. @param {number} x @param {number} y @param {number} radius @param {number} [region] */
  find(x, y, radius, region = 0) {
    return [...new BigUint64Array(this.#gather(8, (at, most) => this.#native.call.pantin_world_find(this.#handle, region, x, y, radius, at, most)).buffer)];
  }

  /** The points that an actor means to pass. @param {bigint} id */
  route(id) {
    const reals = new Float64Array(this.#gather(16, (at, most) => this.#native.call.pantin_world_route(this.#handle, id, at, most)).buffer);
    return Array.from({ length: reals.length / 2 }, (_, i) => [reals[2 * i], reals[2 * i + 1]]);
  }

  /** A snapshot for rollback, which fits this world alone. @returns {Uint8Array} */
  save() {
    this.#snapshots++;
    return this.#gather(1, (at, most) => this.#native.call.pantin_world_save(this.#handle, at, most));
  }

  /** @param {Uint8Array} snapshot */
  restore(snapshot) {
    const native = this.#native;
    native.lend(snapshot, (at) =>
      native.explained((error) => native.call.pantin_world_restore(this.#handle, at, snapshot.length, error), (result) => result >= 0));
  }

  free() {
    if (this.#busy) throw new Error("a world cannot be freed from one of its handlers");
    if (!this.#world) return;
    const native = this.#native;
    native.call.pantin_world_free(this.#world);
    native.hosts.delete(this.#user);
    for (const at of [this.#user, ...this.#names.values(), ...this.#retired, ...[...this.#lent.values()].map((each) => each.at)]) native.call.free(at);
    for (const character of this.#characters.values()) native.characters.get(character)?.users.delete(this);
    this.#world = 0;
  }
}
