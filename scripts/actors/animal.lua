-- What foxes and rabbits share: an Animal eats, has babies, and dies when its energy runs out.
-- To invent a species, copy fox.lua and change what it eats.
local Animal = Actor:extend("Animal")
Animal.look = "critter"
Animal.sign = "a"

Animal.eats = "Flower" -- the name of a class
Animal.meal = 10 -- the energy that one meal gives; each step uses up 1
Animal.full = 30 -- with this much energy it stops eating
Animal.birth_chance = 0.1 -- at each step, if it is at least half full

function Animal:init(color)
  Actor.init(self, color or "magenta")
  self.energy = self.full / 2
end

function Animal:baby()
  return Animal(self:color())
end

function Animal:act()
  local world, home = self:world(), self:location()
  local food, paths = self:look_around()
  self.energy = self.energy - 1
  if #food > 0 and self.energy < self.full then
    self:go_to_one_of(food)
    self.energy = self.energy + self.meal
  elseif #paths > 0 then
    self:go_to_one_of(paths)
  end

  if self.energy <= 0 then
    self:remove()
  elseif self:location() ~= home and self.energy >= self.full / 2 and world:random() < self.birth_chance then
    self.energy = math.floor(self.energy / 2) -- the baby gets the other half
    local baby = world:add(self:baby(), home)
    baby.energy = self.energy
  end
end

-- Gives two lists of the places next to it: those with food, and those that it can walk on.
function Animal:look_around()
  local world = self:world()
  local food, paths = {}, world:empty_adjacent(self:location())
  for _, other in ipairs(world:neighbors(self:location())) do
    if other:class_name() == self.eats then
      table.insert(food, other:location())
    elseif other:is(Grass) then
      table.insert(paths, other:location())
    end
  end
  return food, paths
end

-- Moving onto another actor removes it, and that is how an Animal eats.
function Animal:go_to_one_of(places)
  local place = places[math.floor(self:world():random() * #places) + 1]
  self:set_direction(self:location():direction_toward(place))
  self:move_to(place)
end
