local help = require("checks")

check("solves larger puzzles", { points = 2, rounds = 4 }, function(round)
  help.jugs(4 + round, 13, math.random(12), "once")

  -- It has no end, and several goals.
  local factor, step, goal = math.random(2, 3), math.random(3, 7), math.random(40, 90)
  help.solve({
    start = 1,
    moves = function(n) return { n + step, n * factor, n - 1 } end,
    solved = function(n) return n == goal or n == 2 * goal + 1 end,
  }, nil, "once")
end)
