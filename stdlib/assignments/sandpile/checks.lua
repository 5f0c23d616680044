local Sandpile = student.world("Sandpile")

local function pile(rows)
  local world = Sandpile({ rows = #rows, cols = #rows[1] })
  for row, numbers in ipairs(rows) do
    for col, grains in ipairs(numbers) do
      world:layer("sand"):set(row - 1, col - 1, grains)
    end
  end
  return world
end

local function scattered(rows, cols, most)
  local world = Sandpile({ rows = rows, cols = cols })
  world:layer("sand"):update(function()
    return math.random(0, most)
  end)
  return world
end

check("a cell topples at four grains", {
  points = 2,
  hint = "A cell with 4 or more loses 4. It also gets 1 from each cell beside it that has 4 or more.",
}, function()
  for _, grains in ipairs({ 4, 3, 6 }) do
    compare.world(pile({ { 0, 0, 0 }, { 0, grains, 0 }, { 0, 0, 0 } }))
  end
end)

check("a tall cell topples once in each step", {
  points = 1,
  hint = "Take away exactly 4, however many there are. The rest topple in later steps.",
}, function()
  compare.world(pile({ { 0, 0, 0 }, { 0, 13, 0 }, { 0, 0, 0 } }), 3)
end)

check("all cells topple at the same moment", {
  points = 2,
  hint = "If you change cells one by one, later cells see the new numbers. sand:update shows every cell the old ones.",
}, function()
  local empty = { 0, 0, 0, 0, 0 }
  compare.world(pile({ empty, { 0, 0, 3, 0, 0 }, { 0, 3, 4, 3, 0 }, { 0, 0, 3, 0, 0 }, empty }), 2)
  compare.world(pile({ empty, { 0, 4, 5, 4, 0 }, empty }), 1)
end)

check("grains fall off the edge", {
  points = 2, rounds = 4,
  hint = "Ask self:is_valid before you look at a cell. A cell at the edge still loses all 4 grains.",
}, function(round)
  compare.world(scattered(1 + round, 6 - round, 6), 4)
end)

check("counts the grains that are lost", {
  points = 1, rounds = 4,
  hint = "Add to self.lost in every step. One way: compare sand:sum() before and after the toppling.",
}, function(round)
  compare.world(scattered(round, 3, 9), 4, { fields = { "lost" } })
end)

check("space drops a grain in the middle", {
  points = 2, rounds = 3,
  hint = 'In on_key, ask `if key == "space" then` and add 1 to the middle cell. Round its row and column down.',
}, function(round)
  local world = Sandpile({ rows = 2 + round, cols = 8 - round })
  compare.world(world, 6, { keys = { "space", "a", { "space", "space" }, "up", "space" } })
end)

return { scattered = scattered }
