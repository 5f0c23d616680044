local Hurdler = student.class("Hurdler")

-- A track of hurdles, each up to that tall and wide, with flowers before, between and after them.
local function track(hurdles, tallest, widest)
  local heights = { [0] = 0 }
  local function add(columns, height)
    for _ = 1, columns do
      heights[#heights + 1] = height
    end
  end
  add(math.random(0, 2), 0)
  for hurdle = 1, hurdles do
    local is_largest = hurdle == 1
    add(is_largest and widest or math.random(widest), is_largest and tallest or math.random(tallest))
    add(math.random(2), 0)
  end
  add(hurdles == 0 and math.random(6) or 0, 0)
  local last_flower = #heights
  add(math.random(0, 2), 0)

  local world = World({ rows = tallest + math.random(2), cols = #heights + 1 })
  local ground = world:rows() - 1
  for col = 1, last_flower do
    for height = 1, heights[col] do
      world:add(Rock(), ground + 1 - height, col)
    end
    if heights[col] == 0 and (col == last_flower or math.random(3) > 1) then
      world:add(Flower(), ground, col)
    end
  end
  world:add(Hurdler(), ground, 0):set_direction(Location.EAST)
  return world
end

local function race(world)
  -- This is time enough to look round in every cell on the way, and to go up and down every hurdle.
  local steps = 8 * (world:cols() + 2 * #world:actors(Rock))
  expect.world(world, steps, { shrink = false }, function(last, path, first)
    expect.that(#path == steps + 1, "The Hurdler left the track.")
    expect.that(#last:actors(Rock) == #first:actors(Rock), "A rock is gone. The Hurdler must go over them.")
    local picked, left = {}, #first:actors(Flower)
    for step = 1, steps do
      local from, to = path[step], path[step + 1]
      if from ~= to then
        local cells = math.abs(from.row - to.row) + math.abs(from.col - to.col)
        expect.that(cells == 1, "The Hurdler jumped. It must walk, with self:move().")
        expect.that(left > 0, "The Hurdler had picked the last flower, and walked on.")
        if first:get(to) and first:get(to):is(Flower) and not picked[to] then
          picked[to], left = true, left - 1
        end
      end
    end
    for _, flower in ipairs(first:actors(Flower)) do
      local place = flower:location()
      expect.that(picked[place], "In " .. steps .. " steps, the Hurdler never came to the flower at " .. place .. ".")
    end
  end)
end

check("runs along a flat track, and stops at the last flower", {
  points = 2, rounds = 6,
  hint = "Put self:move() inside `while self:flowers_left() > 0 do ... end`.",
}, function()
  race(track(0, 1, 1))
end)

check("gets over low hurdles", {
  points = 3, rounds = 4,
  hint = "Ask `if self:can_move() then` before each move. If the way is blocked, go up, across and down again.",
}, function(round)
  race(track(round, 1, 1))
end)

check("gets over tall hurdles", {
  points = 3, rounds = 4,
  hint = "Go up one cell and look right, while the way is blocked. To come down, move while you can.",
}, function(round)
  race(track(3, 2 + round % 2, 1))
end)

check("gets over wide hurdles", {
  points = 2, rounds = 4,
  hint = "On top of a hurdle, look down after every move. Keep going until the way down is free.",
}, function(round)
  race(track(2, 1 + round % 2, 2 + math.floor(round / 3)))
end)

return { track = track, race = race }
