-- A heap, or priority queue: the item with the lowest priority comes out first.
-- Of items with equal priorities, the newest comes out first.
--
--   local heap = require("heap")
--   local jobs = heap.new()
--   jobs:push("sleep", 9)
--   jobs:push("eat", 2)
--   print(jobs:pop())
--
-- The entries form a tree that is kept in a list. The two below entry i are at
-- 2 * i and 2 * i + 1, and neither may come out before it. So entry 1 is next.
local heap = {}

---@alias HeapEntry { [1]: number, [2]: integer, [3]: any }
local PRIORITY, ARRIVAL, ITEM = 1, 2, 3

---@class Heap
---@field private entries HeapEntry[]
---@field private arrivals integer how many items have been pushed
local Heap = {}
Heap.__index = Heap
heap.Heap = Heap -- a name by which :save can write a heap

---Makes an empty heap.
---@return Heap
function heap.new()
  return setmetatable({ entries = {}, arrivals = 0 }, Heap)
end

---@param a HeapEntry
---@param b HeapEntry
---@return boolean
local function comes_before(a, b)
  if a[PRIORITY] == b[PRIORITY] then
    return a[ARRIVAL] > b[ARRIVAL]
  end
  return a[PRIORITY] < b[PRIORITY]
end

---Adds an item. It starts at the bottom, and rises past those that it comes before.
---@param item any
---@param priority number
function Heap:push(item, priority)
  if item == nil or type(priority) ~= "number" then
    error("push needs an item and then a number, its priority: jobs:push(item, 3)", 2)
  end
  self.arrivals = self.arrivals + 1
  local entries, entry = self.entries, { priority, self.arrivals, item }
  local here = #entries + 1
  while here > 1 do
    local above = math.floor(here / 2)
    if not comes_before(entry, entries[above]) then
      break
    end
    entries[here] = entries[above]
    here = above
  end
  entries[here] = entry
end

---Takes out the item with the lowest priority, or gives nil if there is none.
---The last entry takes its place at the top, and sinks to where it belongs.
---@return any item
---@return number? priority
function Heap:pop()
  local entries = self.entries
  local top = entries[1]
  if top == nil then
    return nil
  end
  local entry = table.remove(entries)
  local here, size = 1, #entries
  while 2 * here <= size do
    local below = 2 * here
    if below < size and comes_before(entries[below + 1], entries[below]) then
      below = below + 1
    end
    if not comes_before(entries[below], entry) then
      break
    end
    entries[here] = entries[below]
    here = below
  end
  if size > 0 then
    entries[here] = entry
  end
  return top[ITEM], top[PRIORITY]
end

---Gives what pop would, and leaves it there.
---@return any item
---@return number? priority
function Heap:peek()
  local top = self.entries[1]
  if top == nil then
    return nil
  end
  return top[ITEM], top[PRIORITY]
end

---@return integer
function Heap:size()
  return #self.entries
end

---@return boolean
function Heap:is_empty()
  return self.entries[1] == nil
end

return heap
