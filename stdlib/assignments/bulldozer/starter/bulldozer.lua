local Bulldozer = Actor:extend("Bulldozer")
Bulldozer.look = "arrow"

function Bulldozer:act()
  -- YOUR CODE HERE
end
