-- A DancingBug turns before each act. DancingBug({ 2, 0, 1 }) turns twice before its first act,
-- not at all before its second, once before its third, and then starts the dance again.
local DancingBug = Bug:extend("DancingBug")

function DancingBug:init(dance)
  Bug.init(self)
  self.dance = dance or { 1, 0, 0, 3 }
  self.beat = 0
end

function DancingBug:act()
  if #self.dance > 0 then
    self.beat = self.beat % #self.dance + 1 -- 1, 2, 3, and back to 1
    for _ = 1, self.dance[self.beat] do
      self:turn()
    end
  end
  Bug.act(self)
end
