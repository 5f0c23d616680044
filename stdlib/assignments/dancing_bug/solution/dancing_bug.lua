local DancingBug = Bug:extend("DancingBug")

---@param dance integer[] how many turns to make in each step
function DancingBug:init(dance)
  Bug.init(self)
  self.dance = dance
  self.position = 1
end

function DancingBug:act()
  if #self.dance > 0 then
    for _ = 1, self.dance[self.position] do
      self:turn()
    end
    self.position = self.position % #self.dance + 1
  end
  Bug.act(self)
end
