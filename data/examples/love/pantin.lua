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
typedef struct {
    float x, y, ux, uy, vx, vy;
    uint16_t source_x, source_y, source_width, source_height, page, layer;
    uint8_t red, green, blue, alpha;
} PantinQuad;
typedef struct {
    int64_t tick;
    double position[3], anchor[3];
    int32_t kind, index, action, frame, facing;
    uint32_t actor;
    const char *name;
    const void *info;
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
void pantin_context_defaults(PantinContext *context, size_t size);
PantinCharacter *pantin_character_load(const void *bytes, size_t size, PantinError *error);
void pantin_character_free(PantinCharacter *character);
const PantinCharacterInfo *pantin_character_info(const PantinCharacter *character);
const PantinNamedInfo *pantin_character_page(const PantinCharacter *character, int32_t page);
const PantinNamedInfo *pantin_character_action(const PantinCharacter *character, int32_t action);
int32_t pantin_find_action(const PantinCharacter *character, const char *name);
int32_t pantin_find_outfit(const PantinCharacter *character, const char *name);
size_t pantin_actor_size(const PantinCharacter *character);
int pantin_actor_init(PantinActor *, size_t size, const PantinCharacter *, PantinContext *);
int pantin_actor_update(PantinActor *, const PantinCharacter *, int64_t ticks, PantinContext *);
int pantin_actor_steer(PantinActor *, const PantinCharacter *, double degrees, PantinContext *);
int pantin_actor_request(PantinActor *, const PantinCharacter *, const char *input, PantinContext *);
int pantin_actor_hold(PantinActor *, const PantinCharacter *, const char *input, PantinContext *);
int pantin_actor_release(PantinActor *, const PantinCharacter *, PantinContext *);
int pantin_actor_collide(PantinActor *, const PantinCharacter *, const char *kind, PantinContext *);
int pantin_actor_play(PantinActor *, const PantinCharacter *, int32_t action, PantinContext *);
int pantin_actor_set_outfit(PantinActor *, const PantinCharacter *, int32_t outfit);
int pantin_actor_set_position(PantinActor *, const PantinCharacter *, double x, double y, double z);
void pantin_actor_position(const PantinActor *, const PantinCharacter *, double *position);
int32_t pantin_actor_action(const PantinActor *, const PantinCharacter *);
int32_t pantin_actor_frame(const PantinActor *, const PantinCharacter *);
size_t pantin_actor_draw(const PantinActor *, const PantinCharacter *, PantinQuad *quads, size_t capacity);
]])

local lib = ffi.load(os.getenv("PANTIN_LIBRARY") or (ffi.os == "Windows" and "libpantin-1" or "libpantin.so.1"))
local EVENT_NAMED, EVENT_CAPACITY = 0, 256

local Character, Actor = {}, {}
Character.__index, Actor.__index = Character, Actor

local function read(path)
    local file = assert(io.open(path, "rb"))
    local bytes = file:read("*a")
    file:close()
    return bytes
end

--- Loads a .pchar and the pages beside it, from inside the game or else from the disk.
local function load(path)
    local read_file = love.filesystem.getInfo(path) and love.filesystem.read or read
    local bytes, failure = assert(read_file(path)), ffi.new("PantinError")
    local handle = lib.pantin_character_load(bytes, #bytes, failure)
    if handle == nil then error(path .. ": " .. ffi.string(failure.message), 2) end

    local info = lib.pantin_character_info(handle)
    local self = setmetatable({ handle = ffi.gc(handle, lib.pantin_character_free), info = info, pages = {} }, Character)
    for page = 0, info.page_count - 1 do
        local name = path:gsub("[^/\\]*$", "", 1) .. ffi.string(lib.pantin_character_page(handle, page).name)
        self.pages[page] = love.graphics.newImage(love.filesystem.newFileData(assert(read_file(name)), name))
        self.pages[page]:setFilter("nearest")
    end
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

--- onEvent(name, x, y, z) hears the events that the artist named.
function Character:newActor(onEvent)
    local size = tonumber(lib.pantin_actor_size(self.handle))
    local actor = setmetatable({
        character = self, onEvent = onEvent, memory = ffi.new("uint64_t[?]", size / 8),
        events = ffi.new("PantinEvent[?]", EVENT_CAPACITY), context = ffi.new("PantinContext"),
    }, Actor)
    actor.handle = ffi.cast("PantinActor *", actor.memory)
    lib.pantin_context_defaults(actor.context, ffi.sizeof("PantinContext"))
    actor.context.events, actor.context.event_capacity = actor.events, EVENT_CAPACITY
    actor:finish(lib.pantin_actor_init(actor.handle, size, self.handle, actor.context))
    return actor
end

-- Raises a refused call as an error, and passes on the events. Gives whether the call took effect at once.
function Actor:finish(result)
    if result < 0 then error(ffi.string(lib.pantin_result_text(result)), 3) end
    local heard = {}
    for i = 0, self.context.event_count - 1 do
        local event = self.events[i]
        if event.kind == EVENT_NAMED and self.onEvent then
            heard[#heard + 1] = { ffi.string(event.name), event.anchor[0], event.anchor[1], event.anchor[2] }
        end
    end
    self.context.event_count = 0
    for _, event in ipairs(heard) do self.onEvent(unpack(event)) end
    return result == 0
end

for _, name in ipairs({ "steer", "request", "hold", "collide" }) do
    local call = lib["pantin_actor_" .. name]
    Actor[name] = function(self, value) return self:finish(call(self.handle, self.character.handle, value, self.context)) end
end

function Actor:update(seconds)
    local ticks = lib.pantin_ticks_from_ms(seconds * 1000)
    self:finish(lib.pantin_actor_update(self.handle, self.character.handle, ticks, self.context))
end

function Actor:release() self:finish(lib.pantin_actor_release(self.handle, self.character.handle, self.context)) end

function Actor:play(name)
    local character = self.character.handle
    self:finish(lib.pantin_actor_play(self.handle, character, lib.pantin_find_action(character, name), self.context))
end

function Actor:setOutfit(name)
    local outfit = lib.pantin_find_outfit(self.character.handle, name)
    if outfit < 0 then error("there is no outfit " .. name, 2) end
    self:finish(lib.pantin_actor_set_outfit(self.handle, self.character.handle, outfit))
end

function Actor:setPosition(x, y, z) self:finish(lib.pantin_actor_set_position(self.handle, self.character.handle, x, y, z)) end

function Actor:position()
    local at = ffi.new("double[3]")
    lib.pantin_actor_position(self.handle, self.character.handle, at)
    return at[0], at[1], at[2]
end

function Actor:action() return self.character:actionName(lib.pantin_actor_action(self.handle, self.character.handle)) end

function Actor:frame() return lib.pantin_actor_frame(self.handle, self.character.handle) end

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
