local try = require("checks").try

check("hands dealt at random", { points = 3, rounds = 15 }, function(round)
  local cards = { math.random(13), math.random(13), math.random(13), math.random(13) }
  try(cards, round % 3 == 0 and math.random(1, 40) or 24)
end)
