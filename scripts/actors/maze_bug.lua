-- A MazeBug looks for the exit, a red rock, by depth-first search:
-- it walks into a cell that it has never visited, and at a dead end it backs up.
local MazeBug = Bug:extend("MazeBug")
MazeBug.sign = "M"

local DIRECTIONS = { Location.NORTH, Location.EAST, Location.SOUTH, Location.WEST }

function MazeBug:init(color)
  Bug.init(self, color or Color.GREEN)
  self.steps = 0
  self.arrived = false
  self.visited = {} -- visited[place] is true once the bug has stood there
  self.path = {} -- the direction of each move from the start to here
end

function MazeBug:act()
  if self.arrived or self:world() == nil then
    return
  end
  if not self:is_beside_exit() then
    self:explore()
  end
  if self:is_beside_exit() then
    self.arrived = true
    print(self:class_name() .. " found the exit. Steps taken: " .. self.steps)
  end
end

function MazeBug:explore()
  self.visited[self:location()] = true
  local open = self:open_directions()
  if #open > 0 then
    self:go_forward(self:choose(open))
  elseif #self.path > 0 then
    local back = (self.path[#self.path] + Location.HALF_CIRCLE) % 360
    if self:is_clear(back) then
      self:go_back(back)
    end
  end
end

-- Picks one of a list of directions. A cleverer bug overrides this.
function MazeBug:choose(directions)
  return directions[math.floor(self:world():random() * #directions) + 1]
end

function MazeBug:go_forward(direction)
  table.insert(self.path, direction)
  self:walk(direction)
end

function MazeBug:go_back(direction)
  table.remove(self.path)
  self:walk(direction)
end

function MazeBug:walk(direction)
  self:set_direction(direction)
  self:move()
  self.steps = self.steps + 1
end

function MazeBug:open_directions()
  local open = {}
  for _, direction in ipairs(DIRECTIONS) do
    if self:is_clear(direction) and not self.visited[self:location():adjacent(direction)] then
      table.insert(open, direction)
    end
  end
  return open
end

function MazeBug:is_clear(direction)
  local world, place = self:world(), self:location():adjacent(direction)
  return world:is_valid(place) and (world:get(place) == nil or world:get(place):is(Flower))
end

function MazeBug:is_beside_exit()
  for _, other in ipairs(self:world():neighbors(self:location())) do
    local is_straight = self:location():direction_toward(other:location()) % 90 == 0
    if is_straight and other:is(Rock) and other:color() == Color.RED then
      return true
    end
  end
  return false
end
