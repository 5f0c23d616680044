-- A way through a dungeon, from the avatar to the key.
-- A state is a place such as { x = 3, y = 7 }. Try another seed, or generator = "caves".
local map = dungeon.generate({ seed = 7, width = 50, height = 24, rules = { "exit" } })
local goal = map:find("key")[1]

puzzle("dungeon_walk", {
  start = map:avatar(),

  moves = function(place)
    return map:neighbors(place)
  end,

  solved = function(place)
    return place.x == goal.x and place.y == goal.y
  end,

  estimate = function(place)
    return map:distance(place, goal)
  end,

  draw = function()
    return map
  end,
})
