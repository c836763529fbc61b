-- Walks through endless levels with the arrow keys. Usage: love FOLDER [KIT [PRESET [SEED]]]

local bit = require("bit")
local ffi = require("ffi")
local mattock = require("mattock")

local ZOOM = 2
local LANTERN_RADIUS = 9
local LANTERN = { 0.82, 0.72, 0.56 }
local REMEMBERED = { 0.28, 0.3, 0.41 }
local STEPS = { left = { -1, 0 }, right = { 1, 0 }, up = { 0, -1 }, down = { 0, 1 } }

local kit, preset, seed
local level, player, side, sheet, quad
-- A pixel for each cell, by which the picture is multiplied: black until the cell has been seen.
local shades, shade

local function channelsOf(color)
    return bit.rshift(color, 16) / 255, bit.band(bit.rshift(color, 8), 255) / 255, bit.band(color, 255) / 255
end

-- Dims what was seen before, and lights what is in sight now.
local function lookAround()
    shades:mapPixel(function(_, _, red)
        return unpack(red > 0 and REMEMBERED or { 0, 0, 0 })
    end)
    local area = mattock.width(level) * mattock.height(level)
    local seen = ffi.new("mattock_point[?]", area)
    for index = 0, mattock.sight(level, player.x, player.y, 0, seen, area) - 1 do
        local x, y = seen[index].x, seen[index].y
        local reach = math.max(0, 1 - ((x - player.x) ^ 2 + (y - player.y) ^ 2) / LANTERN_RADIUS ^ 2)
        local light = { channelsOf(mattock.light(level, x, y)) }
        for channel = 1, 3 do
            light[channel] = math.max(REMEMBERED[channel], math.min(1, light[channel] + LANTERN[channel] * reach ^ 2))
        end
        shades:setPixel(x, y, unpack(light))
    end
    shade:replacePixels(shades)
    love.window.setTitle(("Mattock love example: depth %d at %d,%d"):format(mattock.depth(level), player.x, player.y))
end

local function enterLevel(depth)
    -- The seed decides the layout, so each depth has its own.
    level = mattock.generate(kit, { preset = preset, seed = seed .. "-" .. depth, depth = depth })
    player = ffi.new("mattock_point")
    assert(mattock.start(level, player) == 1, "the level has no start")

    local size = ffi.new("size_t[1]")
    local png = mattock.sheet_png(level, size)
    sheet = love.graphics.newImage(love.filesystem.newFileData(ffi.string(png, size[0]), "sheet.png"))
    sheet:setFilter("nearest")
    side = mattock.sprite_size(level)
    quad = love.graphics.newQuad(0, 0, side, side, sheet:getDimensions())

    shades = love.image.newImageData(mattock.width(level), mattock.height(level))
    shade = love.graphics.newImage(shades)
    lookAround()
end

function love.load(arguments)
    preset, seed = arguments[2] or "snap", arguments[3] or "7"
    if arguments[1] then
        kit = mattock.open(assert(io.open(arguments[1], "rb")):read("*a"))
    else
        kit = mattock.open((assert(love.filesystem.read("game.kit"))))
    end
    love.keyboard.setKeyRepeat(true)
    enterLevel(1)
end

function love.keypressed(key)
    if not STEPS[key] then
        return
    end
    local x, y = player.x + STEPS[key][1], player.y + STEPS[key][2]
    local flags = mattock.cell(level, x, y)
    if bit.band(flags, mattock.BLOCKED) == 0 then
        player.x, player.y = x, y
    elseif bit.band(flags, mattock.DOOR + mattock.SECRET) ~= 0 then
        mattock.set_door(level, x, y, 1)
    end

    local stairs = ffi.new("mattock_point")
    if mattock.exit(level, stairs) == 1 and stairs.x == player.x and stairs.y == player.y then
        enterLevel(mattock.depth(level) + 1)
    else
        lookAround()
    end
end

local function drawSprite(sprite, x, y, size)
    if sprite >= 0 then
        local columns = mattock.sheet_columns(level)
        quad:setViewport(sprite % columns * side, math.floor(sprite / columns) * side, side, side)
        love.graphics.draw(sheet, quad, x * side, y * side, 0, size)
    end
end

local function drawLayers(first, last, seconds)
    local reach = math.ceil(math.max(love.graphics.getDimensions()) / 2 / ZOOM / side)
    for layer = first, last do
        for y = player.y - reach, player.y + reach do
            for x = player.x - reach, player.x + reach do
                drawSprite(mattock.sprite(level, layer, x, y, seconds), x, y, 1)
            end
        end
    end
end

function love.draw()
    local seconds = love.timer.getTime()
    love.graphics.translate(love.graphics.getWidth() / 2, love.graphics.getHeight() / 2)
    love.graphics.scale(ZOOM)
    love.graphics.translate(-(player.x + 0.5) * side, -(player.y + 0.5) * side)
    love.graphics.setColor(channelsOf(mattock.background(level)))
    love.graphics.rectangle("fill", 0, 0, mattock.width(level) * side, mattock.height(level) * side)
    love.graphics.setColor(1, 1, 1)

    drawLayers(0, mattock.entity_layer(level) - 1, seconds)
    local entity = ffi.new("mattock_entity")
    for index = 0, mattock.entity_count(level) - 1 do
        mattock.entity_get(level, index, entity)
        local size = math.min(entity.width, entity.height)
        local x, y = entity.x + (entity.width - size) / 2, entity.y + (entity.height - size) / 2
        drawSprite(mattock.entity_sprite(level, index, seconds), x, y, size)
    end
    drawSprite(mattock.theme_sprite(level, "player", seconds), player.x, player.y, 1)
    drawLayers(mattock.entity_layer(level), mattock.layer_count(level) - 1, seconds)

    love.graphics.setBlendMode("multiply", "premultiplied")
    love.graphics.draw(shade, 0, 0, 0, side)
    love.graphics.setBlendMode("alpha")
end
