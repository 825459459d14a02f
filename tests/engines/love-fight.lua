-- Runs the example, which is beside this as example.lua: the fighter throws a fireball at the dummy.
require("example")
local load = love.load

function love.errorhandler(message)
    io.stderr:write(debug.traceback(message), "\n")
    os.exit(1)
end

function love.load(arguments)
    load(arguments)
    for _, held in ipairs({ { down = true }, { down = true, right = true }, { right = true } }) do
        love.keyboard.isDown = function(key) return held[key] end
        love.update(0)
    end
    love.gamepadpressed(nil, "x")
    love.keyboard.isDown = function() return false end
    for shot = 1, 12 do
        love.update(0.05)
        local canvas = love.graphics.newCanvas(love.graphics.getDimensions())
        canvas:renderTo(love.draw)
        local file = assert(io.open(("%s/shot-%02d.png"):format(arguments[2], shot), "wb"))
        file:write(canvas:newImageData():encode("png"):getString())
        file:close()
    end
    love.event.quit()
end
