-- A QuickCrab above a plain crab. Beside the rock, even the quick one has to walk.
scenario("quick_crab", function()
  return World.parse([[
    * * * * * * * * * * *
    . . . . . Q . . . # .
    . . . . . . . . . . .
    * * * * * * * * * * *
    . . . . . K . . . # .
    Q = QuickCrab
    K = CrabCritter
  ]])
end)
