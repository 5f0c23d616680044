local CrabCritter = student.class("CrabCritter")

-- Each round faces the crab another way. around says which class stands at which turn from there.
local function beach(round, around)
  local direction = 45 * (round - 1)
  local world = World({ rows = 3, cols = 3 })
  world:add(CrabCritter(), 1, 1):set_direction(direction)
  for turn, class in pairs(around) do
    world:add(class(), Location(1, 1):adjacent(direction + turn))
  end
  return world
end

check("walks sideways", {
  points = 2, rounds = 4,
  hint = "get_move_locations returns the left and right cells that are empty, and make_move goes to one.",
}, function(round)
  compare.chances(beach(round, {}))
  compare.chances(beach(round, { [90] = Rock }))
  compare.chances(beach(round, { [-90] = Flower }))
end)

check("eats what is in front", {
  points = 2, rounds = 4,
  hint = "get_actors returns the actors ahead, half left and half right. Skip the empty cells.",
}, function(round)
  compare.chances(beach(round, { [0] = Flower, [45] = Flower, [-45] = Actor }))
end)

check("eats nothing else", {
  points = 1, rounds = 4,
  hint = "Leave process_actors as it is: it already spares rocks and critters.",
}, function(round)
  compare.chances(beach(round, { [0] = Rock, [45] = Flower, [90] = Flower, [135] = Flower, [180] = Flower }))
  compare.chances(beach(round, { [0] = Critter, [45] = Rock, [-45] = Rock }))
end)

check("turns either way when it is stuck", {
  points = 2, rounds = 4,
  hint = "A stuck crab is given its own place: place == self:location(). Toss a coin then.",
}, function(round)
  compare.chances(beach(round, { [90] = Rock, [-90] = Rock }))
end)

check("copes with the edge", { points = 1, rounds = 4, hint = "Ask is_valid before you get." }, function(round)
  local world = World({ rows = 2, cols = 2 })
  world:add(CrabCritter(), 0, 0):set_direction(90 * round)
  compare.chances(world)
end)
