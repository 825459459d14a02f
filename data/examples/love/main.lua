-- Walks an exported character with the arrow keys:  love data/examples/love PATH/hero.pchar
local pantin = require("pantin")

local ZOOM, GRID = 3, 32
local INPUTS = { space = "jump", x = "attack", c = "throw", z = "run" }
local hero, actor, walking
local lastEvent = ""

function love.load(arguments)
    hero = pantin.load(arguments[1] or "hero.pchar")
    actor = hero:newActor(function(name) lastEvent = name end)
end

local function axis(less, more)
    return (love.keyboard.isDown(more) and 1 or 0) - (love.keyboard.isDown(less) and 1 or 0)
end

function love.update(seconds)
    actor:update(math.min(seconds, 0.25))

    local x, y, z = actor:position()
    if z < 0 then
        actor:setPosition(x, y, 0)
        actor:collide("ground")
    end

    local across, down = axis("left", "right"), axis("up", "down")
    local pushed = across ~= 0 or down ~= 0
    if pushed then actor:steer(hero:stickAngle(across, down)) end
    if pushed ~= (walking or false) then
        walking = pushed
        actor:hold(pushed and hero:actionName(hero.info.travel_action) or hero:actionName(0))
    end
end

function love.keypressed(key)
    if key == "escape" then love.event.quit() end
    if INPUTS[key] then actor:request(INPUTS[key]) end
end

function love.draw()
    local width, height = love.graphics.getDimensions()
    local x, y = actor:position()
    x, y = hero:project(x, y, 0)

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
    actor:draw()
    love.graphics.pop()
    love.graphics.print(("Arrows, Space, X, C and Z.\n%s, frame %d\n%s"):format(actor:action(), actor:frame(), lastEvent), 12, 12)
end
