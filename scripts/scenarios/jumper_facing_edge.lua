-- What if it faces the edge? The Jumper turns right.
scenario("jumper_facing_edge", function()
  return World.parse([[
    . J^ . . .
    . .  . . .
    . .  . . .
    J = Jumper
  ]])
end)
