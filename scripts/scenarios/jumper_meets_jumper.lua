-- What if two Jumpers meet? Each follows the same rules, and the one on the left acts first.
-- The three pairs start one, two and three empty cells apart.
scenario("jumper_meets_jumper", function()
  return World.parse([[
    . . J> . J< .  .  . .
    . . .  . .  .  .  . .
    . . J> . .  J< .  . .
    . . .  . .  .  .  . .
    . . J> . .  .  J< . .
    J = Jumper
  ]])
end)
