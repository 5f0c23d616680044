local DancingBug = student.class("DancingBug")

local function dancer(dance)
  local world = World({ rows = 9, cols = 9 })
  world:add(DancingBug(dance), 4, 4)
  return world
end

check("turns and then moves", {
  points = 2, rounds = 4,
  hint = "Call self:turn() in a for loop, and then Bug.act(self).",
}, function(turns)
  compare.world(dancer({ turns }), 1)
end)

check("follows the list", {
  points = 2, rounds = 6,
  hint = "Keep your position in the list in a field. In Lua the first position is 1.",
}, function()
  compare.world(dancer({ math.random(0, 2), math.random(3, 5), math.random(0, 9) }), 3)
end)

check("starts the dance again", {
  points = 2, rounds = 6,
  hint = "After position #dance comes position 1.",
}, function(round)
  local dance = {}
  for position = 1, 1 + round % 3 do
    dance[position] = math.random(1, 4)
  end
  compare.world(dancer(dance), 7)
end)

check("acts like a Bug when it is blocked", { points = 1, hint = "Bug.act(self) knows what to do." }, function()
  local world = dancer({ 2 })
  world:add(Rock(), 4, 5)
  compare.world(world, 1)
end)

check("copes with an empty list", { points = 1, hint = "dance[1] is nil when #dance is 0." }, function()
  compare.world(dancer({}), 6)
end)
