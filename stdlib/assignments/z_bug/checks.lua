local ZBug = student.class("ZBug")

-- Only one check looks at the flowers that are dropped, so a slip there costs no other.
local NO_TRAIL = { trail = false }

local function alone(length)
  local world = World({ rows = length + 2, cols = length + 3 })
  world:add(ZBug(length), 0, 0)
  return world
end

check("writes the top stroke", { points = 1, rounds = 4, hint = "Face east in init, not in act." }, function(length)
  compare.world(alone(length), length, NO_TRAIL)
end)

check("writes the slanting stroke", {
  points = 2, rounds = 4,
  hint = "At the end of a stroke, set the new direction and start the count again. Do not move in that step.",
}, function(length)
  compare.world(alone(length), 2 * length + 1, NO_TRAIL)
end)

check("finishes the Z and stops", {
  points = 2, rounds = 4,
  hint = "After the third stroke, act should change nothing at all.",
}, function(length)
  compare.world(alone(length), 4 * length + 6, NO_TRAIL)
end)

check("waits when it is blocked", {
  points = 2,
  hint = "Count a move only when the bug has really moved.",
}, function()
  local blocked = alone(3)
  blocked:add(Rock(), 0, 2)
  compare.world(blocked, 8, NO_TRAIL)

  local crossing = World({ rows = 5, cols = 5 })
  crossing:add(ZBug(3), 1, 0)
  crossing:add(Bug(), 1, 1):set_direction(Location.SOUTH)
  compare.world(crossing, 12, NO_TRAIL)
end)

check("leaves a trail of flowers", {
  points = 1,
  hint = "self:move() drops a flower, and self:move_to(place) does not.",
}, function()
  expect.world(alone(3), 12, {}, function(last, path)
    expect.that(#last:actors(Flower) > 0, "It has left no flower.")
    for _, place in ipairs(path) do
      expect.that(last:get(place), "It has left no flower at " .. place .. ".")
    end
  end)
end)
