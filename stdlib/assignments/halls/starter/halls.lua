generator("halls", function(map, rng)
  -- YOUR CODE HERE: first the rooms, then the hallways, then the walls
end)
