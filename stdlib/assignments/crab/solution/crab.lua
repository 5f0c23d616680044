local CrabCritter = Critter:extend("CrabCritter")
CrabCritter.look = "crab"

---@param turns integer[]
---@return Location[] the cells that lie that way and are on the grid
function CrabCritter:cells_toward(turns)
  local cells = {}
  for _, turn in ipairs(turns) do
    local place = self:location():adjacent(self:direction() + turn)
    if self:world():is_valid(place) then
      table.insert(cells, place)
    end
  end
  return cells
end

---@return Actor[]
function CrabCritter:get_actors()
  local actors = {}
  for _, place in ipairs(self:cells_toward({ Location.AHEAD, Location.HALF_LEFT, Location.HALF_RIGHT })) do
    if self:world():get(place) ~= nil then
      table.insert(actors, self:world():get(place))
    end
  end
  return actors
end

---@return Location[]
function CrabCritter:get_move_locations()
  local places = {}
  for _, place in ipairs(self:cells_toward({ Location.LEFT, Location.RIGHT })) do
    if self:world():get(place) == nil then
      table.insert(places, place)
    end
  end
  return places
end

---@param place Location
function CrabCritter:make_move(place)
  if place ~= self:location() then
    self:move_to(place)
  elseif math.random() < 0.5 then
    self:set_direction(self:direction() + Location.LEFT)
  else
    self:set_direction(self:direction() + Location.RIGHT)
  end
end
