local calculator = {}

---Cuts text into tokens: "12*(3+4)" gives { 12, "*", "(", 3, "+", 4, ")" }.
---@param text string
---@return (number|string)[]
local function tokens(text)
  local list = {}
  for word in text:gsub("%p", " %0 "):gmatch("%S+") do
    table.insert(list, tonumber(word) or word)
  end
  return list
end

---@param text string
---@return number
function calculator.evaluate(text)
  local numbers, operators = {}, {}
  for _, token in ipairs(tokens(text)) do
    -- YOUR CODE HERE: type(token) is "number" or "string"
  end
  -- YOUR CODE HERE: finish what is left on the stacks
  return numbers[1]
end

return calculator
