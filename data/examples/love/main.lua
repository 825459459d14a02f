-- Plays an exported character with the keyboard or a gamepad:  love data/examples/love PATH/hero.pchar
-- One that is seen from the side gets platforms and a dummy to hit. There is no physics here: that is in the character.
local pantin = require("pantin")

local ZOOM, GRID, STEP, DEAD_ZONE, SIDE_VIEW = 3, 32, 1 / 120, 0.4, 0
-- A key, and a gamepad's button. Of the inputs that follow, the first that the character has is sent.
local BUTTONS = {
    { "space", "a", "jump" }, { "x", "x", "attack" }, { "c", "b", "dash", "throw" }, { "f", "y", "heavy" },
    { "b", "leftshoulder", "block" }, { "z", "rightshoulder", "run" }, { "v", "leftstick", "super-jump" },
}
local LEVEL = { floor = 0, solids = {
    { left = -260, right = -240, bottom = 0, top = 400 }, { left = 240, right = 260, bottom = 0, top = 400 },
    { left = -240, right = -180, bottom = 0, top = 32 }, { left = -140, right = -70, bottom = 36, top = 40, oneWay = true },
    { left = 60, right = 130, bottom = 66, top = 70, oneWay = true },
} }
local hero, level, actor, dummy
local effects, lastEvent = {}, ""

local function newActor()
    local self
    self = hero:newActor(function(name, x, y, z, _, effect)
        lastEvent = name
        if effect then table.insert(effects, { actor = self:spawn(effect, x, y, z), owner = self }) end
    end)
    self:setLevel(level)
    return self
end

function love.load(arguments)
    hero = pantin.load(arguments[1] or "hero.pchar")
    level = hero.info.perspective == SIDE_VIEW and LEVEL or { floor = 0, solids = {} }
    actor = newActor()
    if level == LEVEL then
        dummy = newActor()
        dummy:setPosition(100, 0, 0)
    end
end

local function axis(less, more, stick)
    local pad = love.joystick.getJoysticks()[1]
    local lean = pad and pad:getGamepadAxis(stick) or 0
    local function pushed(way, leans)
        return (leans or love.keyboard.isDown(way) or pad and pad:isGamepadDown("dp" .. way)) and 1 or 0
    end
    return pushed(more, lean > DEAD_ZONE) - pushed(less, lean < -DEAD_ZONE)
end

local function steer() actor:stick(axis("left", "right", "leftx"), axis("up", "down", "lefty")) end

local function step(seconds)
    actor:update(seconds)
    if dummy then
        dummy:face((actor:position()))
        dummy:update(seconds)
        actor:strike(dummy)
    end
    for i = #effects, 1, -1 do
        local effect = effects[i]
        effect.actor:update(seconds)
        if dummy and effect.owner == actor then effect.actor:strike(dummy) end
        if effect.actor:spent() then table.remove(effects, i) end
    end
end

function love.update(seconds)
    -- In short steps, so that no blow passes through the dummy.
    for left = math.min(seconds, 0.25), 0, -STEP do step(math.min(left, STEP)) end
    steer()
end

local function send(verb, column, name)
    steer() -- first, since a button may end a motion that the stick has just made
    for _, row in ipairs(BUTTONS) do
        if row[column] == name then actor[verb](actor, hero:hasInput(row[3]) and row[3] or row[#row]) end
    end
end

function love.keypressed(key)
    if key == "escape" then love.event.quit() end
    send("press", 1, key)
end

function love.keyreleased(key) send("lift", 1, key) end

function love.gamepadpressed(_, button) send("press", 2, button) end

function love.gamepadreleased(_, button) send("lift", 2, button) end

function love.draw()
    local width, height = love.graphics.getDimensions()
    local x, y, z = actor:position()
    x, y = hero:project(x, y, math.max(z - 40, 0))

    love.graphics.clear(0.16, 0.2, 0.25)
    love.graphics.push("all")
    love.graphics.translate(math.floor(width / 2 - x * ZOOM), math.floor(height * 0.6 - y * ZOOM))
    love.graphics.scale(ZOOM)
    love.graphics.setColor(1, 1, 1, 0.2)
    for column = math.floor((x - width / ZOOM) / GRID), (x + width / ZOOM) / GRID do
        for row = math.floor((y - height / ZOOM) / GRID), (y + height / ZOOM) / GRID do
            love.graphics.rectangle("fill", column * GRID, row * GRID, 1, 1)
        end
    end
    for _, solid in ipairs(level.solids) do
        love.graphics.rectangle("fill", solid.left, -solid.top, solid.right - solid.left, solid.top - solid.bottom)
    end
    if dummy then
        love.graphics.rectangle("fill", x - width, 0, 2 * width, height)
        dummy:draw()
    end
    actor:draw()
    for _, effect in ipairs(effects) do effect.actor:draw() end
    love.graphics.pop()
    local help = "Arrows, Space, X, C, F, B, Z and V, or a gamepad."
    love.graphics.print(("%s\n%s, frame %d\n%s"):format(help, actor:action(), actor:frame(), lastEvent), 12, 12)
end
