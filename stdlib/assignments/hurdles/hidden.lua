local help = require("checks")

check("runs long tracks with every kind of hurdle", { points = 2, rounds = 2 }, function(round)
  help.race(help.track(3, 3 + 2 * round, 6 - 2 * round))
end)
