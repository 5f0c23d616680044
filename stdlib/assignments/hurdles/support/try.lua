scenario("try", function()
  return World.parse([[
    .  .  .  .  .  .  .  .  .  .
    .  .  .  .  .  #  .  .  .  .
    .  .  .  .  .  #  .  #  #  .
    H> *  #  .  *  #  *  #  #  *
    H = Hurdler
  ]])
end)
