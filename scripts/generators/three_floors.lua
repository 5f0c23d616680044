-- A dungeon of three floors. Gather coins, buy a shield, and find the crown at the bottom.
-- Try it: terrarium dungeon --generator three_floors
-- A tile's on_enter runs when you walk into it. Edit one and save while you play.

local BOTTOM = 3
local SHIELD_PRICE = 4

tile("stairs down", { sign = ">", look = "exit", color = "#8fb8ff", light = 3,
  on_enter = function(_, game)
    game:descend() -- the same generator, one floor deeper
  end,
})

-- The pedlar is solid, so you bump into him and he stays where he is.
tile("pedlar", { sign = "P", look = "hero", color = "#c58cff", light = 4, solid = true,
  on_enter = function(hero, game)
    if hero:has("shield") then
      game:say('"That was my only shield. Mind the darts!"')
    elseif hero:take("coin", SHIELD_PRICE) then
      hero:give("shield")
      game:say("You buy a shield.")
    else
      game:say('"A shield against darts? Only ' .. SHIELD_PRICE .. ' coins!"')
    end
  end,
})

tile("dart trap", { sign = "^", look = "spikes", color = "#9be06a",
  on_enter = function(hero, game)
    if hero:has("shield") then
      game:say("A dart bounces off your shield.")
    else
      hero:hurt(game:depth())
      game:say("A dart hits you!")
    end
  end,
})

tile("lost crown", { sign = "W", look = "crown", color = "#ffd84a", light = 5, pickup = true,
  on_enter = function(_, game)
    game:win()
  end,
})

-- Rooms of random sizes, near the middle of the map, joined by corridors. Returns the start.
local function dig(map, rng)
  local x, y = math.floor(map:width() / 2), math.floor(map:height() / 2)
  map:add_room(x - 3, y - 2, 6, 4)
  for _ = 1, 15 * map:depth() do
    local room = { x = x + rng:int(-26, 18), y = y + rng:int(-11, 6), width = rng:int(4, 9), height = rng:int(3, 5) }
    if map:fits(room, 2) then
      map:add_room(room)
    end
  end
  for _, link in ipairs(map:links()) do
    if link.needed then
      map:corridor(link.from, link.to)
    end
  end
  map:add_walls()
  return { x = x, y = y }
end

local function put(map, rng, name, count)
  for _ = 1, count do
    local spot = map:random_spot(rng)
    if spot then
      map:set(spot, name)
    end
  end
end

-- A trap in a doorway cannot be walked round.
local function set_traps(map, rng)
  for _, door in ipairs(map:find("door")) do
    if rng:chance(0.3) then
      map:set(door, "dart trap")
    end
  end
end

generator("three_floors", function(map, rng)
  map:stage("rooms")
  local start = dig(map, rng)
  map:set_avatar(start)
  map:apply("doors")

  map:stage("things")
  local far_away = assert(map:farthest_spot(start), "there is no room for the stairs")
  map:set(far_away, map:depth() < BOTTOM and "stairs down" or "lost crown")
  put(map, rng, "pedlar", 1)
  put(map, rng, "coin", 3)
  put(map, rng, "potion", 2)
  put(map, rng, "dart trap", 1)
  set_traps(map, rng)

  map:use_rules({ "lights", "monsters" }) -- not "exit": the only way out is down
end)
