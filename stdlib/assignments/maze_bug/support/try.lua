scenario("try", function()
  return World.parse([[
    # # # # # # # # # # #
    # M . . # . . . . . #
    # # # . # . # # # . #
    # . . . . . # . . . #
    # . # # # # # . # # #
    # . . . . . # . . . X
    # # # # # # # # # # #
    M = MazeBug
  ]])
end)
