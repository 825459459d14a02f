-- luajit trace.lua FILE.pchar SCRIPT: runs a script through pantin.lua, and prints its trace.
local actor = require("pantin").load(arg[1]):newActor()

local function show(line)
    local members = {}
    for key, value in pairs(line) do members[#members + 1] = (type(value) == "string" and "%q: %q" or "%q: %.17g"):format(key, value) end
    print("{" .. table.concat(members, ", ") .. "}")
end

function actor.onAnyEvent(event)
    if event.kind == "named" then show({ t = event.time * 1000, event = event.name }) end
end

local commands = {
    steer = function(_, degrees) actor:steer(tonumber(degrees)) end,
    set = function(_, setting, value) actor:set(setting, tonumber(value) or ({ ["true"] = true, ["false"] = false })[value]) end,
    tween = function(_, property, to, ms, curve) actor:tween(property, tonumber(to), ms / 1000, curve) end,
    print = function()
        local line = { t = actor:time() * 1000, action = actor:action(), frame = actor:frame(), facing = actor:facing(), direction = actor:direction() }
        line.x, line.y, line.z = actor:position()
        for name in ("alpha scale rotation red green blue"):gmatch("%S+") do line[name] = actor:property(name) end
        show(line)
    end,
}
for line in io.lines(arg[2]) do
    local words = {}
    for word in line:match("^[^#]*"):gmatch("%S+") do words[#words + 1] = word end
    if words[2] then
        actor:update(words[1] / 1000 - actor:time())
        local command = commands[words[2]] or actor[words[2]]
        command(actor, unpack(words, 3))
    end
end
