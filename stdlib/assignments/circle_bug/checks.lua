local CircleBug = student.class("CircleBug")

-- Only one check looks at the flowers that are dropped, so a slip there costs no other.
local NO_TRAIL = { trail = false }

local function alone(side)
  local world = World({ rows = 3 * side + 1, cols = 3 * side + 1 })
  world:add(CircleBug(side), 2 * side, 0)
  return world
end

check("walks one side", { points = 1, rounds = 3, hint = "Keep side in a field, so that act can use it." }, function(n)
  compare.world(alone(n), n, NO_TRAIL)
end)

check("turns a corner", {
  points = 1, rounds = 3,
  hint = "A corner is one self:turn(), and it takes a step of its own.",
}, function(side)
  compare.world(alone(side), side + 1, NO_TRAIL)
end)

check("closes the circle", { points = 2, rounds = 3, hint = "Start the count again at each corner." }, function(side)
  compare.world(alone(side), 9 * (side + 1), NO_TRAIL)
end)

check("turns early when it is blocked", {
  points = 2, rounds = 3,
  hint = "Ask self:can_move() before you move. An early corner starts the count again too.",
}, function(round)
  local world = alone(3)
  world:add(Rock(), 6 - round, 0)
  compare.world(world, 20, NO_TRAIL)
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
