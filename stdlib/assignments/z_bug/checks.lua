local ZBug = student.class("ZBug")

local function alone(length)
  local world = World({ rows = length + 2, cols = length + 3 })
  world:add(ZBug(length), 0, 0)
  return world
end

check("writes the top stroke", { points = 2, rounds = 4, hint = "Face east in init, not in act." }, function(length)
  compare.world(alone(length), length)
end)

check("writes the slanting stroke", {
  points = 2, rounds = 4,
  hint = "At the end of a stroke, set the new direction and start the count again. Do not move in that step.",
}, function(length)
  compare.world(alone(length), 2 * length + 1)
end)

check("finishes the Z and stops", {
  points = 2, rounds = 4,
  hint = "After the third stroke, act should change nothing at all.",
}, function(length)
  compare.world(alone(length), 4 * length + 6)
end)

check("waits when it is blocked", {
  points = 2,
  hint = "Count a move only when the bug has really moved.",
}, function()
  local blocked = alone(3)
  blocked:add(Rock(), 0, 2)
  compare.world(blocked, 8)

  local crossing = World({ rows = 5, cols = 5 })
  crossing:add(ZBug(3), 1, 0)
  crossing:add(Bug(), 1, 1):set_direction(Location.SOUTH)
  compare.world(crossing, 12)
end)
