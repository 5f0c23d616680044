-- Chameleons pick up the colours of the rocks, and of each other.
scenario("chameleon_critter", function()
  local world = World({ rows = 8, cols = 10 })
  for _, color in ipairs({ "red", "orange", "yellow", "green", "cyan", "magenta" }) do
    world:add(Rock(color))
  end
  for _ = 1, 3 do
    world:add(ChameleonCritter())
  end
  return world
end)
