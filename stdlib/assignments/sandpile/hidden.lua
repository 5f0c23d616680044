local help = require("checks")

check("avalanches on a full table", { points = 2, rounds = 2 }, function(round)
  local keys = { [2] = "space", [5] = "enter", [9] = "space", [10] = "space" }
  compare.world(help.scattered(6 + round, 11 - round, 5), 12, { fields = { "lost" }, keys = keys })
end)
