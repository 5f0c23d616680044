local BoxBug = student.class("BoxBug")

-- Only one check looks at the flowers that are dropped, so a slip there costs no other.
local NO_TRAIL = { trail = false }

local function alone(side)
  local world = World({ rows = 7, cols = 7 })
  world:add(BoxBug(side), 5, 1)
  return world
end

check("walks one side", { points = 1, rounds = 4, hint = "Call self:move() once in each act." }, function(side)
  compare.world(alone(side), side, NO_TRAIL)
end)

check("turns a corner", {
  points = 2, rounds = 4,
  hint = "Count the moves in a field. A corner takes a step of its own, and one self:turn() is only half of it.",
}, function(side)
  compare.world(alone(side), side + 1, NO_TRAIL)
end)

check("goes round and round", {
  points = 2, rounds = 5,
  hint = "Set the count back to 0 at each corner.",
}, function(round)
  local side = round % 5
  compare.world(alone(side), 6 * (side + 1), NO_TRAIL)
end)

check("turns early when it is blocked", {
  points = 2, rounds = 4,
  hint = "Ask self:can_move() before you move. An early corner starts the count again too.",
}, function(round)
  local world = alone(4)
  world:add(Rock(), 5 - round, 1)
  compare.world(world, 16, NO_TRAIL)
end)

check("two bugs each keep their own count", {
  points = 1,
  hint = "A variable at the top of the file is shared by all bugs. A field such as self.moves is one bug's own.",
}, function()
  local world = World({ rows = 5, cols = 8 })
  world:add(BoxBug(2), 3, 0)
  world:add(BoxBug(3), 4, 4)
  compare.world(world, 12, NO_TRAIL)
end)

check("leaves a trail of flowers", {
  points = 1,
  hint = "self:move() drops a flower, and self:move_to(place) does not.",
}, function()
  expect.world(alone(3), 10, {}, function(last, path)
    expect.that(#last:actors(Flower) > 0, "It has left no flower.")
    for _, place in ipairs(path) do
      expect.that(last:get(place), "It has left no flower at " .. place .. ".")
    end
  end)
end)
