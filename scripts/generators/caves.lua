-- Caves from a cellular automaton: start with noise, and let each cell follow its neighbours.
-- Try it: terrarium dungeon --generator caves

local FLOOR_CHANCE = 0.52 -- try 0.45 and 0.6, and save
local SMOOTHING = 4
local SMALLEST_CAVE = 8

generator("caves", function(map, rng)
  map:stage("noise")
  map:scatter(rng, FLOOR_CHANCE, "floor")

  map:stage("smoothing")
  for _ = 1, SMOOTHING do
    map:smooth()
  end

  map:stage("filling in the smallest caves")
  for _, region in ipairs(map:regions()) do
    if region.size < SMALLEST_CAVE then
      map:flood(region, "unused")
    end
  end
  if map:count("floor") == 0 then -- on a tiny map nothing may be left
    map:add_room(2, 2, map:width() - 4, map:height() - 4)
  end

  map:stage("tunnels")
  map:connect()

  map:stage("walls")
  map:add_walls()
end)
