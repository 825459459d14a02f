-- What the example leaves untried in pantin.lua.
local pantin = require("pantin")

function love.errorhandler(message)
    io.stderr:write(debug.traceback(message), "\n")
    os.exit(1)
end

function love.load(arguments)
    local hero, heard = pantin.load(arguments[1]), {}
    local actor = hero:newActor(function(name) heard[#heard + 1] = name end)
    assert(#heard == 0)
    actor:update(0)
    assert(heard[1] == "first" and #heard == 1)

    for _, seconds in ipairs({ math.huge, 1e300, 1e12 }) do assert(not pcall(actor.update, actor, seconds)) end
    actor:update(0 / 0)
    assert(actor:frame() == 0)

    -- Often enough for LuaJIT to compile the loop; a pass takes half a second.
    for _ = 1, 2000 do actor:update(0.01) end
    actor:update(200)
    assert(#heard == 1 + 2 * 440, #heard)

    actor:setPosition(0, 0, 4)
    actor:setFloor(0)
    actor:update(0.1)
    assert(actor:action() == "flicker" and select(3, actor:position()) == 0)
    actor:setFloor(nil)

    actor:setItem("regalia", false)
    assert(not actor:tintItem("regalia", 0x102030) and not pcall(actor.setItem, actor, "wings"))
    actor:setItem("regalia")
    assert(actor:tintItem("regalia", 0x102030))
    actor:play("walk")
    actor:draw()
    assert(hero.quads[0].blue == 0x30 and hero.quads[1].blue == 0x30)

    local sparked
    actor = hero:newActor(function(name, _, _, _, custom) sparked = name == "spark" and custom end)
    actor:play("flicker")
    actor:update(0.1)
    for _, custom in ipairs({ sparked, actor:boxes()[1].custom }) do
        assert(custom.shake == 2.5 and custom.element == "feu\né" and custom.heavy == false)
        assert(custom.push == '[3, {"up": null}]', custom.push)
    end
    print("done")
    love.event.quit()
end
