local Hound = monster("hound", { sign = "h", color = "#c98a4b" })

local function key(place)
  return place.x .. "," .. place.y
end

---@param map Map
function Hound:act(map)
  local queue = { map:avatar() }
  local seen = { [key(map:avatar())] = true }
  local front = 1
  while front <= #queue do
    local place = queue[front]
    front = front + 1
    for _, beside in ipairs(map:neighbors(place)) do
      if beside.x == self.x and beside.y == self.y then
        self:step(place)
        return
      end
      if not seen[key(beside)] and map:get(beside) ~= "door" then
        seen[key(beside)] = true
        table.insert(queue, beside)
      end
    end
  end
end
