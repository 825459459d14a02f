-- Walks an exported character with the arrow keys:  love data/examples/love PATH/hero.pchar
local pantin = require("pantin")

local ZOOM, GRID = 3, 32
local INPUTS = { space = "jump", x = "attack", c = "throw" }
local hero, actor
local lastEvent = ""

function love.load(arguments)
    hero = pantin.load(arguments[1] or "hero.pchar")
    actor = hero:newActor(function(name) lastEvent = name end)
    actor:setFloor(0)
end

local function axis(less, more)
    return (love.keyboard.isDown(more) and 1 or 0) - (love.keyboard.isDown(less) and 1 or 0)
end

function love.update(seconds)
    actor:update(math.min(seconds, 0.25))
    actor:stick(axis("left", "right"), axis("up", "down"))
end

function love.keypressed(key)
    if key == "escape" then love.event.quit() end
    if INPUTS[key] then actor:request(INPUTS[key]) end
    if key == "z" then actor:hold("run") end
end

function love.keyreleased(key)
    if key == "z" then actor:rest() end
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
