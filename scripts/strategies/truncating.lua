-- A mistake on purpose. In Java or C, dividing whole numbers throws the remainder away, and this
-- solver does the same. It believes that 7*7/(1+1) is 24, and it cannot see 8/(3-8/3).
-- Run `terrarium 24 race truncating` to count the damage.

local function apply(a, operator, b)
  if operator == "+" then
    return a + b
  elseif operator == "-" then
    return a - b
  elseif operator == "*" then
    return a * b
  elseif b ~= 0 then
    local whole_part = math.modf(a / b) -- the mistake: 49/2 becomes 24
    return whole_part
  end
end

local ALL, UNEVEN, NONE = { "+", "-", "*", "/" }, { "-", "/" }, {}

-- b+a and b*a are nothing new, so the second time round a pair only subtracts and divides.
local function operators_for(i, j)
  if i < j then
    return ALL
  elseif i > j then
    return UNEVEN
  end
  return NONE
end

-- Joins two of the first `count` numbers into one, again and again. When that ends at the target,
-- it returns the steps that it took.
local function search(numbers, count, target)
  if count == 1 then
    return numbers[1] == target and {}
  end
  for i = 1, count do
    for j = 1, count do
      local a, b = numbers[i], numbers[j]
      local operators = operators_for(i, j)
      for k = 1, #operators do
        local operator = operators[k]
        local result = apply(a, operator, b)
        if result then
          numbers[i] = result
          numbers[j] = numbers[count]
          local steps = search(numbers, count - 1, target)
          numbers[i], numbers[j] = a, b
          if steps then
            table.insert(steps, 1, { i, operator, j })
            return steps
          end
        end
      end
    end
  end
end

strategy("truncating", function(cards, target)
  local steps = search(cards, #cards, target)
  if not steps then
    return nil
  end
  -- Take the same steps again, this time with text.
  local texts = {}
  for i, card in ipairs(cards) do
    texts[i] = tostring(card)
  end
  for _, step in ipairs(steps) do
    local i, operator, j = unpack(step)
    texts[i] = "(" .. texts[i] .. operator .. texts[j] .. ")"
    texts[j] = texts[#texts]
    table.remove(texts)
  end
  return texts[1]
end)
