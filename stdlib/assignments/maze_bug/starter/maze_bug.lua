local MazeBug = Bug:extend("MazeBug")

function MazeBug:init()
  Bug.init(self, Color.GREEN)
  self.steps = 0
  self.arrived = false
  -- YOUR CODE HERE: what must it remember, to find new cells and to back up?
end

function MazeBug:act()
  -- YOUR CODE HERE
end
