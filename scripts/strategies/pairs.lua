-- Take any two numbers and replace them with their sum, difference, product or quotient.
-- That leaves the same puzzle with one number fewer, so the function can call itself.
-- Brackets need no thought: they are just the order in which the pairs were chosen.

local LETTERS = { "A", "B", "C", "D", "E", "F" }

-- Returns a recipe such as "(A+B)*C", where A is numbers[1], B is numbers[2] and so on.
local function search(numbers, count, goal)
  if count == 1 then
    return numbers[1] == goal and "A"
  end

  -- Puts a result in place i and solves the smaller puzzle. Its recipe is then told in our letters.
  local function try(result, i, j, pattern)
    numbers[i] = result
    local recipe = search(numbers, count - 1, goal)
    if recipe then
      local step = string.gsub(pattern, "[ab]", { a = LETTERS[i], b = LETTERS[j] })
      return (string.gsub(recipe, "%u", { [LETTERS[i]] = step, [LETTERS[j]] = LETTERS[count] }))
    end
  end

  for i = 1, count - 1 do
    for j = i + 1, count do
      local a, b = numbers[i], numbers[j]
      numbers[j] = numbers[count] -- the last number fills the gap that b leaves
      local recipe = try(a + b, i, j, "(a+b)")
        or try(a * b, i, j, "(a*b)")
        or try(a - b, i, j, "(a-b)")
        or try(b - a, i, j, "(b-a)")
        or (not b:equals(0) and try(a / b, i, j, "(a/b)"))
        or (not a:equals(0) and try(b / a, i, j, "(b/a)"))
      if recipe then
        return recipe
      end
      numbers[i], numbers[j] = a, b -- no luck: put them back
    end
  end
end

strategy("pairs", function(cards, target)
  local numbers, card_of = {}, {}
  for i, card in ipairs(cards) do
    numbers[i] = Fraction(card)
    card_of[LETTERS[i]] = card
  end
  local recipe = search(numbers, #cards, Fraction(target))
  if recipe then
    return (string.gsub(recipe, "%u", card_of))
  end
end)
