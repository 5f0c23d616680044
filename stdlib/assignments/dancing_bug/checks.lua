local DancingBug = student.class("DancingBug")

-- Only one check looks at the flowers that are dropped, so a slip there costs no other.
local NO_TRAIL = { trail = false }

local function dancer(dance)
  local world = World({ rows = 9, cols = 9 })
  world:add(DancingBug(dance), 4, 4)
  return world
end

check("turns and then moves", {
  points = 1, rounds = 4,
  hint = "Call self:turn() in a for loop, and then Bug.act(self).",
}, function(turns)
  compare.world(dancer({ turns }), 1, NO_TRAIL)
end)

check("follows the list", {
  points = 2, rounds = 6,
  hint = "Keep your position in the list in a field. In Lua the first position is 1.",
}, function()
  compare.world(dancer({ math.random(0, 2), math.random(3, 5), math.random(0, 9) }), 3, NO_TRAIL)
end)

check("starts the dance again", {
  points = 2, rounds = 6,
  hint = "After position #dance comes position 1.",
}, function(round)
  local dance = {}
  for position = 1, 1 + round % 3 do
    dance[position] = math.random(1, 4)
  end
  compare.world(dancer(dance), 7, NO_TRAIL)
end)

check("acts like a Bug when it is blocked", { points = 1, hint = "Bug.act(self) knows what to do." }, function()
  local world = dancer({ 2 })
  world:add(Rock(), 4, 5)
  compare.world(world, 1, NO_TRAIL)
end)

check("copes with an empty list", { points = 1, hint = "dance[1] is nil when #dance is 0." }, function()
  compare.world(dancer({}), 6, NO_TRAIL)
end)

check("leaves a trail of flowers", {
  points = 1,
  hint = "self:move() drops a flower, and self:move_to(place) does not.",
}, function()
  expect.world(dancer({ 0, 1, 2 }), 5, {}, function(last, path)
    expect.that(#last:actors(Flower) > 0, "It has left no flower.")
    for _, place in ipairs(path) do
      expect.that(last:get(place), "It has left no flower at " .. place .. ".")
    end
  end)
end)
