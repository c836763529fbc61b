-- libmattock through LuaJIT's FFI. It needs mattock.h and the library in the game's folder.
-- Every name of the header is here without its prefix: mattock.width(level), mattock.BLOCKED.

local ffi = require("ffi")

-- The FFI has no preprocessor, and the header needs none.
local header = assert(love.filesystem.read("mattock.h"))
ffi.cdef((header:gsub("#ifdef __cplusplus.-#endif", ""):gsub("\n#[^\n]*", "")))

-- No system loads a library from inside an archive, so a packed game has it beside itself.
local source = love.filesystem.getSource()
local isPacked = love.filesystem.isFused() or source:match("%.love$")
local folder = isPacked and love.filesystem.getSourceBaseDirectory() or source
local file = ({ Windows = "mattock.dll", OSX = "libmattock.dylib" })[ffi.os] or "libmattock.so"
local library = ffi.load(folder .. "/" .. file)

local mattock = setmetatable({}, {
    __index = function(known, name)
        known[name] = library[(name:match("^%u") and "MATTOCK_" or "mattock_") .. name]
        return known[name]
    end,
})

local reason = ffi.new("char*[1]")

-- Gives the handle, which the garbage collector will free, or raises the library's sentence.
local function owned(handle, free)
    if handle == nil then
        error(reason[0] ~= nil and ffi.string(ffi.gc(reason[0], mattock.free)) or "there is not enough memory", 0)
    end
    return ffi.gc(handle, free)
end

local function quoted(text)
    return '"' .. text:gsub('[%c"\\]', function(letter) return ("\\u%04x"):format(letter:byte()) end) .. '"'
end

local function toJson(value)
    if type(value) ~= "table" then
        return type(value) == "string" and quoted(value) or tostring(value)
    end
    local members = {}
    for name, member in pairs(value) do
        members[#members + 1] = quoted(name) .. ":" .. toJson(member)
    end
    return "{" .. table.concat(members, ",") .. "}"
end

-- These two stand in for the header's. Do not close or release what they give.
function mattock.open(bytes)
    return owned(library.mattock_open(bytes, #bytes, reason), mattock.close)
end

-- The request is a table, such as { preset = "snap", seed = "7", set = { locks = 2 } }.
function mattock.generate(kit, request)
    return owned(library.mattock_generate(kit, toJson(request), reason), mattock.release)
end

return mattock
