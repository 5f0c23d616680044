-- A ChameleonKid notices a rock only when it is straight ahead or straight behind.
scenario("chameleon_kid", function()
  local world = World({ rows = 7, cols = 9 })
  for _, color in ipairs({ "red", "orange", "yellow", "green", "cyan", "magenta" }) do
    world:add(Rock(color))
  end
  for _ = 1, 3 do
    world:add(ChameleonKid())
  end
  return world
end)
