local Bulldozer = student.class("Bulldozer")

-- Only one check looks at the flowers that are dropped, so a slip there costs no other.
local NO_TRAIL = { trail = false }

local COLORS = { "gray", "brown", "blue", "green", "orange" }

-- A Bulldozer faces east, with a row of rocks ahead, then last if there is one, then spare cells.
local function lane(rocks, last, spare)
  local world = World({ rows = 2, cols = 1 + rocks + spare })
  world:add(Bulldozer(), 1, 0):set_direction(Location.EAST)
  for col = 1, rocks do
    world:add(Rock(COLORS[col]), 1, col)
  end
  if last then
    world:add(last, 1, rocks + 1)
  end
  return world
end

check("drives ahead, and leaves nothing behind", {
  points = 1, rounds = 8,
  hint = "With no rock ahead, it simply moves. It drops no flowers.",
}, function(round)
  local world = World({ rows = 5, cols = 5 })
  world:add(Bulldozer(), 2, 2):set_direction(45 * round)
  compare.world(world, 2)
  expect.world(lane(round % 3, nil, 2), 2, {}, function(last)
    expect.that(#last:actors(Flower) == 0, "It has dropped a flower.")
  end)
end)

check("pushes one rock", { points = 2, hint = "Move the rock first, or you will land on it." }, function()
  compare.world(lane(1, nil, 2), 2, NO_TRAIL)
end)

check("pushes a row of rocks", {
  points = 2, rounds = 4,
  hint = "Collect the rocks in a list with a while loop. Then move them, the farthest first.",
}, function(round)
  compare.world(lane(round + 1, nil, 2), 2, NO_TRAIL)
end)

check("keeps the rocks in order", {
  points = 1, rounds = 3,
  hint = "Carrying the nearest rock to the far end looks right only while all rocks are the same colour.",
}, function(round)
  compare.world(lane(round + 1, nil, 2), 2, { colors = true, trail = false })
end)

check("crushes flowers", { points = 1, rounds = 3, hint = "A flower's cell counts as free." }, function(round)
  compare.world(lane(round - 1, Flower(), 2), 2, NO_TRAIL)
end)

check("turns left when it is stuck", {
  points = 2, rounds = 4,
  hint = "Find the end of the row before you move anything. The edge or any other actor stops the whole row.",
}, function(round)
  compare.world(lane(round - 1, nil, 0), 1, NO_TRAIL)
  compare.world(lane(round - 1, Actor(), 2), 1, NO_TRAIL)
end)
