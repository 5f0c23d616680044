-- A Rabbit eats grass and breeds fast. animal.lua says how it lives.
-- Try  :load foxes_and_rabbits  and  :web,  then change a number here and save while it runs.
local Rabbit = Animal:extend("Rabbit")
Rabbit.look = "rabbit"
Rabbit.sign = "r"

Rabbit.eats = "Grass"
Rabbit.meal = 5 -- the energy that one meal gives; each step uses up 1
Rabbit.full = 20 -- with this much energy it stops eating
Rabbit.birth_chance = 0.25 -- at each step, if it is at least half full

function Rabbit:init(color)
  Animal.init(self, color or "#c4b8b0")
end

function Rabbit:baby()
  return Rabbit(self:color())
end
