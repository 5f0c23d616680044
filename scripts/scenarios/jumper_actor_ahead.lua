-- What if another actor is two cells ahead? As with a rock, the Jumper moves up and jumps over.
scenario("jumper_actor_ahead", function()
  return World.parse([[
    .  . . . . . .
    J> . A . . . .
    .  . . . . . .
    J = Jumper
  ]])
end)
