-- The answer is judged here, in exact fractions, and not by anything that the student's code says.
local function try(cards, target)
  local answer = student.solve("solver", cards, target)
  local known = twentyfour.solve(cards, target)
  if answer == nil then
    expect.that(known == nil, "But there is an answer, such as " .. tostring(known) .. ".")
  else
    expect.that(known ~= nil, "But these cards have no answer, so it should return nil.")
    local verdict, why = twentyfour.check(cards, answer, target)
    expect.that(verdict == "correct", why)
  end
end

local function try_each(hands)
  for _, cards in ipairs(hands) do
    try(cards, 24)
  end
end

local function any_hand()
  return { math.random(13), math.random(13), math.random(13), math.random(13) }
end

-- Each check also deals hands of its kind, so that a list of known answers earns nothing.
local function try_dealt(count, is_wanted)
  for _ = 1, count do
    local cards = any_hand()
    while not is_wanted(cards) do
      cards = any_hand()
    end
    try(cards, 24)
  end
end

local function adds_up(cards)
  return cards[1] + cards[2] + cards[3] + cards[4] == 24
end

local function is_easy(cards)
  return twentyfour.difficulty(cards) == "easy"
end

local function multiplies_two_pairs(cards)
  return (cards[1] + cards[3]) * (cards[2] - cards[4]) == 24
end

local function has_no_answer(cards)
  return twentyfour.solve(cards) == nil
end

check("hands that add up", { points = 1, hint = "Join two items, and call search on the shorter list." }, function()
  try_each({ { 6, 6, 6, 6 }, { 3, 5, 7, 9 }, { 1, 2, 8, 13 } })
  try_dealt(3, adds_up)
end)

check("easy hands", { points = 1, hint = "Try all four operators, but never divide by zero." }, function()
  try_each({ { 1, 2, 3, 4 }, { 2, 4, 8, 10 }, { 1, 1, 4, 6 } })
  try_dealt(3, is_easy)
end)

check("cards in another order", {
  points = 2,
  hint = "Try every pair, not only neighbours, and each pair both ways round.",
}, function()
  try_each({ { 4, 7, 8, 8 }, { 4, 4, 10, 10 }, { 1, 2, 7, 7 }, { 6, 9, 9, 10 } })
  try_dealt(3, is_easy)
end)

check("two pairs of brackets", {
  points = 1,
  hint = "Some answers look like (a + b) * (c + d). A joined item need not be used at once.",
}, function()
  try_each({ { 1, 1, 5, 5 }, { 5, 5, 7, 7 }, { 1, 1, 11, 11 } })
  try_dealt(3, multiplies_two_pairs)
end)

check("hands that need fractions", {
  points = 2,
  hint = "Keep every value as a Fraction, and compare with :equals.",
}, function()
  try_each({ { 1, 5, 5, 5 }, { 3, 3, 7, 7 }, { 3, 3, 8, 8 }, { 1, 3, 4, 6 }, { 1, 8, 12, 12 } })
  -- a * (b + c / d) makes a whole target, although c / d is not whole.
  local a = math.random(5, 13)
  local b, c = math.random(2, 13), math.random(a - 1)
  try({ c, a, b, a }, a * b + c)
end)

check("knows when there is no answer", {
  points = 1,
  hint = "Return nil when nothing works. On the way, take care never to divide by zero.",
}, function()
  try_each({ { 1, 1, 1, 1 }, { 1, 1, 7, 7 }, { 1, 1, 1, 8 }, { 13, 13, 13, 13 } })
  try_dealt(1, has_no_answer)
  try_dealt(1, is_easy)
end)

check("other targets", { points = 1, hint = "Use target, and not the number 24." }, function()
  try({ 1, 1, 5, 8 }, 10)
  try({ 2, 3, 7, 9 }, 41)
  local cards = any_hand()
  try(cards, cards[1] * cards[2] + cards[3] + cards[4])
end)

return { try = try, any_hand = any_hand }
