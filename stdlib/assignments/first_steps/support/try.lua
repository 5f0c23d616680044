scenario("try", function()
  return World.parse([[
    .  .  .  .  .  .  *
    .  .  .  .  .  *  #
    .  .  .  .  *  #  #
    .  .  .  *  #  #  #
    R> .  *  #  #  #  #
    R = Rosie
  ]])
end)
