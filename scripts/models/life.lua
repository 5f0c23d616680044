-- Conway's Game of Life. Each cell is alive (1) or dead (0), and looks at its eight neighbours.
-- Try  :load life  and  :web,  then change the rule and save while it runs.
local GameOfLife = World:extend("GameOfLife")

GameOfLife.start_alive = 0.3 -- the share of cells that are alive at first; :reset to see a change
slider(GameOfLife, "start_alive", 0, 1)

function GameOfLife:init()
  World.init(self, { rows = 30, cols = 40, wrap = true })
  local alive = self:layer("alive", { color = "#2ea043" })
  alive:update(function()
    if self:random() < self.start_alive then
      return 1
    end
    return 0
  end)
  self:plot("alive", alive:sum())
end

function GameOfLife:act()
  local alive = self:layer("alive")
  -- update changes all the cells at once, so each one sees its neighbours as they were.
  alive:update(function(value, place)
    local near = alive:sum_near(place)
    if near == 3 or (near == 2 and value == 1) then
      return 1
    end
    return 0
  end)
  self:plot("alive", alive:sum())
end

scenario("life", function()
  return GameOfLife()
end)
