local SpiralBug = student.class("SpiralBug")

-- Only one check looks at the flowers that are dropped, so a slip there costs no other.
local NO_TRAIL = { trail = false }

local function alone(side)
  local world = World({ rows = 11, cols = 11 })
  world:add(SpiralBug(side), 6, 4)
  return world
end

check("walks the first side and turns", {
  points = 1, rounds = 3,
  hint = "Up to the first corner it is just like a BoxBug.",
}, function(side)
  compare.world(alone(side), side + 1, NO_TRAIL)
end)

check("makes the second side longer", {
  points = 2, rounds = 3,
  hint = "Add 1 to the length of the side when you turn a corner.",
}, function(side)
  compare.world(alone(side), 2 * side + 3, NO_TRAIL)
end)

check("keeps growing", {
  points = 2, rounds = 3,
  hint = "Every corner adds 1, and starts the count of moves again.",
}, function(round)
  local world = World({ unbounded = true })
  world:add(SpiralBug(round - 1), 0, 0)
  compare.world(world, 40, NO_TRAIL)
end)

check("grows at a forced corner too", {
  points = 2, rounds = 3,
  hint = "Treat a blocked way just like the end of a side.",
}, function(round)
  local world = alone(3)
  world:add(Rock(), 6 - round, 4)
  compare.world(world, 16, NO_TRAIL)
end)

check("leaves a trail of flowers", {
  points = 1,
  hint = "self:move() drops a flower, and self:move_to(place) does not.",
}, function()
  expect.world(alone(2), 12, {}, function(last, path)
    expect.that(#last:actors(Flower) > 0, "It has left no flower.")
    for _, place in ipairs(path) do
      expect.that(last:get(place), "It has left no flower at " .. place .. ".")
    end
  end)
end)
