local try = require("checks").try

local function shape(depth)
  if depth == 0 then
    return "N"
  end
  local shapes = { "S ? S", "(S ? S)", "S/N", "( S ) ? N^2", "S?N?S" }
  return (shapes[math.random(#shapes)]:gsub("S", function()
    return shape(depth - 1)
  end))
end

check("long expressions", { points = 2, rounds = 30 }, function()
  try(shape(3), { "+", "-", "*" })
end)
