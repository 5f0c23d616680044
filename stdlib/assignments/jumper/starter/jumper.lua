local Jumper = Actor:extend("Jumper")
Jumper.look = "frog"

---Runs once in every step: jump if you can, or else move, or else turn.
function Jumper:act()
  -- YOUR CODE HERE
end
