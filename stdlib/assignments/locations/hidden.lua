local help = require("checks")

check("large and crowded grids", { points = 2, rounds = 20 }, function(round)
  local world = help.garden(12, 15, 10)
  compare.call("free_run", world, help.somewhere(12), 45 * (round % 8))
  compare.call("nearest_flower", world, help.somewhere(12))
end)
