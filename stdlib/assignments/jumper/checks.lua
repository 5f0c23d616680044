local Jumper = student.class("Jumper")

-- Only one check looks at the flowers that are dropped, so a slip there costs no other.
local NO_TRAIL = { trail = false }

-- Each round faces the Jumper another way. It stands in the middle, with near and far ahead of it.
local function facing(round, size, near, far)
  local direction = 45 * (round - 1)
  local middle = Location(math.floor(size / 2), math.floor(size / 2))
  local world = World({ rows = size, cols = size })
  world:add(Jumper(), middle):set_direction(direction)
  if near then
    world:add(near, middle:adjacent(direction))
  end
  if far then
    world:add(far, middle:adjacent(direction):adjacent(direction))
  end
  return world
end

check("jumps two cells", {
  points = 2, rounds = 8,
  hint = "Use adjacent twice to find the cell two ahead, and move_to to go there.",
}, function(round)
  compare.world(facing(round, 5), 1, NO_TRAIL)
end)

check("jumps over anything", {
  points = 2, rounds = 8,
  hint = "For a jump, only the cell that you land on matters.",
}, function(round)
  compare.world(facing(round, 5, Rock()), 1, NO_TRAIL)
  compare.world(facing(round, 5, Flower()), 1, NO_TRAIL)
  compare.world(facing(round, 5, Actor()), 1, NO_TRAIL)
end)

check("moves one cell when a rock is two ahead", {
  points = 2, rounds = 8,
  hint = "Look at the cell with world:get before you land on it. If you cannot jump, try the nearer cell.",
}, function(round)
  compare.world(facing(round, 5, nil, Rock()), 1, NO_TRAIL)
end)

check("moves one cell near the edge", {
  points = 2, rounds = 8,
  hint = "Ask world:is_valid(place) first: world:get is an error off the grid.",
}, function(round)
  compare.world(facing(round, 3), 1, NO_TRAIL)
end)

check("turns right when it can do nothing else", {
  points = 2, rounds = 8,
  hint = "A turn is 90 degrees to the right, and it takes the whole step.",
}, function(round)
  compare.world(facing(round, 5, Rock(), Rock()), 1, NO_TRAIL)
  compare.world(facing(round, 3, Rock()), 1, NO_TRAIL)
  compare.world(facing(round, 1), 1, NO_TRAIL)
end)

check("lands on flowers", {
  points = 2, rounds = 8,
  hint = "A cell is free if world:get gives nil, or an actor for which :is(Flower) is true.",
}, function(round)
  compare.world(facing(round, 5, nil, Flower()), 1, NO_TRAIL)
  compare.world(facing(round, 5, Flower(), Rock()), 1, NO_TRAIL)
end)

check("never lands on another actor", {
  points = 1, rounds = 8,
  hint = "Rocks are not the only things in the way. Allow nil and flowers, and nothing else.",
}, function(round)
  compare.world(facing(round, 5, nil, Actor()), 1, NO_TRAIL)
end)

check("drops no flowers", {
  points = 1, rounds = 2,
  hint = "Leave the old cell empty. A Bug's move drops a flower, and move_to does not.",
}, function(round)
  for _, size in ipairs({ 5, 3 }) do
    expect.world(facing(round, size), 1, {}, function(last, path)
      expect.that(#last:actors(Flower) == 0, "It has dropped a flower.")
      expect.that(size == 3 or path[2] ~= path[1], "It has not left its cell yet.")
    end)
  end
end)
