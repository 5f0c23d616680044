-- Take any two numbers and replace them with their sum, difference, product or quotient.
-- That leaves the same puzzle with one number fewer, so the function can call itself.
-- Brackets need no thought: they are just the order in which the pairs were chosen.

-- Lists what two values can make, each with a pattern for writing it down.
local function combinations(a, b)
  local results = {
    { value = a + b, pattern = "(A+B)" },
    { value = a * b, pattern = "(A*B)" },
    { value = a - b, pattern = "(A-B)" },
    { value = b - a, pattern = "(B-A)" },
  }
  if not b:equals(0) then
    table.insert(results, { value = a / b, pattern = "(A/B)" })
  end
  if not a:equals(0) then
    table.insert(results, { value = b / a, pattern = "(B/A)" })
  end
  return results
end

-- A number is a card, or a combination that remembers the two numbers that it came from.
local function write(number)
  if number.pattern == nil then
    return tostring(number.value)
  end
  local text = string.gsub(number.pattern, "[AB]", { A = write(number.a), B = write(number.b) })
  return text
end

local function search(numbers, target)
  if #numbers == 1 then
    if numbers[1].value:equals(target) then
      return write(numbers[1])
    end
    return nil
  end
  for i = 1, #numbers - 1 do
    for j = i + 1, #numbers do
      local rest = { unpack(numbers) }
      local b = table.remove(rest, j)
      local a = rest[i]
      for _, result in ipairs(combinations(a.value, b.value)) do
        result.a, result.b = a, b
        rest[i] = result
        local answer = search(rest, target)
        if answer then
          return answer
        end
      end
    end
  end
end

strategy("pairs", function(cards, target)
  local numbers = {}
  for i, card in ipairs(cards) do
    numbers[i] = { value = Fraction(card) }
  end
  return search(numbers, target)
end)
