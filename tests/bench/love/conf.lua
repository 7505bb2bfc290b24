function love.conf(settings)
    settings.window = nil -- The script gives its size.
    settings.modules.audio = false
    settings.modules.joystick = false
end
