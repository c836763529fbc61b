function love.conf(settings)
    settings.window.width = 960
    settings.window.height = 640
    settings.modules.audio = false
end
