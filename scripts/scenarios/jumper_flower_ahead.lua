-- What if a flower is two cells ahead? The Jumper lands on it, and the flower is gone.
scenario("jumper_flower_ahead", function()
  return World.parse([[
    .  . . . . . .
    J> . * . . . .
    .  . . . . . .
    J = Jumper
  ]])
end)
