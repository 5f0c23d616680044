-- A KingCrab shoves things away, and removes those that have nowhere to go.
scenario("king_crab", function()
  return World.parse([[
    . . . . . . . . .
    . . # . . . . # .
    # * # * # A # * #
    . . . . K . . . .
    . . . . . . . . .
    K = KingCrab
  ]])
end)
