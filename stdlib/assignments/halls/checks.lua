local function generate(width, height, seed)
  local map = student.generate("halls", { width = width or 50, height = height or 20, seed = seed })
  expect.that(#map:rooms() >= 4, "There should be at least 4 rooms from map:add_room, not " .. #map:rooms() .. ".")
  return map
end

local function at(place)
  return "(" .. place.x .. ", " .. place.y .. ")"
end

local function touch(a, b)
  return a.x <= b.x + b.width and b.x <= a.x + a.width and a.y <= b.y + b.height and b.y <= a.y + a.height
end

local function has_good_rooms(map)
  local rooms = map:rooms()
  for position, room in ipairs(rooms) do
    expect.that(room.width >= 3 and room.height >= 3, "The room at " .. at(room) .. " is smaller than 3 by 3.")
    for earlier = 1, position - 1 do
      if touch(room, rooms[earlier]) then
        expect.that(false, "The rooms at " .. at(room) .. " and " .. at(rooms[earlier]) .. " touch.")
      end
    end
  end
end

-- A room that many hallways cross may lose most of its wall, so all the rooms count together.
local function has_walled_rooms(map)
  local around, open = 0, 0
  for _, room in ipairs(map:rooms()) do
    for x = room.x - 1, room.x + room.width do
      for y = room.y - 1, room.y + room.height do
        if x < room.x or x == room.x + room.width or y < room.y or y == room.y + room.height then
          local tile = map:get(x, y)
          around = around + 1
          if tile ~= nil and tile ~= "wall" and tile ~= "unused" then
            open = open + 1
          end
        end
      end
    end
  end
  expect.that(open <= 0.7 * around, "The rooms have hardly any wall around them: they lie on one open floor.")
end

local function is_connected(map)
  local parts = #map:regions()
  expect.that(parts == 1, "The floor is in " .. parts .. " parts, with no way between them.")
end

local function has_no_dead_end(map)
  for _, place in ipairs(map:dead_ends()) do
    expect.that(false, "There is a dead end at " .. at(place) .. ".")
  end
end

local function has_no_problem(map)
  for _, problem in ipairs(dungeon.problems(map)) do
    expect.that(false, "There is a problem: " .. problem .. ".")
  end
end

check("has rooms that do not touch", {
  points = 2, rounds = 10,
  hint = "Try many random rooms, and add only those for which map:fits is true.",
}, function()
  has_good_rooms(generate())
end)

check("joins all the rooms with hallways", {
  points = 2, rounds = 10,
  hint = "If every room has a hallway to one that came before it, they are all joined.",
}, function()
  local map = generate()
  is_connected(map)
  has_walled_rooms(map)
end)

check("has no dead ends", {
  points = 1, rounds = 10,
  hint = "Let each hallway start in a room and end in a room.",
}, function()
  local map = generate()
  is_connected(map)
  has_no_dead_end(map)
end)

check("has walls all round", { points = 2, rounds = 10, hint = "Call map:add_walls() last of all." }, function()
  has_no_problem(generate())
end)

check("differs from seed to seed", { points = 1, hint = "Let rng choose both places and sizes." }, function()
  local layouts, sizes, size_count = {}, {}, 0
  for seed = 1, 8 do
    local layout = ""
    for _, room in ipairs(generate(50, 20, seed):rooms()) do
      layout = layout .. at(room)
      local size = room.width .. " by " .. room.height
      if not sizes[size] then
        sizes[size], size_count = true, size_count + 1
      end
    end
    expect.that(not layouts[layout], "An earlier seed had its rooms in the very same places.")
    layouts[layout] = true
  end
  expect.that(size_count > 1, "All the rooms are the same size.")
end)

check("fills a map of any size", {
  points = 1, rounds = 3,
  hint = "Work out the places, and the number of tries, from map:width() and map:height().",
}, function()
  for _, size in ipairs({ { 40, 20 }, { 70, 24 }, { 100, 50 } }) do
    local map = generate(size[1], size[2])
    local solid = map:count("wall") + map:count("unused")
    local percent = math.floor(100 - 100 * solid / (size[1] * size[2]))
    expect.that(percent >= 15, "Only " .. percent .. "% of the map is floor.")
  end
end)

return { generate = generate, rules = { has_good_rooms, has_walled_rooms, has_no_dead_end, has_no_problem } }
