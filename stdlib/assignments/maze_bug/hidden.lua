local help = require("checks")
local MazeBug = help.MazeBug

check("solves large mazes", { points = 3, rounds = 6 }, function(round)
  help.walk(help.maze(6, 7, 3 * (round - 1)), help.arrives)

  local field = World({ rows = 6, cols = 7 })
  field:add(Rock("red"), math.random(2, 3), math.random(2, 4))
  field:add(MazeBug(), 5, math.random(0, 6))
  help.walk(field, help.arrives)
end)
