local help = require("checks")

check("hunts through large halls", { points = 2, rounds = 8 }, function()
  help.hall(22, 10, 35, 20)
  help.chase(math.random(6, 12))
end)
