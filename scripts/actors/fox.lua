-- A Fox eats rabbits and breeds slowly. animal.lua says how it lives.
-- Try  :load foxes_and_rabbits  and  :web,  then change a number here and save while it runs.
local Fox = Animal:extend("Fox")
Fox.look = "fox"
Fox.sign = "F"

Fox.eats = "Rabbit"
Fox.meal = 5 -- try 15: do better hunters make more foxes in the end?
Fox.full = 20
Fox.birth_chance = 0.05

function Fox:init(color)
  Animal.init(self, color or "#ff7010")
end

function Fox:baby()
  return Fox(self:color())
end
