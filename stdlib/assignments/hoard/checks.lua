-- A maze of cols by rows junctions. The avatar stands in a room, so not in a dead end.
local function maze(cols, rows)
  local map = dungeon.empty(2 * cols + 1, 2 * rows + 1)
  map:fill(1, 1, 3, 3, "floor")
  local dug = { { x = 3, y = 3 }, { x = 1, y = 3 }, { x = 3, y = 1 } }
  local ways = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } }
  for _ = 1, 30 * cols * rows do
    local from, way = dug[math.random(#dug)], ways[math.random(4)]
    local to = { x = from.x + 2 * way[1], y = from.y + 2 * way[2] }
    if map:get(to) == "unused" then
      map:corridor(from, to)
      table.insert(dug, to)
    end
  end
  map:add_walls()
  map:set_avatar(1, 1)
  return map
end

local function at(place)
  return "(" .. place.x .. ", " .. place.y .. ")"
end

local function hiding_places(map)
  local places = {}
  for _, place in ipairs(map:dead_ends()) do
    if map:get(place) == "floor" and at(place) ~= at(map:avatar()) then
      table.insert(places, place)
    end
  end
  return places
end

local function is_filled(before, after)
  for _, place in ipairs(hiding_places(before)) do
    local found = after:get(place)
    expect.that(found == "coin" or found == "sword", "The dead end at " .. at(place) .. " has no treasure.")
  end
end

local function is_otherwise_unchanged(before, after)
  local allowed = before:copy()
  for _, place in ipairs(hiding_places(before)) do
    allowed:set(place, after:get(place))
  end
  for x = 0, before:width() - 1 do
    for y = 0, before:height() - 1 do
      if after:get(x, y) ~= allowed:get(x, y) then
        expect.equal(after:get(x, y), allowed:get(x, y), "The tile at " .. at({ x = x, y = y }))
      end
    end
  end
  expect.equal(at(after:avatar()), at(before:avatar()), "The avatar's place")
end

local function has_the_sword_farthest(before, after)
  expect.equal(after:count("sword"), 1, "The number of swords")
  local walk = #(before:path(before:avatar(), after:find("sword")[1]) or {})
  for _, place in ipairs(hiding_places(before)) do
    local other = #before:path(before:avatar(), place)
    expect.that(other <= walk, "The sword is " .. walk .. " steps away, but " .. at(place) .. " is " .. other .. ".")
  end
end

local function try(before, ...)
  local after = student.apply("hoard", before)
  for _, holds in ipairs({ is_filled, ... }) do
    holds(before, after)
  end
end

check("fills every dead end", { points = 2, rounds = 6, hint = "Loop over map:dead_ends() with ipairs." }, function(n)
  try(maze(3 + n, 3), is_otherwise_unchanged)
end)

check("hides one sword", { points = 1, rounds = 6, hint = "Put the sword down once, after the loop." }, function(n)
  try(maze(3 + n, 3), function(_, after)
    expect.equal(after:count("sword"), 1, "The number of swords")
  end)
end)

check("puts the sword at the end of the longest walk", {
  points = 2, rounds = 10,
  hint = "#map:path(avatar, place) is the length of the walk. map:distance takes no notice of walls.",
}, function(round)
  try(dungeon.parse("#######\n#@#.#.#\n#.#.#.#\n#.#...#\n#.###.#\n#.....#\n#######"), has_the_sword_farthest)
  try(maze(3 + round, 4), has_the_sword_farthest)
end)

check("spares the avatar's cell and what is there already", {
  points = 2,
  hint = "Skip a place whose x and y are the avatar's, and one where map:get is not \"floor\".",
}, function()
  try(dungeon.parse("#####\n#@..#\n#####"), is_otherwise_unchanged)
  try(dungeon.parse("####\n#@.#\n####"), has_the_sword_farthest)
  try(dungeon.parse("########\n#..@..k#\n########"), is_otherwise_unchanged, has_the_sword_farthest)
end)

check("leaves a map with no dead end alone", {
  points = 1,
  hint = "If there was no hiding place, there is nowhere to put the sword.",
}, function()
  try(dungeon.parse("####\n#..#\n#@.#\n####"), is_otherwise_unchanged)
  try(dungeon.parse("#####\n#..##\n#@..#\n#####"), is_otherwise_unchanged)
end)

return { maze = maze, try = try, rules = { is_otherwise_unchanged, has_the_sword_farthest } }
