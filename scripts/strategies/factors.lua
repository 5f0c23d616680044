-- Play as a person does. See a 3, think "3 times 8", and try to make 8 from the other cards.
-- If no card divides the goal, add or subtract one and think again.
-- It is quick, and it misses hands: it takes the cards one at a time, so it never sees
-- (1+3)*(2+4), and it never thinks of fractions. Can you teach it more?

local function without(cards, place)
  local rest = { unpack(cards) }
  table.remove(rest, place)
  return rest
end

-- Lists what to try with one card, best idea first: what the rest must make, and how to write it.
local function factor_ideas(card, goal)
  if card ~= 0 and goal % card == 0 then
    return { { goal / card, "(%s)*" .. card } }
  end
  return {}
end

local function other_ideas(card, goal)
  local ideas = {
    { goal - card, "%s+" .. card },
    { goal + card, "%s-" .. card },
  }
  if card ~= 0 then
    table.insert(ideas, { goal * card, "(%s)/" .. card })
  end
  return ideas
end

local function make(goal, cards)
  if #cards == 1 then
    if cards[1] == goal then
      return tostring(goal)
    end
    return nil
  end
  for _, think in ipairs({ factor_ideas, other_ideas }) do
    for place, card in ipairs(cards) do
      for _, idea in ipairs(think(card, goal)) do
        local rest = make(idea[1], without(cards, place))
        if rest then
          return string.format(idea[2], rest)
        end
      end
    end
  end
end

strategy("factors", function(cards, target)
  return make(target, cards)
end)
