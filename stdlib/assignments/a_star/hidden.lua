local help = require("checks")

check("the searcher solves larger puzzles", { points = 1, rounds = 2 }, function(round)
  help.field(14, 30 * round)
  help.solve_sliding(2 + round, 4, 16)
end)

check("the estimate suits any size", { points = 1, rounds = 3 }, function(round)
  help.guide(1 + round, 6 - round, 14, help.distances, 1.25)
end)
