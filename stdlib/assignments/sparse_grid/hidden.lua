local help = require("checks")

check("long runs of changes", { points = 2, rounds = 6 }, function()
  local lines = { 0, 1, 11, 111, math.random(1000, 999999) }
  local row, col = lines[math.random(#lines)], lines[math.random(#lines)]
  for _, last in ipairs({ { "occupied" }, { "get", row, col }, { "remove", row, col }, { "put", row, col, "ant" } }) do
    compare.call("last_result", help.after_changes(1000000, lines, lines, 60, last))
  end
end)
