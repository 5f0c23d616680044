scenario("try", function()
  return World.parse([[
    . . . . . . . .
    . . . . # . . .
    . . . . . . . .
    . . . . # . . .
    D> . # . # # * .
    D = Bulldozer
  ]])
end)
