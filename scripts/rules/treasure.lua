-- Coins, potions and a sword, and two tiles of our own to show how it is done.

tile("heart", {
  sign = "&",
  look = "heart",
  color = "#ff5a6e",
  light = 3,
  health = 10,
  becomes = "floor",
  message = "Your wounds close. You are as good as new.",
})

tile("spikes", { sign = "^", look = "spikes", color = "#ff8a78", health = -1, message = "Ouch! Spikes." })

-- There is one of each of these for so many cells of floor.
local FINDS = {
  { tile = "coin", floor = 50 },
  { tile = "potion", floor = 200 },
  { tile = "spikes", floor = 200 },
  { tile = "heart", floor = 800 },
  { tile = "sword", floor = 700 },
}
local MOST_OF_EACH = 1000

rule("treasure", function(map, rng)
  local floor = map:count("floor")
  for _, find in ipairs(FINDS) do
    for _ = 1, math.min(math.floor(floor / find.floor + 0.5), MOST_OF_EACH) do
      local spot = map:random_spot(rng)
      if spot then
        map:set(spot, find.tile)
      end
    end
  end
end)
