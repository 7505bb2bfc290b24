-- LÖVE as a peer: love FOLDER SCRIPT LAST_FRAME.png. See script.hpp for what a script holds.

local function loadImage(path)
    local file = assert(io.open(path, "rb"))
    local image = love.graphics.newImage(love.filesystem.newFileData(file:read("*a"), "picture.png"))
    file:close()
    image:setFilter("nearest", "nearest")
    return image
end

local function readScript(path)
    local file = assert(io.open(path))
    local function number() return file:read("*n") end
    local function color() return {number() / 255, number() / 255, number() / 255, number() / 255} end

    love.window.setMode(number(), number(), {vsync = 0, x = 0, y = 0, stencil = false})
    local clear, images, frames = color(), {}, {}
    for i = 0, number() - 1 do images[i] = loadImage(path:match("(.*/)") .. i .. ".png") end
    for f = 1, number() do
        frames[f] = {}
        for b = 1, number() do
            local image = images[number()]
            local u, v, du, dv = number(), number(), number(), number()
            local x, y, width, height = number(), number(), number(), number()
            local flipX, flipY = number(), number()
            frames[f][b] = {
                image = image,
                quad = love.graphics.newQuad(u, v, du, dv, image:getDimensions()),
                x = x + flipX * width,
                y = y + flipY * height,
                scaleX = width / du * (1 - 2 * flipX),
                scaleY = height / dv * (1 - 2 * flipY),
                tint = color(),
            }
        end
    end
    return clear, frames
end

function love.errorhandler(message) io.stderr:write(tostring(message), "\n") end

function love.run()
    local arguments = love.arg.parseGameArguments(arg)
    local clear, frames = readScript(arguments[1])
    local function draw(blits)
        love.graphics.clear(clear)
        for _, blit in ipairs(blits) do
            love.graphics.setColor(blit.tint)
            love.graphics.draw(blit.image, blit.quad, blit.x, blit.y, 0, blit.scaleX, blit.scaleY)
        end
        love.graphics.flushBatch()
    end

    love.graphics.origin()
    draw(frames[1])
    local times = {love.timer.getTime()}
    for _, blits in ipairs(frames) do
        draw(blits)
        love.graphics.present()
        love.event.pump()
        times[#times + 1] = love.timer.getTime()
    end
    for i = 2, #times do print((times[i] - times[i - 1]) * 1000) end

    draw(frames[#frames])
    love.graphics.captureScreenshot(function(picture)
        local file = assert(io.open(arguments[2], "wb"))
        file:write(picture:encode("png"):getString())
        file:close()
    end)
    love.graphics.present()
    return function() return 0 end
end
