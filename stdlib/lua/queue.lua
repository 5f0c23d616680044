-- A queue: what goes in first comes out first, as in a line of people.
--
--   local queue = require("queue")
--   local waiting = queue.new()
--   waiting:push("Ada")
--   print(waiting:pop())
--
-- table.remove(list, 1) would move every other item up by one place. A queue
-- leaves its items where they are, and counts how many have gone.
local queue = {}

---@class Queue
---@field private items table<integer, any>
---@field private first integer the position of the item that is next to leave
---@field private last integer the position of the newest item
local Queue = {}
Queue.__index = Queue
queue.Queue = Queue -- a name by which :save can write a queue

---Makes an empty queue.
---@return Queue
function queue.new()
  return setmetatable({ items = {}, first = 1, last = 0 }, Queue)
end

---Adds an item at the back.
---@param item any
function Queue:push(item)
  if item == nil then
    error("push needs an item, and got nil. Call it with a colon: waiting:push(item)", 2)
  end
  self.last = self.last + 1
  self.items[self.last] = item
end

---Takes out the item at the front, or gives nil if there is none.
---@return any
function Queue:pop()
  local item = self.items[self.first]
  if item ~= nil then
    self.items[self.first] = nil
    self.first = self.first + 1
  end
  return item
end

---Gives the item at the front, and leaves it there.
---@return any
function Queue:peek()
  return self.items[self.first]
end

---@return integer
function Queue:size()
  return self.last - self.first + 1
end

---@return boolean
function Queue:is_empty()
  return self.first > self.last
end

return queue
