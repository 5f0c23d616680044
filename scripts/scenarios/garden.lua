-- A little of everything. Who eats whom?
local function put(world, actor, color, row, col, direction)
  actor:set_color(color)
  actor:set_direction(direction)
  world:add(actor, row, col)
end

scenario("garden", function()
  local world = World.parse([[
    . . . . . . . . . . . . . # . . .
    . . . . . . . . . . * . . . . . .
    . . . . . . . . # . . . . . . . .
    . . . . . . . . . . . . . . . . #
    . . . . . . . . * . . . . . . . .
    . . . . . . . . . . . . . . . . .
    . . . . . . . . # . . * . . . . .
    . . . . . # . . . . . . # . . . .
  ]])
  put(world, CircleBug(2), "#ff2020", 4, 0, Location.NORTH)
  put(world, BoxBug(3), "#ffb000", 5, 12, Location.NORTH)
  put(world, Jumper(), "#10c020", 7, 8, Location.NORTH)
  put(world, Jumper(), "#2080ff", 0, 8, Location.EAST)
  put(world, Jumper(), "#c040ff", 7, 15, Location.WEST)
  put(world, ChameleonCritter(), "#00c8c8", 3, 3, Location.NORTH)
  put(world, CrabCritter(), "#ff5020", 7, 2, Location.SOUTH)
  world:add(Rock("#ff40c0"), 4, 4)
  world:add(Rock("#40c0ff"), 2, 3)
  return world
end)
