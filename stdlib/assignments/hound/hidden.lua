local help = require("checks")

-- One passage that winds up a large map, with the avatar at its far end.
local function winding(width, bends)
  local map = dungeon.empty(width + 2, 2 * bends + 3)
  for bend = 0, bends do
    map:fill(1, 2 * bend + 1, width, 1, "floor")
    if bend > 0 then
      map:set(bend % 2 == 1 and width or 1, 2 * bend, "floor")
    end
  end
  map:add_walls()
  map:set_avatar({ x = 2, y = 2 * bends + 1 })
  help.hunt(map, { x = 2, y = 1 }, { map:avatar() })
end

check("hunts through large halls", { points = 2, rounds = 8 }, function(round)
  if round == 1 then
    winding(40, 10)
  end
  help.hall(22, 10, 35, 20)
  help.chase(math.random(6, 12))
end)
