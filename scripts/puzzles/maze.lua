-- A way through a GridWorld maze to its exit, X. A state is a Location.
-- Move some walls (#) and save: the search is drawn again.
local maze = World.parse([[
  # # # # # # # # # # # # # # # # # # #
  # . . . . . . . . . . . # . . . . . #
  # . . . . . # # # # . . # . # # # . #
  # . . . . . . . . # . . . . . . # . #
  # . . . . . . . . # . # # # # . # . #
  # . . . . . . . . # . . . . # . # . X
  # . . . . . . . . # . # # . # . # # #
  # . . . . . . . . # . # . . # . . . #
  # . . # # # # # # # . # . # # # # . #
  # . . . . . . . . . . # . . . . . . #
  # # # # # # # # # # # # # # # # # # #
]])
local START, EXIT = Location(5, 2), Location(5, 18)

puzzle("maze", {
  start = START,

  moves = function(place)
    local moves = {}
    for _, direction in ipairs({ Location.NORTH, Location.EAST, Location.SOUTH, Location.WEST }) do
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

  -- The moves that it would take if there were no walls.
  estimate = function(place)
    return math.abs(place.row - EXIT.row) + math.abs(place.col - EXIT.col)
  end,

  -- The states are places, so the search is drawn on top of the maze.
  draw = function()
    return maze
  end,
})
