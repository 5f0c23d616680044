-- Try everything: each order of the four cards, each choice of three operators, and each of the
-- five ways to place brackets. That is at most 24 * 64 * 5 = 7,680 expressions.
-- It never misses, but it repeats a lot of work, and it only knows hands of four cards.

local SIGNS = { "+", "-", "*", "/" }
local OPERATIONS = {
  function(a, b) return a + b end,
  function(a, b) return a - b end,
  function(a, b) return a * b end,
  function(a, b) return a / b end,
}

-- Tries the five ways to place brackets in: a x b y c z d
-- Lua's / rounds, so 8/(3-8/3) comes out a hair off 24, and == would miss it. We accept whatever
-- is very near. The other strategies show the exact way, with Fraction.
local function try_brackets(a, x, b, y, c, z, d, target)
  local ab, bc, cd = x(a, b), y(b, c), z(c, d)
  if math.abs(z(y(ab, c), d) - target) < 1e-9 then
    return "((%s%s%s)%s%s)%s%s"
  elseif math.abs(z(x(a, bc), d) - target) < 1e-9 then
    return "(%s%s(%s%s%s))%s%s"
  elseif math.abs(y(ab, cd) - target) < 1e-9 then
    return "(%s%s%s)%s(%s%s%s)"
  elseif math.abs(x(a, z(bc, d)) - target) < 1e-9 then
    return "%s%s((%s%s%s)%s%s)"
  elseif math.abs(x(a, y(b, cd)) - target) < 1e-9 then
    return "%s%s(%s%s(%s%s%s))"
  end
end

local function try_operators(cards, target)
  local a, b, c, d = unpack(cards)
  for x = 1, 4 do
    for y = 1, 4 do
      for z = 1, 4 do
        local shape = try_brackets(a, OPERATIONS[x], b, OPERATIONS[y], c, OPERATIONS[z], d, target)
        if shape then
          return string.format(shape, a, SIGNS[x], b, SIGNS[y], c, SIGNS[z], d)
        end
      end
    end
  end
end

-- The cards before `place` stay put. Each of the others takes its turn at `place`.
local function try_orders(cards, place, target)
  if place == #cards then
    return try_operators(cards, target)
  end
  local tried = {}
  for i = place, #cards do
    if not tried[cards[i]] then -- an equal card would only give the same orders again
      tried[cards[i]] = true
      cards[place], cards[i] = cards[i], cards[place]
      local answer = try_orders(cards, place + 1, target)
      cards[place], cards[i] = cards[i], cards[place]
      if answer then
        return answer
      end
    end
  end
end

strategy("enumerate", function(cards, target)
  if #cards == 4 then
    return try_orders(cards, 1, target)
  end
end)
