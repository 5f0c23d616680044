-- What if a rock is two cells ahead? The Jumper moves up to it, then jumps over it.
scenario("jumper_rock_ahead", function()
  return World.parse([[
    .  . . . . . .
    J> . # . . . .
    .  . . . . . .
    J = Jumper
  ]])
end)
