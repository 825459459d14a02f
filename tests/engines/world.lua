-- luajit world.lua LOPSIDED.pchar BODY.pchar: crowds, worlds and the rest of pantin.lua, with no LÖVE.
local pantin = require("pantin")
local hero, fighter = pantin.load(arg[1]), pantin.load(arg[2])

local function fails(pattern, ...)
    local fine, message = pcall(...)
    assert(not fine and message:find(pattern), message)
end

assert(table.concat(hero:names("action"), " ") == "idle walk flicker" and hero:names("part", 1)[2] == "crown")
assert(hero:inspect("frame", 1, 1).duration == 50 * 90 and hero:inspect("frame", 1, 9) == nil and hero:inspect("input", 0) == "flicker")
assert(pantin.cos(90) == 0 and pantin.curve("accelerate", 0.5) == 0.25 and pantin.random(3)() == pantin.random(3)())
local _, _, z, contacts = pantin.clipLevel({ floor = 2 }, 4, 4, { 0, 0, 9 }, { 0, 0, -9 })
assert(z == 2 and contacts.ground and not contacts.wall)

-- A crowd's events go to the actor that raised them.
local heard = {}
local crowd = hero:newCrowd(3, function(name, x, _, _, _, _, actor) heard[#heard + 1] = { name, x, actor } end)
crowd[3]:stick(-1, 0)
crowd:update(0.1)
assert(#heard == 1 and heard[1][1] == "footstep" and heard[1][2] == -8 and heard[1][3] == crowd[3])
local quads, count = crowd:quads({ 3 })
assert(count == 2 and quads[0].ux < 0 and select(2, crowd:quads()) == 6)
fails("no actor 4", crowd.quads, crowd, { 4 })

local actor = hero:newActor()
actor:setClip(function(self, _, to)
    if to[0] > 6 then to[0] = 6 self:collide("wall") end
end)
actor:play("walk")
actor:update(0.1)
assert(actor:position() == 6 and actor:action() == "flicker")
actor:setClip(function() error("thin ice") end)
fails("thin ice", actor.move, actor, 1, 0, 0)
actor:setClip(nil)
actor:setPart("hat", "crown")
actor:setTint("hat", 0x102030)
local copy = hero:newActor()
assert(next(copy:restore(actor:save())) == nil and copy:part("hat") == "crown" and copy:tint("hat") == 0x102030)
assert(fighter:checkSave(actor:save()).name and actor:rebind(fighter):belongs(fighter) and not actor:belongs(fighter))
fails("cut short", copy.restore, copy, actor:save():sub(1, 30))
fails("no action fly", actor.play, actor, "fly")

local attacker, victim = fighter:newActor(), fighter:newActor()
victim:setPosition(35, 0, 0)
attacker:press("attack")
attacker:update(0.04)
local hit = attacker:testHit(victim)
assert(hit.damage == 7 and attacker:markStruck(victim) and not attacker:markStruck(victim) and victim:action() == "idle")
victim:takeHit(hit)
attacker:dealHit(hit)
assert(victim:action() == "hurt" and attacker:stopLeft() == 0.05)
assert(attacker:testHit(nil, { left = 20, right = 30, bottom = 0, top = 40 }).name == "fist")

local asked, trouble
local world = pantin.newWorld({
    cellSize = 32,
    think = function(id, change)
        if trouble then error(trouble) end
        change({ kind = "damage", target = id, value = 1 })
    end,
    findPath = function() asked = true return {} end,
    clip = function(_, _, to)
        if to[0] < -20 then to[0] = -20 return "wall" end
    end,
})
local walker = world:add({ character = hero, position = { 0, 0, 0 }, tag = 7 })
local fuse = world:add({ position = { 500, 500, 0 }, health = 50, flags = { thinks = true, attackable = true } })
world:actor(walker):setOutfit("crown")
world:follow(walker, { { 60, 0 } })
assert(world:route(walker)[1][1] == 60 and #world:ids() == 2 and world:find(500, 490, 5)[1] == fuse)
world:update(0.5)
assert(world:time() == 0.5 and world:object(fuse).health == 20 and world:object(walker).tag == 7)
local snapshot = world:save()
world:follow(walker, { { -90, 0 } })
collectgarbage()
world:update(10)
assert(world:actor(walker):position() == -20)
world:restore(snapshot)
world:takeReports()
world:update(10)
local seen = {}
for _, report in ipairs(world:takeReports()) do seen[report.kind] = report end
assert(seen.arrived.object == walker and seen.died.object == fuse and seen.event.name == "footstep" and world:object(fuse).life == "dead")
assert(math.abs(world:object(walker).position[1] - 60) <= 8 and world:actor(walker):part("hat") == "crown")

world:define("rock", { radius = 10, flags = { solid = true, fixed = true } })
world:apply({ kind = "add", name = "rock", vector = { 100, 0, 0 } })
world:goTo(walker, 200, 0)
world:update(5)
assert(asked and #world:ids() == 3)
trouble = "no idea"
world:add({ flags = { thinks = true } })
fails("no idea", world.step, world)
local kept = world:actor(walker)
world:apply({ kind = "remove", target = walker })
fails("has gone", kept.frame, kept)
fails("out of range", pantin.newWorld, { capacity = 0 })
print("done")
