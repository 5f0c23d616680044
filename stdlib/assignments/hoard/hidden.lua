local help = require("checks")

check("works in any maze", { points = 2, rounds = 15 }, function()
  local map = help.maze(math.random(8, 14), math.random(5, 8))
  local ends = map:dead_ends()
  map:set(table.remove(ends, math.random(#ends)), "potion")
  map:set_avatar(ends[math.random(#ends)])
  help.try(map, unpack(help.rules))
end)
