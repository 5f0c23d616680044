-- These chameleons fade when they are alone, until they find a colour to copy.
scenario("modified_chameleon_critter", function()
  local world = World({ rows = 10, cols = 14 })
  for _, color in ipairs({ "red", "orange", "yellow", "green", "cyan", "magenta" }) do
    world:add(Rock(color))
  end
  for _ = 1, 3 do
    world:add(ModifiedChameleonCritter())
  end
  return world
end)
