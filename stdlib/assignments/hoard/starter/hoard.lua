rule("hoard", function(map)
  -- YOUR CODE HERE
end)
