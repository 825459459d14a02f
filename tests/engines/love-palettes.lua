-- love GAME FILE.pchar PICTURE.png: dresses the dyed character, and draws it.
local pantin = require("pantin")

function love.errorhandler(message)
    io.stderr:write(message, "\n")
    os.exit(1)
end

function love.load(arguments)
    local actor = pantin.load(arguments[1]):newActor()
    actor:setPart("hat", nil)
    actor:setPart("hat", "cap")
    print(actor:palette("body"), actor:palette("hat"), #actor:pages(), actor:isHidden("hat"), (pcall(actor.setPalette, actor, "hat", "pink")))
    actor:setPalette("hat", "teal")
    actor:matchPalettes("hat")
    actor:setPosition(0, 0, 0)
    local canvas = love.graphics.newCanvas(96, 64)
    canvas:renderTo(function()
        love.graphics.clear(0, 0, 0, 1)
        love.graphics.translate(48, 40)
        actor:draw()
    end)
    local file = assert(io.open(arguments[2], "wb"))
    file:write(canvas:newImageData():encode("png"):getString())
    file:close()
    love.event.quit()
end
