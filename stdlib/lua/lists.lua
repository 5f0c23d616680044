-- Small helpers for lists. Use them with: local lists = require("lists")
local lists = {}

---Makes a new list of the items that pass a test.
---@generic T
---@param list T[]
---@param test fun(item: T): boolean
---@return T[]
function lists.filter(list, test)
  local kept = {}
  for _, item in ipairs(list) do
    if test(item) then
      table.insert(kept, item)
    end
  end
  return kept
end

return lists
