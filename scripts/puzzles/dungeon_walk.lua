-- A way through a dungeon, from the avatar to the locked exit.
-- A state is a place such as { x = 3, y = 7 }. Try another seed, or generator = "caves".
local map = dungeon.generate({ seed = 7, width = 48, height = 18, rules = { "exit" } })
local door = map:find("locked exit")[1]

puzzle("dungeon_walk", {
  start = map:avatar(),

  moves = function(place)
    return map:neighbors(place)
  end,

  solved = function(place)
    return map:distance(place, door) == 1
  end,

  estimate = function(place)
    return map:distance(place, door) - 1
  end,

  draw = function()
    return map
  end,
})
