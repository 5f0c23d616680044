local help = require("checks")

check("keeps the rules for many seeds", { points = 3, rounds = 40 }, function()
  local map = help.generate(math.random(40, 100), math.random(20, 50))
  for _, rule_is_kept in ipairs(help.rules) do
    rule_is_kept(map)
  end
end)
