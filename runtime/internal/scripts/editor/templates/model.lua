-- To watch it, choose the scenario my_name and press Run.
local MyName = World:extend("MyName")
MyName.spread = 0.3
slider(MyName, "spread", 0, 1)

function MyName:init()
  World.init(self, { rows = 20, cols = 30, order = "random" })
  self:layer("mud", { color = "brown" })
  for _ = 1, 10 do
    self:add(Critter())
  end
end

-- This runs once in each step, after the actors.
function MyName:act()
  local mud = self:layer("mud")
  for _, critter in ipairs(self:actors(Critter)) do
    mud:add(critter:location(), 1)
  end
  mud:diffuse(self.spread)
  mud:scale(0.95)
  self:plot("mud", mud:sum())
end

scenario("my_name", function()
  return MyName()
end)
