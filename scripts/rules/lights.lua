-- Lamps. Walk into one to switch it on or off. Ghosts keep out of their light.

local FLOOR_PER_LAMP = 70
local MOST_LAMPS = 1000

rule("lights", function(map, rng)
  for _ = 1, math.min(map:count("floor") / FLOOR_PER_LAMP, MOST_LAMPS) do
    local spot = map:random_spot(rng)
    if spot and map:light(spot) == 0 then
      map:set(spot, rng:pick({ "lamp", "lamp", "unlit lamp" }))
    end
  end
end)
