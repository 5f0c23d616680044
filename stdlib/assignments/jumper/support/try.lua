scenario("try", function()
  return World.parse([[
    . . . . * . # .
    . # . . . . . .
    . . . J> . . . #
    . * . . . . . .
    . . . . # . * .
    . # . . . . . .
    . J^ . . . . . .
    J = Jumper
  ]])
end)
