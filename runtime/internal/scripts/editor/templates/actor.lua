-- To watch it, choose the scenario my_name and press Run.
local MyName = Bug:extend("MyName")

-- This runs once in each step. Change it and save: the world follows.
function MyName:act()
  if self:can_move() then
    self:move()
  else
    self:turn()
  end
end

scenario("my_name", function()
  local world = World({ rows = 8, cols = 12 })
  world:add(MyName(), 4, 3)
  world:add(Rock(), 1, 3)
  return world
end)
