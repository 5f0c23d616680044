-- What if something is in the cell that it jumps over? Nothing happens to either of them.
scenario("jumper_jumps_over", function()
  return World.parse([[
    .  . . . . . . .
    J> # . * . A . .
    .  . . . . . . .
    J = Jumper
  ]])
end)
