local SpiralBug = student.class("SpiralBug")

local function alone(side)
  local world = World({ rows = 11, cols = 11 })
  world:add(SpiralBug(side), 6, 4)
  return world
end

check("walks the first side and turns", {
  points = 2, rounds = 3,
  hint = "Up to the first corner it is just like a BoxBug.",
}, function(side)
  compare.world(alone(side), side + 1)
end)

check("makes the second side longer", {
  points = 2, rounds = 3,
  hint = "Add 1 to the length of the side when you turn a corner.",
}, function(side)
  compare.world(alone(side), 2 * side + 3)
end)

check("keeps growing", {
  points = 2, rounds = 3,
  hint = "Every corner adds 1, and starts the count of moves again.",
}, function(round)
  local world = World({ unbounded = true })
  world:add(SpiralBug(round - 1), 0, 0)
  compare.world(world, 40)
end)

check("grows at a forced corner too", {
  points = 2, rounds = 3,
  hint = "Treat a blocked way just like the end of a side.",
}, function(round)
  local world = alone(3)
  world:add(Rock(), 6 - round, 4)
  compare.world(world, 16)
end)
