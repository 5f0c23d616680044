-- Try it in the Lua line:
--   twentyfour.solve({ 6, 6, 6, 6 }, 24, "my_name")
-- It returns an expression that makes the target from all the cards,
-- or nil to give up.
strategy("my_name", function(cards, target)
  for _, sign in ipairs({ "+", "*" }) do
    local expression = table.concat(cards, sign)
    if twentyfour.check(cards, expression, target) == "correct" then
      return expression
    end
  end
  return nil
end)
