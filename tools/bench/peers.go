package main

import (
	_ "embed"
	"fmt"
	"strconv"
)

//go:embed life.lua
var lifeScript string

type job struct{ script, wanted string }

func crowd(side int, class string, actors, rocks, steps int) job {
	return job{fmt.Sprintf(`
		local world = World({ rows = %d, cols = %[1]d })
		for i = 1, %d do world:add(%s()):set_direction(i %% 8 * 45) end
		for _ = 1, %d do world:add(Rock()) end
		world:step(%d)
		print(#world:actors(%[3]s))`, side, actors, class, rocks, steps), strconv.Itoa(actors)}
}

func caves(width, height int) job {
	return job{fmt.Sprintf(`print(#dungeon.problems(dungeon.generate({ seed = 1, generator = "caves", width = %d, height = %d })))`, width, height), "0"}
}

// The peers' figures are in yardsticks too. They are on record, and are not measured here.
var contests = []struct {
	work, peer string
	target     float64
	job
}{
	{"Start, run an empty script, exit", "Java GridWorld 1.0", 0.2, job{}},
	{"100 by 100, 1,000 Bugs, 500 Rocks, 200 steps", "Java GridWorld 1.3", 1, crowd(100, "Bug", 1000, 500, 200)},
	{"1000 by 1000, 10,000 Bugs, 20 steps", "Java GridWorld 5.5", 2, crowd(1000, "Bug", 10000, 0, 20)},
	{"1000 by 1000, 10 Bugs, 200 steps", "Java GridWorld 6", 0.3, crowd(1000, "Bug", 10, 0, 200)},
	{"100 by 100, 1,000 scripted Jumpers, 500 Rocks, 200 steps", "none", 3.5, crowd(100, "Jumper", 1000, 500, 200)},
	{"Life on a layer of 100 by 100, 100 steps", "none", 8, job{lifeScript, "100"}},
	{"The yardstick itself", "lua5.1 1", 3.2, job{yardstickScript, "832040"}},
	{"5,000,000 remainders", "lua5.1 1", 4, job{`
		local sum = 0
		for d = 1, 5000000 do if 30000000 % d == 0 then sum = sum + d end end
		print(sum)`, "31109120"}},
	{"One solution for each of the 6,188 five-card hands", "inrust (Rust) 2.0", 2, job{`
		local solved = 0
		for a = 1, 13 do for b = a, 13 do for c = b, 13 do for d = c, 13 do for e = d, 13 do
			if twentyfour.solve({ a, b, c, d, e }) then solved = solved + 1 end
		end end end end end
		print(solved)`, "6104"}},
	{"All distinct solutions of the 1,820 four-card hands", "inrust 0.15, without start-up", 0.6, job{`
		local count = 0
		for _, hand in ipairs(twentyfour.hands()) do count = count + #twentyfour.solutions(hand) end
		print(count >= 3015 and count <= 3017)`, "true"}},
	{"1,000 `rooms` maps at 80 by 30", "rot.js Digger 12", 10, job{`
		local map
		for seed = 1, 1000 do map = dungeon.generate({ seed = seed }) end
		print(#dungeon.problems(map))`, "0"}},
	{"One `caves` map at 500 by 500", "rot.js Cellular 550", 10, caves(500, 500)},
}

func (b bench) besidePeers() error {
	fmt.Println("| Work | Peer | Target | Terrarium | MiB |\n| --- | --- | ---: | ---: | ---: |")
	for _, contest := range contests {
		measured, err := b.measure(contest.script, contest.wanted)
		if err != nil {
			return err
		}
		verdict := ""
		if measured.yardsticks() > contest.target {
			verdict = " (missed)"
		}
		fmt.Printf("| %s | %s | %g | %.2f%s | %.0f |\n", contest.work, contest.peer, contest.target, measured.yardsticks(), verdict, measured.mib)
	}
	return nil
}
