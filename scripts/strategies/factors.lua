-- Play as a person does. See a 3, think "3 times 8", and try to make 8 from the other cards.
-- If no card divides the goal, add or subtract one and think again.
-- It is quick, and it misses hands: it takes the cards one at a time, so it never sees
-- (1+3)*(2+4), and it never divides. Can you teach it more?

local function without(cards, place)
  local rest = { unpack(cards) }
  table.remove(rest, place)
  return rest
end

local function make(goal, cards)
  if #cards == 1 then
    if cards[1] == goal then
      return tostring(goal)
    end
    return nil
  end

  -- First idea: a card that divides the goal.
  for place, card in ipairs(cards) do
    if card ~= 0 and goal % card == 0 then
      local rest = make(goal / card, without(cards, place))
      if rest then
        return "(" .. rest .. ")*" .. card
      end
    end
  end

  -- Second idea: get near the goal, and make up the difference with a card.
  for place, card in ipairs(cards) do
    local others = without(cards, place)
    local below = make(goal - card, others)
    if below then
      return below .. "+" .. card
    end
    local above = make(goal + card, others)
    if above then
      return above .. "-" .. card
    end
  end
end

strategy("factors", function(cards, target)
  return make(target, cards)
end)
