local Hound = monster("hound", { sign = "h", color = "#c98a4b" })

---@param map Map
function Hound:act(map)
  -- YOUR CODE HERE
end
