-- Each N in a shape becomes a random number, and each ? one of the given operators.
local function try(shape, operators)
  local text = shape:gsub("[N?]", function(sign)
    if sign == "N" then
      return math.random(2, 13)
    end
    return operators[math.random(#operators)]
  end)
  compare.call("evaluate", text)
end

local FOUR = { "+", "-", "*", "/" }

check("one operator", {
  points = 2, rounds = 12,
  hint = "The number that you pop first is the one on the right.",
}, function(round)
  try("N ? N", { FOUR[1 + round % 4] })
end)

check("left to right", {
  points = 2, rounds = 10,
  hint = "Before you push an operator, reduce while the one on top binds as tightly, or more so.",
}, function()
  try("N - N ? N", { "+", "-" })
  try("N/N?N", { "*", "/" })
end)

check("times and divide come first", {
  points = 2, rounds = 15,
  hint = "Give each operator a strength in a table. One new operator may call for several reductions.",
}, function()
  try("N + N * N", FOUR)
  try("N - N ? N ? N ? N", FOUR)
end)

check("brackets", {
  points = 2, rounds = 15,
  hint = "Never reduce past an opening bracket. Giving it the lowest strength sees to that.",
}, function()
  try("N * (N ? N)", FOUR)
  try("((N ? N ? N) * (N - (N))) ? N", FOUR)
end)

check("powers", {
  points = 2, rounds = 6,
  hint = "A new ^ must not reduce the ^ that is waiting, since powers go from right to left.",
}, function()
  try("N ? N ^ 2 ? N", FOUR)
  try("N ^ 3 ^ 2")
  try("(N ^ 2) ^ 3")
end)

return { try = try }
