-- The exit is far to the south-east, and this bug learns to prefer those directions.
-- Change the last line to  W = MazeBug  and compare the steps, with several seeds.
scenario("weighted_maze_bug", function()
  return World.parse([[
    # # # # # # # # # # # # # # # # # # # # # # #
    # W . . . . . . . . . . . . . . . . . . . . #
    # . # # # # # # # . # # # # # . # # # # # # #
    # . . . # . . . # . # . . . . . . . . . . . #
    # . # # # . # . # . # # # # # # # # # # # # #
    # . . . # . # . # . . . . . . . # . . . . . #
    # # # . # # # . # # # # # # # . # . # # # . #
    # . # . # . . . # . . . . . # . . . # . . . #
    # . # . # . # # # . # # # . # # # # # . # # #
    # . # . # . . . # . . . # . . . . . # . # . #
    # . # # # # # . # . # # # # # # # . # . # . #
    # . . . . . . . # . . . # . # . . . # . . . #
    # # # # # . # # # # # . # . # . # # # # # . #
    # . . . . . . . . . . . . . # . . . . . . . X
    # # # # # # # # # # # # # # # # # # # # # # #
    W = WeightedMazeBug
  ]])
end)
