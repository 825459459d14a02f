function love.conf(game)
    game.version = "11.4"
    game.window.title = "Pantin in LÖVE"
    game.modules.audio = false
    game.modules.sound = false
end
