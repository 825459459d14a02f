-- Runs the example, which is beside this as example.lua, with the left arrow held; then photographs each pose.
require("example")
local pantin, load = require("pantin"), love.load

function love.errorhandler(message)
    io.stderr:write(debug.traceback(message), "\n")
    os.exit(1)
end

local function photograph(path, draw, width, height)
    local canvas = love.graphics.newCanvas(width, height)
    canvas:renderTo(function()
        love.graphics.clear(0, 0, 0, 1)
        draw()
    end)
    local file = assert(io.open(path, "wb"))
    file:write(canvas:newImageData():encode("png"):getString())
    file:close()
end

function love.load(arguments)
    local folder = arguments[2]
    load(arguments)
    love.keyboard.isDown = function(key) return key == "left" end
    love.update(0.01)
    love.update(0.11)
    photograph(folder .. "/example.png", love.draw, love.graphics.getDimensions())

    local hero = pantin.load(arguments[1])
    local actor = hero:newActor(function(name, x) print("event", name, x) end)
    for _, seconds in ipairs({ 0.099, 0.001, 0.05, 0.25, 0.1 }) do
        actor:update(seconds)
        local x = actor:position()
        print("frame", actor:frame(), x)
        photograph(("%s/walk-%d.png"):format(folder, actor:frame()), function()
            love.graphics.push()
            love.graphics.translate(48 - x, 40)
            actor:draw()
            love.graphics.pop()
        end, 96, 64)
    end
    love.event.quit()
end
