-- Try it in the Lua line:
--   world = dungeon.generate({ generator = "my_name" })
-- It fills an empty map. (0, 0) is the bottom left.
generator("my_name", function(map, rng)
  local previous
  for x = 1, map:width() - 8, 10 do
    local y = rng:int(1, map:height() - 6)
    local room = map:add_room(x, y, rng:int(3, 7), rng:int(3, 5))
    if previous then
      map:corridor(previous, room)
    end
    previous = room
  end
  map:add_walls()
end)
