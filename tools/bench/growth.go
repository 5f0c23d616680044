package main

import (
	"fmt"
	"strconv"
)

// writeClasses fills a scripts folder with that many small classes.
func (b bench) writeClasses(count int) (folder string, err error) {
	folder = "scripts-" + strconv.Itoa(count)
	for i := 0; i < count && err == nil; i++ {
		err = b.write(fmt.Sprintf("%s/kind_%d.lua", folder, i), fmt.Sprintf(`local Kind = Bug:extend("Kind%d")

function Kind:init(side)
  Bug.init(self, "green")
  self.side, self.walked = side or 3, 0
end

function Kind:act()
  if self.walked < self.side and self:can_move() then
    self:move()
    self.walked = self.walked + 1
  else
    self:turn()
    self.walked = 0
  end
end
`, i))
	}
	return folder, err
}

// growth shows what ten times the work costs.
func (b bench) growth() error {
	ofJob := func(sized func(int) job) func(int) (cost, error) {
		return func(times int) (cost, error) { return b.measure(sized(times).script, sized(times).wanted) }
	}
	fmt.Println("| Ten times the | Yardsticks | Time grew | MiB | Memory grew |\n| --- | ---: | ---: | ---: | ---: |")
	for _, row := range []struct {
		what    string
		measure func(times int) (cost, error)
	}{
		{"actors: 1,000 to 10,000 Jumpers on 1000 by 1000, 50 steps", ofJob(func(times int) job { return crowd(1000, "Jumper", 1000*times, 0, 50) })},
		{"cells of a world: 1,000 Bugs on 1 to 10 million cells, 50 steps", ofJob(func(times int) job { return crowd(map[int]int{1: 1000, 10: 3162}[times], "Bug", 1000, 0, 50) })},
		{"cells of a map: `caves` at 100 to 1000 by 1000", ofJob(func(times int) job { return caves(100*times, 1000) })},
		{"scripts: the prompt starts with 100 to 1,000 classes", func(times int) (cost, error) {
			folder, err := b.writeClasses(100 * times)
			if err != nil {
				return cost{}, err
			}
			return b.measure("Kind0", "class Kind0", "--scripts", folder)
		}},
	} {
		small, err := row.measure(1)
		if err != nil {
			return err
		}
		large, err := row.measure(10)
		if err != nil {
			return err
		}
		fmt.Printf("| %s | %.2f to %.2f | %.1f times | %.0f to %.0f | %.1f times |\n", row.what,
			small.yardsticks(), large.yardsticks(), large.yardsticks()/small.yardsticks(), small.mib, large.mib, large.mib/small.mib)
	}
	return nil
}
