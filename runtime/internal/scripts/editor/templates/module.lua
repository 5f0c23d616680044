-- Try it in the Lua line: require("my_name").double(21)
local module = {}

function module.double(number)
  return number * 2
end

return module
