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
typedef struct {
    uint32_t size, actor;
    PantinEvent *events;
    uint32_t event_capacity, event_count, events_lost;
    void *listener, *clip, *user, *reserved;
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
size_t pantin_actor_size(const PantinCharacter *character);
int pantin_actor_init(PantinActor *, size_t size, const PantinCharacter *, PantinContext *);
int pantin_actor_update(PantinActor *, const PantinCharacter *, int64_t ticks, PantinContext *);
int pantin_actor_stick(PantinActor *, const PantinCharacter *, double x, double y, PantinContext *);
int pantin_actor_steer(PantinActor *, const PantinCharacter *, double degrees, PantinContext *);
int pantin_actor_request(PantinActor *, const PantinCharacter *, const char *input, PantinContext *);
int pantin_actor_hold(PantinActor *, const PantinCharacter *, const char *input, PantinContext *);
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
]])

local lib = ffi.load(os.getenv("PANTIN_LIBRARY") or (ffi.os == "Windows" and "libpantin-1" or "libpantin.so.1"))
local EVENT_NAMED, KEY_NUMBER, KEY_BOOLEAN = 0, 1, 2
local BOX_KINDS = { [0] = "hurt", "hit", "other" }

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

-- The actor that the library is working on. LuaJIT has room for few callbacks, so all actors share these two.
local current

local listener = ffi.cast("void (*)(PantinContext *, PantinActor *, const PantinEvent *)", function(_, _, event)
    if event.kind == EVENT_NAMED then
        local at = event.anchor
        table.insert(current.heard, { ffi.string(event.name), at[0], at[1], at[2], read_keys(event.info.keys) })
    end
end)

local clip = ffi.cast("void (*)(PantinContext *, PantinActor *, const double *, double *)", function(context, actor, from, to)
    if lib.pantin_clip_floor(current.floor, from, to) then
        lib.pantin_actor_collide(actor, current.character.handle, "ground", context)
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

--- onEvent(name, x, y, z, custom) hears the events that the artist named. Those of the first frame come with the
--- first update or order.
function Character:newActor(onEvent)
    local size = tonumber(lib.pantin_actor_size(self.handle))
    local actor = setmetatable({
        character = self, onEvent = onEvent, heard = {}, memory = ffi.new("uint64_t[?]", size / 8),
        context = ffi.new("PantinContext"),
    }, Actor)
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

for _, name in ipairs({ "steer", "request", "hold", "collide" }) do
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

function Actor:draw()
    local character = self.character
    local count = tonumber(lib.pantin_actor_draw(self.handle, character.handle, character.quads, character.info.layer_count))
    local premultiplied = character.info.premultiplied ~= 0
    love.graphics.push("all")
    love.graphics.setBlendMode("alpha", premultiplied and "premultiplied" or "alphamultiply")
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
