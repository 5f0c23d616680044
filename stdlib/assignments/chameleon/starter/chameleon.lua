local Chameleon = Critter:extend("Chameleon")
Chameleon.look = "chameleon"

---@return Actor[]
function Chameleon:get_actors()
  local actors = {}
  -- YOUR CODE HERE: add the actors ahead and behind
  return actors
end

---@param actors Actor[] what get_actors returned
function Chameleon:process_actors(actors)
  -- YOUR CODE HERE
end

---@param place Location where to go, or its own place if it is stuck
function Chameleon:make_move(place)
  -- YOUR CODE HERE
end
