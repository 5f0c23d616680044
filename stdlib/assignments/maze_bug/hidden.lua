local help = require("checks")

check("solves large mazes", { points = 3, rounds = 6 }, function(round)
  help.walk(help.maze(6, 7, 3 * (round - 1)), help.arrives)
end)
