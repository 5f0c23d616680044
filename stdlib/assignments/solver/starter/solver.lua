---@param items { value: Fraction, text: string }[]
---@param target integer
---@return string? answer
local function search(items, target)
  -- YOUR CODE HERE
end

strategy("solver", function(cards, target)
  local items = {}
  for position, card in ipairs(cards) do
    items[position] = { value = Fraction(card), text = tostring(card) }
  end
  return search(items, target)
end)
