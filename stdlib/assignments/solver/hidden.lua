local help = require("checks")

check("hands dealt at random", { points = 3, rounds = 15 }, function(round)
  help.try(help.any_hand(), round % 3 == 0 and math.random(1, 40) or 24)
end)
