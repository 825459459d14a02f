-- libpantin for LÖVE, through LuaJIT's FFI. It declares only what it uses: copy more from pantin/*.h as you need it.
-- The library is found where the system keeps libraries, or at the path in PANTIN_LIBRARY.
local ffi = require("ffi")

ffi.cdef([[
typedef struct PantinCharacter PantinCharacter;
typedef struct PantinActor PantinActor;
typedef struct { int32_t code; char message[252]; } PantinError;
typedef struct {
    const char *name;
    int32_t perspective, facing_count, action_count, activity_count, layer_count, outfit_count, page_count;
    int32_t input_count, travel_action, cadence, moves_ortho, premultiplied;
} PantinCharacterInfo;
typedef struct { const char *name; } PantinNamedInfo;
typedef struct { const char *file; int32_t width, height; const void *colours; int32_t colour_count; } PantinPageInfo;
typedef struct {
    float x, y, ux, uy, vx, vy;
    uint16_t source_x, source_y, source_width, source_height, page, layer;
    uint8_t red, green, blue, alpha;
} PantinQuad;
typedef struct { const char *name, *text; double number; int32_t kind; } PantinKey;
typedef struct { const PantinKey *at; int32_t count; } PantinKeys;
typedef struct { const char *name, *anchor, *sound, *text, *spawn; double number; PantinKeys keys; } PantinEventInfo;
typedef struct { const char *name; int32_t kind; double x, y, width, height, damage; PantinKeys keys; } PantinBoxInfo;
typedef struct { double left, right, y, bottom, top; const PantinBoxInfo *info; } PantinBox;
typedef struct {
    int64_t tick;
    double position[3], anchor[3];
    int32_t kind, index, action, frame, facing;
    uint32_t actor;
    const char *name;
    const PantinEventInfo *info;
} PantinEvent;
typedef struct { double left, right, bottom, top; int32_t one_way; } PantinSolid;
typedef struct { const PantinSolid *solids; uint32_t solid_count; int32_t has_floor; double floor; } PantinLevel;
typedef struct { const PantinBoxInfo *box; double damage, away[2], position[3]; int32_t index, blocked; } PantinHit;
typedef struct {
    uint32_t size, actor;
    PantinEvent *events;
    uint32_t event_capacity, event_count, events_lost;
    void *listener, *clip, *user, *reserved;
    const PantinLevel *level;
} PantinContext;

const char *pantin_result_text(int result);
int64_t pantin_ticks_from_ms(double ms);
void pantin_project(int perspective, const double *world, double *screen);
double pantin_stick_angle(int perspective, double x, double y);
bool pantin_clip_floor(double height, const double *from, double *to);
void pantin_context_defaults(PantinContext *context, size_t size);
PantinCharacter *pantin_character_load(const void *bytes, size_t size, PantinError *error);
void pantin_character_free(PantinCharacter *character);
const PantinCharacterInfo *pantin_character_info(const PantinCharacter *character);
const PantinPageInfo *pantin_character_page(const PantinCharacter *character, int32_t page);
void pantin_page_recolour(const PantinPageInfo *page, uint8_t *pixels, size_t pixel_count);
const PantinNamedInfo *pantin_character_palette(const PantinCharacter *character, int32_t layer, int32_t part, int32_t palette);
int32_t pantin_find_layer(const PantinCharacter *character, const char *name);
int32_t pantin_find_part(const PantinCharacter *character, int32_t layer, const char *name);
int32_t pantin_find_palette(const PantinCharacter *character, int32_t layer, int32_t part, const char *name);
const PantinNamedInfo *pantin_character_action(const PantinCharacter *character, int32_t action);
int32_t pantin_find_action(const PantinCharacter *character, const char *name);
int32_t pantin_find_outfit(const PantinCharacter *character, const char *name);
const char *pantin_character_input(const PantinCharacter *character, int32_t index);
size_t pantin_actor_size(const PantinCharacter *character);
int pantin_actor_init(PantinActor *, size_t size, const PantinCharacter *, PantinContext *);
int pantin_actor_update(PantinActor *, const PantinCharacter *, int64_t ticks, PantinContext *);
int pantin_actor_stick(PantinActor *, const PantinCharacter *, double x, double y, PantinContext *);
int pantin_actor_steer(PantinActor *, const PantinCharacter *, double degrees, PantinContext *);
int pantin_actor_request(PantinActor *, const PantinCharacter *, const char *input, PantinContext *);
int pantin_actor_hold(PantinActor *, const PantinCharacter *, const char *input, PantinContext *);
int pantin_actor_press(PantinActor *, const PantinCharacter *, const char *button, PantinContext *);
int pantin_actor_lift(PantinActor *, const PantinCharacter *, const char *button, PantinContext *);
int pantin_actor_face(PantinActor *, const PantinCharacter *, const double *point, PantinContext *);
int pantin_actor_release(PantinActor *, const PantinCharacter *, PantinContext *);
int pantin_actor_rest(PantinActor *, const PantinCharacter *, PantinContext *);
int pantin_actor_collide(PantinActor *, const PantinCharacter *, const char *kind, PantinContext *);
int pantin_actor_play(PantinActor *, const PantinCharacter *, int32_t action, PantinContext *);
int pantin_actor_set_outfit(PantinActor *, const PantinCharacter *, int32_t outfit);
int pantin_actor_set_part(PantinActor *, const PantinCharacter *, int32_t layer, int32_t part);
int pantin_actor_set_palette(PantinActor *, const PantinCharacter *, int32_t layer, int32_t palette);
int pantin_actor_match_palettes(PantinActor *, const PantinCharacter *, int32_t layer);
int32_t pantin_actor_part(const PantinActor *, const PantinCharacter *, int32_t layer);
int32_t pantin_actor_palette(const PantinActor *, const PantinCharacter *, int32_t layer);
bool pantin_actor_is_hidden(const PantinActor *, const PantinCharacter *, int32_t layer);
int pantin_actor_randomise(PantinActor *, const PantinCharacter *, uint32_t seed);
size_t pantin_actor_pages(const PantinActor *, const PantinCharacter *, int32_t *pages, size_t capacity);
int pantin_actor_set_item(PantinActor *, const PantinCharacter *, const char *item, bool worn);
int pantin_actor_tint_item(PantinActor *, const PantinCharacter *, const char *item, uint32_t tint);
int pantin_actor_set_position(PantinActor *, const PantinCharacter *, double x, double y, double z);
void pantin_actor_position(const PantinActor *, const PantinCharacter *, double *position);
int32_t pantin_actor_action(const PantinActor *, const PantinCharacter *);
int32_t pantin_actor_frame(const PantinActor *, const PantinCharacter *);
size_t pantin_actor_boxes(const PantinActor *, const PantinCharacter *, PantinBox *boxes, size_t capacity);
size_t pantin_actor_draw(const PantinActor *, const PantinCharacter *, PantinQuad *quads, size_t capacity);
bool pantin_actor_grounded(const PantinActor *, const PantinCharacter *);
void pantin_actor_velocity(const PantinActor *, const PantinCharacter *, double *velocity);
int pantin_actor_set_velocity(PantinActor *, const PantinCharacter *, double x, double y, double z);
int pantin_actor_report_contacts(PantinActor *, const PantinCharacter *, double x, double y, double z, uint32_t contacts,
                                 PantinContext *);
int32_t pantin_find_variable(const PantinCharacter *character, const char *name);
double pantin_actor_variable(const PantinActor *, const PantinCharacter *, int32_t variable);
int pantin_actor_set_variable(PantinActor *, const PantinCharacter *, int32_t variable, double value);
bool pantin_actor_strike(PantinActor *, const PantinCharacter *, PantinActor *victim, const PantinCharacter *,
                         uint16_t victim_number, PantinHit *hit, PantinContext *, PantinContext *);
int64_t pantin_actor_stop_left(const PantinActor *, const PantinCharacter *);
int64_t pantin_actor_stun_left(const PantinActor *, const PantinCharacter *);
uint32_t pantin_actor_flash(const PantinActor *, const PantinCharacter *);
int32_t pantin_event_effect(const PantinCharacter *character, const PantinEvent *event);
int pantin_actor_spawn(PantinActor *, size_t size, const PantinCharacter *, const PantinActor *parent, int32_t action,
                       const double *position, PantinContext *);
bool pantin_actor_spent(const PantinActor *, const PantinCharacter *);
]])

local lib = ffi.load(os.getenv("PANTIN_LIBRARY") or (ffi.os == "Windows" and "libpantin-1" or "libpantin.so.1"))
local EVENT_NAMED, KEY_NUMBER, KEY_BOOLEAN = 0, 1, 2
local BOX_KINDS = { [0] = "hurt", "hit", "other", "guard" }

local Character, Actor = {}, {}
Character.__index, Actor.__index = Character, Actor

local function read(path)
    local file = assert(io.open(path, "rb"))
    local bytes = file:read("*a")
    file:close()
    return bytes
end

--- Loads a .pchar, from inside the game or else from the disk. The pages beside it are loaded as they are needed.
local function load(path)
    local read_file = love.filesystem.getInfo(path) and love.filesystem.read or read
    local bytes, failure = assert(read_file(path)), ffi.new("PantinError")
    local handle = lib.pantin_character_load(bytes, #bytes, failure)
    if handle == nil then error(path .. ": " .. ffi.string(failure.message), 2) end

    local info = lib.pantin_character_info(handle)
    local self = setmetatable({ handle = ffi.gc(handle, lib.pantin_character_free), info = info, pages = {} }, Character)
    setmetatable(self.pages, { __index = function(pages, number)
        local page = lib.pantin_character_page(handle, number)
        if page == nil then return nil end
        local name = path:gsub("[^/\\]*$", "", 1) .. ffi.string(page.file)
        local pixels = love.image.newImageData(love.filesystem.newFileData(assert(read_file(name)), name))
        lib.pantin_page_recolour(page, ffi.cast("uint8_t *", pixels:getPointer()), pixels:getSize() / 4)
        pages[number] = love.graphics.newImage(pixels)
        pages[number]:setFilter("nearest")
        return pages[number]
    end })
    self.quads = ffi.new("PantinQuad[?]", info.layer_count + 1)
    return self
end

--- The name of an action, counted from 0, or nil.
function Character:actionName(index)
    local action = lib.pantin_character_action(self.handle, index)
    return action ~= nil and ffi.string(action.name) or nil
end

--- Whether that is the name of an action, or of an input that something listens for.
function Character:hasInput(name)
    for i = 0, math.huge do
        local input = lib.pantin_character_input(self.handle, i)
        if input == nil or ffi.string(input) == name then return input ~= nil end
    end
end

function Character:stickAngle(x, y) return lib.pantin_stick_angle(self.info.perspective, x, y) end

function Character:project(x, y, z)
    local screen = ffi.new("double[2]")
    lib.pantin_project(self.info.perspective, ffi.new("double[3]", x, y, z), screen)
    return screen[0], screen[1]
end

-- The user's own keys, as a table. A list, an object or null comes as JSON text.
local function read_keys(keys)
    local values = {}
    for i = 0, keys.count - 1 do
        local key = keys.at[i]
        local value = key.kind == KEY_NUMBER and key.number or ffi.string(key.text)
        if key.kind == KEY_BOOLEAN then value = key.number ~= 0 end
        values[ffi.string(key.name)] = value
    end
    return values
end

-- The actors that the library is working on. LuaJIT has room for few callbacks, so all actors share these two.
local current, victim
local function owner(context) return victim and context == victim.context and victim or current end

local listener = ffi.cast("void (*)(PantinContext *, PantinActor *, const PantinEvent *)", function(context, _, event)
    if event.kind == EVENT_NAMED then
        local at, actor = event.anchor, owner(context)
        local effect = actor.character:actionName(lib.pantin_event_effect(actor.character.handle, event))
        table.insert(actor.heard, { ffi.string(event.name), at[0], at[1], at[2], read_keys(event.info.keys), effect })
    end
end)

local clip = ffi.cast("void (*)(PantinContext *, PantinActor *, const double *, double *)", function(context, actor, from, to)
    if lib.pantin_clip_floor(owner(context).floor, from, to) then
        lib.pantin_actor_collide(actor, owner(context).character.handle, "ground", context)
    end
end)

-- Raises a bad call as an error. Gives whether the call took effect at once.
local function check(result)
    if result < 0 then error(ffi.string(lib.pantin_result_text(result)), 3) end
    return result == 0
end

-- Makes a call that takes a context, and then passes on the events. Compiled code must not lead to a callback.
local function order(actor, name, ...)
    local arguments, count = { ... }, select("#", ...) + 1
    arguments[count] = actor.context
    current = actor
    local result = lib[name](actor.handle, actor.character.handle, unpack(arguments, 1, count))
    return actor:finish(result)
end
jit.off(order)

local actor_count = 0

--- onEvent(name, x, y, z, custom, effect) hears the events that the artist named. `effect` is for Actor:spawn, if the
--- event spawns an action. Those of the first frame come with the first update or order.
function Character:newActor(onEvent)
    local size = tonumber(lib.pantin_actor_size(self.handle))
    local actor = setmetatable({
        character = self, onEvent = onEvent, heard = {}, memory = ffi.new("uint64_t[?]", size / 8),
        context = ffi.new("PantinContext"), number = actor_count,
    }, Actor)
    actor_count = (actor_count + 1) % 65536
    actor.handle = ffi.cast("PantinActor *", actor.memory)
    lib.pantin_context_defaults(actor.context, ffi.sizeof("PantinContext"))
    actor.context.listener = listener
    current = actor
    check(lib.pantin_actor_init(actor.handle, size, self.handle, actor.context))
    return actor
end
jit.off(Character.newActor)

function Actor:finish(result)
    local heard = self.heard
    self.heard = {}
    for _, event in ipairs(heard) do
        if self.onEvent then self.onEvent(unpack(event)) end
    end
    return check(result)
end

for _, name in ipairs({ "steer", "request", "press", "lift", "hold", "collide" }) do
    Actor[name] = function(self, value) return order(self, "pantin_actor_" .. name, value) end
end

--- Walks along a direction on the screen; (0, 0) stops.
function Actor:stick(x, y) order(self, "pantin_actor_stick", x, y) end

function Actor:release() order(self, "pantin_actor_release") end

--- A release that also ends the looping action that was held, such as a run.
function Actor:rest() order(self, "pantin_actor_rest") end

--- At most a week.
function Actor:update(seconds) order(self, "pantin_actor_update", lib.pantin_ticks_from_ms(seconds * 1000)) end

function Actor:play(name) order(self, "pantin_actor_play", lib.pantin_find_action(self.character.handle, name)) end

--- Any descent stops at that height, and raises the collision "ground". nil takes the floor away.
function Actor:setFloor(height)
    self.floor = tonumber(height)
    self.context.clip = self.floor and clip
end

--- { floor = 0, solids = { { left = 40, right = 120, top = 48, bottom = 40, oneWay = false } } }, or nil. It takes a copy.
function Actor:setLevel(level)
    local solids = level and level.solids or {}
    self.level, self.solids = level, ffi.new("PantinSolid[?]", #solids)
    for i, solid in ipairs(solids) do
        self.solids[i - 1] = { solid.left, solid.right, solid.bottom or solid.top, solid.top, solid.oneWay and 1 or 0 }
    end
    self.native_level = level and ffi.new("PantinLevel", self.solids, #solids, level.floor and 1 or 0, level.floor or 0)
    self.context.level = self.native_level
end

--- For a game with physics of its own: where its body stopped, and which of `ground`, `ceiling` and `wall` it touches.
function Actor:reportContacts(x, y, z, contacts)
    order(self, "pantin_actor_report_contacts", x, y, z,
          (contacts.ground and 1 or 0) + (contacts.ceiling and 2 or 0) + (contacts.wall and 4 or 0))
end

--- Keeps facing a point; pass it every update. With no point, it stops.
function Actor:face(x, y) order(self, "pantin_actor_face", x and ffi.new("double[2]", x, y or 0)) end

--- Tests its hit boxes against another actor, and deals the hit, once a swing. Gives the hit, or nil.
function Actor:strike(other)
    local hit = ffi.new("PantinHit")
    current, victim = self, other
    local landed = lib.pantin_actor_strike(self.handle, self.character.handle, other.handle, other.character.handle,
                                           other.number, hit, self.context, other.context)
    victim = nil
    other:finish(0)
    self:finish(0)
    return landed and { name = ffi.string(hit.box.name), damage = hit.damage, blocked = hit.blocked ~= 0,
                        x = hit.position[0], y = hit.position[1], z = hit.position[2], custom = read_keys(hit.box.keys) } or nil
end
jit.off(Actor.strike)

--- Makes a projectile or an effect, dressed and turned as this actor is, with its level and listener.
function Actor:spawn(action, x, y, z)
    local character, effect = self.character.handle, self.character:newActor(self.onEvent)
    effect.heard = {}
    effect:setLevel(self.level)
    effect:setFloor(self.floor)
    check(lib.pantin_actor_spawn(effect.handle, ffi.sizeof(effect.memory), character, self.handle,
                                 lib.pantin_find_action(character, action), ffi.new("double[3]", x, y, z), effect.context))
    return effect
end
jit.off(Actor.spawn)

--- Whether it stands on something; whether it is an effect that is over; the colour that its frame adds, as 0xRRGGBB.
for _, name in ipairs({ "grounded", "spent", "flash" }) do
    Actor[name] = function(self) return lib["pantin_actor_" .. name](self.handle, self.character.handle) end
end

--- The seconds of hit stop that are left, and of the stun that follows it.
function Actor:recovery()
    return tonumber(lib.pantin_actor_stop_left(self.handle, self.character.handle)) / 90000,
           tonumber(lib.pantin_actor_stun_left(self.handle, self.character.handle)) / 90000
end

function Actor:velocity()
    local velocity = ffi.new("double[3]")
    lib.pantin_actor_velocity(self.handle, self.character.handle, velocity)
    return velocity[0], velocity[1], velocity[2]
end

function Actor:setVelocity(x, y, z) check(lib.pantin_actor_set_velocity(self.handle, self.character.handle, x, y, z)) end

local function find_variable(actor, name)
    local index = lib.pantin_find_variable(actor.character.handle, name)
    if index < 0 then error("there is no variable " .. name, 3) end
    return index
end

function Actor:variable(name) return lib.pantin_actor_variable(self.handle, self.character.handle, find_variable(self, name)) end

function Actor:setVariable(name, value)
    check(lib.pantin_actor_set_variable(self.handle, self.character.handle, find_variable(self, name), value))
end

function Actor:setOutfit(name)
    local outfit = lib.pantin_find_outfit(self.character.handle, name)
    if outfit < 0 then error("there is no outfit " .. name, 2) end
    check(lib.pantin_actor_set_outfit(self.handle, self.character.handle, outfit))
end

local function find_layer(self, name)
    local layer = lib.pantin_find_layer(self.character.handle, name)
    if layer < 0 then error("there is no layer " .. name, 3) end
    return layer, lib.pantin_actor_part(self.handle, self.character.handle, layer)
end

--- Changes one layer. nil wears nothing.
function Actor:setPart(layer_name, name)
    local layer = find_layer(self, layer_name)
    local part = lib.pantin_find_part(self.character.handle, layer, name)
    if name and part < 0 then error("there is no part " .. name, 2) end
    check(lib.pantin_actor_set_part(self.handle, self.character.handle, layer, part))
end

--- Changes the palette of the part that one layer wears.
function Actor:setPalette(layer_name, name)
    local layer, part = find_layer(self, layer_name)
    local palette = lib.pantin_find_palette(self.character.handle, layer, part, name)
    if lib.pantin_actor_set_palette(self.handle, self.character.handle, layer, palette) ~= 0 then error("there is no palette " .. name, 2) end
end

--- Gives a layer's palette to the worn parts that share palettes with it, or are of its item.
function Actor:matchPalettes(layer) check(lib.pantin_actor_match_palettes(self.handle, self.character.handle, (find_layer(self, layer)))) end

--- The name of the palette that a layer wears, or nil.
function Actor:palette(layer_name)
    local layer, part = find_layer(self, layer_name)
    local palette = lib.pantin_character_palette(self.character.handle, layer, part, lib.pantin_actor_palette(self.handle, self.character.handle, layer))
    return palette ~= nil and ffi.string(palette.name) or nil
end

function Actor:isHidden(layer) return lib.pantin_actor_is_hidden(self.handle, self.character.handle, (find_layer(self, layer))) end

--- One seed always gives the same NPC.
function Actor:randomise(seed) check(lib.pantin_actor_randomise(self.handle, self.character.handle, seed)) end

--- The numbers of the pages that it draws from as it is dressed now. Asking character.pages for one loads it.
function Actor:pages()
    local most = self.character.info.page_count
    local found, pages = ffi.new("int32_t[?]", most), {}
    for i = 1, tonumber(lib.pantin_actor_pages(self.handle, self.character.handle, found, most)) do pages[i] = found[i - 1] end
    return pages
end

--- Puts on every part of an item, or with false takes it off.
function Actor:setItem(item, worn) check(lib.pantin_actor_set_item(self.handle, self.character.handle, item, worn ~= false)) end

--- Tints every part of an item 0xRRGGBB, and gives whether it is worn.
function Actor:tintItem(item, tint) return check(lib.pantin_actor_tint_item(self.handle, self.character.handle, item, tint)) end

function Actor:setPosition(x, y, z) check(lib.pantin_actor_set_position(self.handle, self.character.handle, x, y, z)) end

function Actor:position()
    local at = ffi.new("double[3]")
    lib.pantin_actor_position(self.handle, self.character.handle, at)
    return at[0], at[1], at[2]
end

function Actor:action() return self.character:actionName(lib.pantin_actor_action(self.handle, self.character.handle)) end

function Actor:frame() return lib.pantin_actor_frame(self.handle, self.character.handle) end

--- The boxes of the pose, in the world.
function Actor:boxes()
    local count = tonumber(lib.pantin_actor_boxes(self.handle, self.character.handle, nil, 0))
    local found, boxes = ffi.new("PantinBox[?]", count), {}
    lib.pantin_actor_boxes(self.handle, self.character.handle, found, count)
    for i = 1, count do
        local box, info = found[i - 1], found[i - 1].info
        boxes[i] = { name = ffi.string(info.name), kind = BOX_KINDS[info.kind], damage = info.damage, custom = read_keys(info.keys),
                     left = box.left, right = box.right, y = box.y, bottom = box.bottom, top = box.top }
    end
    return boxes
end

local rectangle, transform = love.graphics.newQuad(0, 0, 1, 1, 1, 1), love.math.newTransform()

-- Made when first needed.
local flash_shader
local FLASH_SOURCE = [[
uniform vec3 flash;
uniform float premultiplied;
vec4 effect(vec4 colour, Image page, vec2 at, vec2 screen) {
    vec4 pixel = Texel(page, at) * colour;
    float full = mix(1.0, pixel.a, premultiplied);
    return vec4(min(pixel.rgb + flash * full, vec3(full)), pixel.a);
}]]

local function use_flash(flash, premultiplied)
    flash_shader = flash_shader or love.graphics.newShader(FLASH_SOURCE)
    flash_shader:send("flash", { math.floor(flash / 65536) / 255, math.floor(flash / 256) % 256 / 255, flash % 256 / 255 })
    flash_shader:send("premultiplied", premultiplied and 1 or 0)
    love.graphics.setShader(flash_shader)
end

function Actor:draw()
    local character = self.character
    local count = tonumber(lib.pantin_actor_draw(self.handle, character.handle, character.quads, character.info.layer_count))
    local premultiplied = character.info.premultiplied ~= 0
    love.graphics.push("all")
    love.graphics.setBlendMode("alpha", premultiplied and "premultiplied" or "alphamultiply")
    if self:flash() ~= 0 then use_flash(self:flash(), premultiplied) end
    for i = 0, count - 1 do
        local quad = character.quads[i]
        local page, width, height = character.pages[quad.page], quad.source_width, quad.source_height
        local level = (premultiplied and quad.alpha / 255 or 1) / 255
        rectangle:setViewport(quad.source_x, quad.source_y, width, height, page:getDimensions())
        transform:setMatrix(quad.ux / width, quad.vx / height, 0, quad.x, quad.uy / width, quad.vy / height, 0, quad.y,
                            0, 0, 1, 0, 0, 0, 0, 1)
        love.graphics.setColor(quad.red * level, quad.green * level, quad.blue * level, quad.alpha / 255)
        love.graphics.draw(page, rectangle, transform)
    end
    love.graphics.pop()
end

return { load = load }
