local hall = require("checks").hall

check("hunts through large halls", { points = 2, rounds = 8 }, function()
  hall(22, 10, 35, 20)
end)
