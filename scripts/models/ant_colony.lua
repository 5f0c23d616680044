-- An ant that finds food carries it home, and leaves a scent on the way. The others follow the
-- scent. No ant knows the way to the food, and yet a road appears, and fades when the food is gone.
local NEST = Location(15, 20)

local ColonyAnt = Actor:extend("ColonyAnt")
ColonyAnt.look = "ant"
ColonyAnt.sign = "a"

function ColonyAnt:init()
  Actor.init(self, "brown")
  self.carrying = false
end

function ColonyAnt:act()
  local world, here = self:world(), self:location()
  if self.carrying and world:layer("nest"):get(here) > 0 then
    self.carrying = false
    self:set_color("brown")
    self:set_direction(self:direction() + Location.HALF_CIRCLE)
    world.stored = world.stored + 1
  elseif self.carrying then
    world:layer("scent"):add(here, 10)
    self:set_direction(here:direction_toward(NEST))
  elseif world:layer("food"):get(here) > 0 then
    world:layer("food"):add(here, -1)
    self.carrying = true
    self:set_color("red")
  else
    self:sniff()
  end
  self:crawl()
end

-- Of the three cells in front, it turns to the one with most scent, give or take a little chance.
function ColonyAnt:sniff()
  local world = self:world()
  local best, best_direction = -1, self:direction()
  for direction = self:direction() - 45, self:direction() + 45, 45 do
    local place = self:location():adjacent(direction)
    if world:is_valid(place) then
      local smell = world:layer("scent"):get(place) + world:random()
      if smell > best then
        best, best_direction = smell, direction
      end
    end
  end
  self:set_direction(best_direction)
end

-- It goes ahead, or round what is in the way.
function ColonyAnt:crawl()
  local world = self:world()
  for _ = 1, 8 do
    local ahead = self:location_ahead()
    if world:is_valid(ahead) and world:get(ahead) == nil then
      self:move_to(ahead)
      return
    end
    self:set_direction(self:direction() + Location.HALF_RIGHT)
  end
end

local AntColony = World:extend("AntColony")

AntColony.spreading = 0.1 -- the share of a cell's scent that goes to its neighbours in each step
AntColony.fading = 0.08 -- the share that is lost
slider(AntColony, "spreading", 0, 1)
slider(AntColony, "fading", 0, 0.5)

local function heap(layer, middle, amount)
  for row = middle.row - 1, middle.row + 1 do
    for col = middle.col - 1, middle.col + 1 do
      layer:set(row, col, amount)
    end
  end
end

function AntColony:init()
  World.init(self, { rows = 30, cols = 40, order = "random" })
  self:layer("scent", { color = "#9650c8" })
  heap(self:layer("nest", { color = "#f08c00" }), NEST, 1)
  local food = self:layer("food", { color = "#2ea043" })
  heap(food, Location(6, 29), 15)
  heap(food, Location(24, 5), 15)
  self.stored = 0
  for _ = 1, 40 do
    self:add(ColonyAnt()):set_direction(45 * math.random(8))
  end
  self:plot("food in the nest", 0)
end

function AntColony:act()
  self:layer("scent"):diffuse(self.spreading)
  self:layer("scent"):scale(1 - self.fading)
  self:plot("food in the nest", self.stored)
end

scenario("ant_colony", function()
  return AntColony()
end)
