local MazeBug = Bug:extend("MazeBug")

local DIRECTIONS = { Location.NORTH, Location.EAST, Location.SOUTH, Location.WEST }

function MazeBug:init()
  Bug.init(self, Color.GREEN)
  self.steps = 0
  self.arrived = false
  self.visited = {}
  self.way_back = {}
end

---@param place Location
function MazeBug:walk_to(place)
  self:set_direction(self:location():direction_toward(place))
  self:move()
  self.steps = self.steps + 1
end

function MazeBug:act()
  local world, here = self:world(), self:location()
  self.visited[here] = true
  local new_cell = nil
  for _, direction in ipairs(DIRECTIONS) do
    local place = here:adjacent(direction)
    if world:is_valid(place) then
      local other = world:get(place)
      if other == nil or other:is(Flower) then
        if not self.visited[place] then
          new_cell = place
        end
      elseif other:is(Rock) and other:color() == Color.RED then
        self.arrived = true
        return
      end
    end
  end

  if new_cell ~= nil then
    table.insert(self.way_back, here)
    self:walk_to(new_cell)
  elseif #self.way_back > 0 then
    self:walk_to(table.remove(self.way_back))
  end
end
