student.class("Rosie")

local GARDEN = [[
  .  .  .  .  .  .  *
  .  .  .  .  .  *  #
  .  .  .  .  *  #  #
  .  .  .  *  #  #  #
  R> .  *  #  #  #  #
  R = Rosie
]]

-- Runs the garden, checks that Rosie really walked, and then hands over to more(visited, path, first).
local function walk(steps, more)
  expect.world(World.parse(GARDEN), steps, { shrink = false }, function(last, path, first)
    expect.that(#path == steps + 1, "Rosie left the garden.")
    expect.that(#last:actors(Rock) == #first:actors(Rock), "A rock is gone. Rosie must go round them.")
    local visited = {}
    for step = 1, steps do
      local from, to = path[step], path[step + 1]
      local cells = math.abs(from.row - to.row) + math.abs(from.col - to.col)
      expect.that(cells <= 1, "Rosie jumped. She must walk, with self:move().")
      visited[to] = true
    end
    more(visited, path, first)
  end)
end

local function picked(visited, place, steps)
  expect.that(visited[place], "After " .. steps .. " steps, Rosie has not been to the flower at " .. place .. ".")
end

local function picked_all(visited, first, steps)
  for _, flower in ipairs(first:actors(Flower)) do
    picked(visited, flower:location(), steps)
  end
end

check("picks the flower straight ahead", {
  points = 2,
  hint = "It is two cells away, and each self:move() goes one cell.",
}, function()
  walk(5, function(visited)
    picked(visited, Location(4, 2), 5)
  end)
end)

check("climbs the first stair", {
  points = 2,
  hint = "Turn left to face up, and move. Then turn right, and move again.",
}, function()
  walk(12, function(visited)
    picked(visited, Location(3, 3), 12)
  end)
end)

check("picks all five flowers", {
  points = 3,
  hint = "There are four stairs, all alike. Put the actions for one stair inside `for i = 1, 4 do ... end`.",
}, function()
  walk(35, function(visited, _, first)
    picked_all(visited, first, 35)
  end)
end)

check("comes home and stops", {
  points = 3,
  hint = "Two left turns make her face the other way. Then count the cells along the top, and down the side.",
}, function()
  walk(80, function(visited, path, first)
    picked_all(visited, first, 80)
    for step = 70, 80 do
      local place = path[step + 1]
      expect.that(place == path[1], "After " .. step .. " steps, Rosie is at " .. place .. ", and not at home.")
    end
  end)
end)
