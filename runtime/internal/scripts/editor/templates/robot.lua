-- To watch it, choose the scenario my_name and press Run.
local MyName = Robot:extend("MyName")

-- It follows this from top to bottom. Each move or turn takes a step.
function MyName:run()
  while self:can_move() do
    self:move()
  end
  self:turn_right()
  self:move()
end

scenario("my_name", function()
  local world = World({ rows = 8, cols = 12 })
  world:add(MyName(), 6, 3)
  world:add(Rock(), 1, 3)
  return world
end)
