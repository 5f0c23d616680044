-- A MazeBug looks for the exit, X. Move some walls (#), save, and :reset.
scenario("maze_bug", function()
  return World.parse([[
    # # # # # # # # # # # # # # # # #
    # M . . # . . . . . # . . . . . #
    # . # . # . # . # . # . # # # . #
    # . # . . . # . # . . . # . . . #
    # . # # # # # . # # # # # # # . #
    # . . . # . . . # . # . . . # . #
    # # # # # . # # # . # . # # # . #
    # . . . # . . . . . # . . . # . #
    # . # . # # # . # # # # # . # . #
    # . # . . . . . . . . . . . # . X
    # # # # # # # # # # # # # # # # #
    M = MazeBug
  ]])
end)
