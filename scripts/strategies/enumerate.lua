-- Try everything: each order of the four cards, each choice of three operators, and each of the
-- five ways to place brackets. That is at most 24 * 64 * 5 = 7,680 expressions.
-- It never misses, but it repeats a lot of work, and it only knows hands of four cards.

local OPERATORS = { "+", "-", "*", "/" }

-- Works out one step exactly. nil stands for "impossible", and spreads to every later step.
local function apply(a, operator, b)
  if a == nil or b == nil then
    return nil
  elseif operator == "+" then
    return a + b
  elseif operator == "-" then
    return a - b
  elseif operator == "*" then
    return a * b
  elseif not b:equals(0) then
    return a / b
  end
end

-- Tries the five ways to place brackets in: a x b y c z d
local function try_brackets(a, x, b, y, c, z, d, goal)
  local ab, bc, cd = apply(a, x, b), apply(b, y, c), apply(c, z, d)
  if apply(apply(ab, y, c), z, d) == goal then
    return "((%s%s%s)%s%s)%s%s"
  elseif apply(apply(a, x, bc), z, d) == goal then
    return "(%s%s(%s%s%s))%s%s"
  elseif apply(ab, y, cd) == goal then
    return "(%s%s%s)%s(%s%s%s)"
  elseif apply(a, x, apply(bc, z, d)) == goal then
    return "%s%s((%s%s%s)%s%s)"
  elseif apply(a, x, apply(b, y, cd)) == goal then
    return "%s%s(%s%s(%s%s%s))"
  end
end

local function try_operators(cards, goal)
  local a, b, c, d = Fraction(cards[1]), Fraction(cards[2]), Fraction(cards[3]), Fraction(cards[4])
  for _, x in ipairs(OPERATORS) do
    for _, y in ipairs(OPERATORS) do
      for _, z in ipairs(OPERATORS) do
        local shape = try_brackets(a, x, b, y, c, z, d, goal)
        if shape then
          return string.format(shape, cards[1], x, cards[2], y, cards[3], z, cards[4])
        end
      end
    end
  end
end

-- The cards before `place` stay put. Each of the others takes its turn at `place`.
local function try_orders(cards, place, goal)
  if place == #cards then
    return try_operators(cards, goal)
  end
  local tried = {}
  for i = place, #cards do
    if not tried[cards[i]] then -- an equal card would only give the same orders again
      tried[cards[i]] = true
      cards[place], cards[i] = cards[i], cards[place]
      local answer = try_orders(cards, place + 1, goal)
      cards[place], cards[i] = cards[i], cards[place]
      if answer then
        return answer
      end
    end
  end
end

strategy("enumerate", function(cards, target)
  if #cards == 4 then
    return try_orders(cards, 1, Fraction(target))
  end
end)
