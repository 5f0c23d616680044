rule("hoard", function(map)
  local avatar = map:avatar()
  local farthest, longest_walk = nil, 0
  for _, place in ipairs(map:dead_ends()) do
    local is_taken = place.x == avatar.x and place.y == avatar.y
    if map:get(place) == "floor" and not is_taken then
      map:set(place, "coin")
      local walk = #map:path(avatar, place)
      if walk > longest_walk then
        farthest, longest_walk = place, walk
      end
    end
  end
  if farthest then
    map:set(farthest, "sword")
  end
end)
