-- Crabs eat the flowers and bugs in front of them. One is hemmed in by rocks, so it has to turn.
scenario("crab_critter", function()
  return World.parse([[
    . * . * . . * . * .
    . . . . K . . . . .
    . . . . . . . . . .
    * . . . * . . . B .
    . . . # K # . . . .
    . * . . . . . * . .
    . . . . . . . . . .
    K = CrabCritter
  ]])
end)
