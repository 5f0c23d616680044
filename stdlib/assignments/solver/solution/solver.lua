local function item(value, left, operator, right)
  return { value = value, text = "(" .. left.text .. operator .. right.text .. ")" }
end

local function ways_to_join(a, b)
  local ways = {
    item(a.value + b.value, a, "+", b),
    item(a.value - b.value, a, "-", b),
    item(a.value * b.value, a, "*", b),
  }
  if not b.value:equals(0) then
    table.insert(ways, item(a.value / b.value, a, "/", b))
  end
  return ways
end

local function without(items, first, second)
  local rest = {}
  for position, other in ipairs(items) do
    if position ~= first and position ~= second then
      table.insert(rest, other)
    end
  end
  return rest
end

---@param items { value: Fraction, text: string }[]
---@param target integer
---@return string? answer
local function search(items, target)
  if #items == 1 and items[1].value:equals(target) then
    return items[1].text
  end
  for first = 1, #items do
    for second = 1, #items do
      if first ~= second then
        local rest = without(items, first, second)
        for _, joined in ipairs(ways_to_join(items[first], items[second])) do
          rest[#items - 1] = joined
          local answer = search(rest, target)
          if answer then
            return answer
          end
        end
      end
    end
  end
  return nil
end

strategy("solver", function(cards, target)
  local items = {}
  for position, card in ipairs(cards) do
    items[position] = { value = Fraction(card), text = tostring(card) }
  end
  return search(items, target)
end)
