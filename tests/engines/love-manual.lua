-- Follows the manual's game in its main.lua, and plays it.
-- luacheck: read globals hero foe

function love.errorhandler(message)
    io.stderr:write(debug.traceback(message), "\n")
    os.exit(1)
end

local function picture(draw)
    local canvas = love.graphics.newCanvas(400, 400)
    canvas:renderTo(draw)
    return canvas:newImageData():getString()
end

function love.run()
    local function play(key, frames)
        love.keyboard.isDown = function(other) return other == key end
        if key then love.keypressed(key) end
        for _ = 1, frames do love.update(1 / 60) end
    end
    love.load()
    local start = hero:position()
    play("right", 30)
    print(hero:action(), hero:position() > start)
    play(nil, 30)
    print(hero:action())
    hero:setPosition(foe:position() - 30, select(2, foe:position()))
    play("x", 16)
    print(foe:action())
    local before = picture(love.draw)
    play("c", 0)
    print(picture(love.draw) ~= before and hero:part("hat"))

    local crowd = hero.character:newCrowd(2)
    crowd[1]:setPosition(50, 80, 0)
    crowd[2]:setPosition(56, 76, 0)
    crowd[2]:setOutfit("wizard")
    local together = picture(function() crowd:draw({ 2, 1 }) end)
    assert(together == picture(function() crowd[2]:draw() crowd[1]:draw() end) and together ~= picture(function() crowd:draw() end))
    print("the crowd is drawn as its actors are")
    return function() return 0 end
end
