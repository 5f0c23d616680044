local maze = World.parse([[
  . . . # . . . . . . .
  . # . # . # # # # # .
  . # . . . . . . . # .
  . # # # # . # # . # .
  . . . . # . . # . . X
]])
local EXIT = Location(4, 10)

puzzle("little_maze", {
  start = Location(0, 0),
  moves = function(place)
    local moves = {}
    for direction = 0, 270, 90 do
      local ahead = place:adjacent(direction)
      if ahead == EXIT or maze:is_valid(ahead) and maze:get(ahead) == nil then
        table.insert(moves, ahead)
      end
    end
    return moves
  end,
  solved = function(place)
    return place == EXIT
  end,
  draw = function()
    return maze
  end,
})

scenario("try", function()
  return search.run({ puzzle = "little_maze", searcher = "my_breadth_first" })
end)
