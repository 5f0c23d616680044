local Chameleon = student.class("Chameleon")

local IN_COLOR = { colors = true }
local COLORS = { "orange", "yellow", "green", "cyan", "magenta", "pink", "white", "brown" }

-- A Chameleon in the middle of a 3 by 3 world, with a rock in each of the given directions.
local function among(direction, rocks)
  local world = World({ rows = 3, cols = 3 })
  local chameleon = world:add(Chameleon(), 1, 1)
  chameleon:set_direction(direction)
  chameleon:set_color("purple")
  for position, turn in ipairs(rocks) do
    world:add(Rock(COLORS[position]), Location(1, 1):adjacent(direction + turn))
  end
  return world
end

-- A Chameleon faces east in a world of one row, which these others fill.
local function in_a_row(behind, ahead)
  local col = behind and 1 or 0
  local world = World({ rows = 1, cols = col + (ahead and 2 or 1) })
  world:add(Chameleon(), 0, col):set_direction(Location.EAST)
  world:get(0, col):set_color(Color.rgb(math.random(255), math.random(255), math.random(255)))
  if behind then
    world:add(behind, 0, 0)
  end
  if ahead then
    world:add(ahead, 0, col + 1)
  end
  return world
end

check("takes the colour of what is ahead or behind", {
  points = 2,
  hint = "Behind is self:direction() + 180. Ask is_valid before you get, and eat nothing.",
}, function()
  compare.chances(in_a_row(nil, Rock("green")), IN_COLOR)
  compare.chances(in_a_row(Flower("yellow"), nil), IN_COLOR)
end)

check("picks between the two at random", { points = 1, hint = "Try math.random(#actors)." }, function()
  compare.chances(in_a_row(Rock("green"), Rock("orange")), IN_COLOR)
end)

check("gets darker when it notices nobody", {
  points = 2, rounds = 6,
  hint = "When #actors is 0, take the colour apart with Color.channels, and round each part down.",
}, function()
  compare.world(in_a_row(), 3, IN_COLOR)
end)

check("faces the way that it goes", {
  points = 2, rounds = 4,
  hint = "Work out the direction before you move. Afterwards you are already there.",
}, function(round)
  compare.chances(among(45 * round, { 0, 45, 90, 180, 270 }))
end)

check("ignores what is beside it", {
  points = 1, rounds = 4,
  hint = "get_actors should look at two cells only.",
}, function(round)
  compare.chances(among(45 * round, { 45, 90, 135, 225, 270, 315 }), IN_COLOR)
end)

check("does not turn when it is stuck", {
  points = 1, rounds = 4,
  hint = "A stuck critter is given its own place, and the direction toward that means nothing.",
}, function(round)
  compare.chances(among(90 * round, { 0, 45, 90, 135, 180, 225, 270, 315 }), IN_COLOR)
end)
