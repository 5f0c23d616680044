-- A fire starts at the left edge, and passes to the trees above, below and beside each flame.
-- Below a density of about 0.59 it dies out; above, it crosses the forest. Move the slider and :reset.
local ForestFire = World:extend("ForestFire")

ForestFire.density = 0.62 -- the share of cells that have a tree
slider(ForestFire, "density", 0, 1, 0.01)

function ForestFire:init()
  World.init(self, { rows = 30, cols = 40 })
  local trees = self:layer("trees", { color = "#2ea043" })
  local fire = self:layer("fire", { color = "#ff5a1f" })
  self:layer("ash", { color = "gray" })
  trees:update(function(_, place)
    if place.col > 0 and self:random() < self.density then
      return 1
    end
    return 0
  end)
  for row = 0, self:rows() - 1 do
    fire:set(row, 0, 1)
  end
  self.planted = trees:sum()
  self:report()
end

function ForestFire:report()
  self:plot("fire", self:layer("fire"):sum())
  self:show("Trees left", self:layer("trees"):sum())
end

function ForestFire:is_beside_fire(place)
  for direction = 0, 270, 90 do
    local beside = place:adjacent(direction)
    if self:is_valid(beside) and self:layer("fire"):get(beside) == 1 then
      return true
    end
  end
  return false
end

function ForestFire:act()
  local trees, fire, ash = self:layer("trees"), self:layer("fire"), self:layer("ash")
  ash:update(function(value, place)
    return value + fire:get(place)
  end)
  -- All the cells change at once, so the fire is as fast in every direction.
  fire:update(function(_, place)
    if trees:get(place) == 1 and self:is_beside_fire(place) then
      return 1
    end
    return 0
  end)
  trees:update(function(value, place)
    return value - fire:get(place)
  end)

  self:report()
  if fire:sum() == 0 then
    self:finish("The fire is out. It burnt " .. (self.planted - trees:sum()) .. " of " .. self.planted .. " trees.")
  end
end

scenario("forest_fire", function()
  return ForestFire()
end)
