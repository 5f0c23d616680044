-- What if two cells ahead is off the grid? The Jumper moves one cell instead.
scenario("jumper_near_edge", function()
  return World.parse([[
    . . . .  .
    . . . J> .
    . . . .  .
    . . . .  .
    J = Jumper
  ]])
end)
