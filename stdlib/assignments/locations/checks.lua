local function somewhere(size)
  return Location(math.random(0, size - 1), math.random(0, size - 1))
end

local function garden(size, rocks, flowers)
  local world = World({ rows = size, cols = size })
  for _ = 1, rocks do
    world:add(Rock())
  end
  for _ = 1, flowers do
    world:add(Flower())
  end
  return world
end

check("distance", {
  points = 2, rounds = 20,
  hint = "One diagonal move closes a row and a column together, so only the larger gap counts. Try math.abs.",
}, function(round)
  compare.call("distance", somewhere(2 + round), somewhere(2 + round))
end)

check("ahead", {
  points = 2, rounds = 24,
  hint = "place:adjacent(direction) returns a new place and leaves the old one as it is. Use it in a loop.",
}, function(round)
  compare.call("ahead", somewhere(9), 45 * (round % 8), round % 5)
end)

check("edge_cells", {
  points = 2,
  hint = "The last row is world:rows() - 1. A corner is on two edges, but belongs in the list only once.",
}, function()
  for _, size in ipairs({ { 3, 3 }, { 3, 4 }, { 5, 2 }, { 1, 3 }, { 4, 1 } }) do
    compare.any_order("edge_cells", World({ rows = size[1], cols = size[2] }))
  end
end)

check("free_run", {
  points = 2, rounds = 24,
  hint = "Walk from cell to cell while the cell is valid and empty. A flower is an actor too.",
}, function(round)
  compare.call("free_run", garden(5, 2, 2), somewhere(5), 45 * (round % 8))
end)

check("nearest_flower", {
  points = 2, rounds = 20,
  hint = "Remember the best so far, and replace it only with one that is strictly nearer. Return a location.",
}, function(round)
  compare.call("nearest_flower", garden(5, 2, round % 5), somewhere(5))
end)

return { somewhere = somewhere, garden = garden }
