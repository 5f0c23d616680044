package main

import (
	_ "embed"
	"flag"
	"fmt"
	"math"
	"strings"
)

var (
	//go:embed schelling.lua
	schellingLua string
	//go:embed schelling_by_counting.lua
	schellingByCounting string
	//go:embed schelling.py
	schellingPython string
)

var python = flag.String("python", "python3", "a Python that has Mesa (tried with 3.3)")

const schellingSize = "SIDE, PEOPLE, STEPS = 100, 8000, 20\n"

// besideMesa runs one model in both, so that their ratio is measured on one machine.
func (b bench) besideMesa() error {
	ours, err := b.measure("local "+schellingSize+schellingLua, "settled")
	if err != nil {
		return err
	}
	counting, err := b.measure(schellingByCounting, "true")
	if err != nil {
		return err
	}
	fmt.Println("| Schelling's model, 8,000 people, 20 steps | Yardsticks | MiB |\n| --- | ---: | ---: |")
	fmt.Printf("| Terrarium, by `count_near` (target 3) | %.1f | %.0f |\n", counting.yardsticks(), counting.mib)
	fmt.Printf("| Terrarium, by plain loops (target 25) | %.1f | %.0f |\n", ours.yardsticks(), ours.mib)
	version, err := b.command(*python, "-c", "import mesa; print(mesa.__version__)").Output()
	if err != nil {
		fmt.Printf("\nMesa was not run: %s cannot import it. Name a Python that can with -python.\n", *python)
		return nil
	}
	least, mib := math.Inf(1), 0.0
	for range *runs {
		command := b.command(*python, "-")
		command.Stdin = strings.NewReader(schellingSize + schellingPython)
		output, err := command.CombinedOutput()
		var seconds float64
		if _, unread := fmt.Sscanf(string(output), "settled %g", &seconds); err != nil || unread != nil {
			return fmt.Errorf("the model in Mesa gave %q (%v)", output, err)
		}
		least, mib = min(least, seconds), peakMiB(command.ProcessState)
	}
	fmt.Printf("| Mesa %s, without its start-up | %.1f | %.0f |\n", strings.TrimSpace(string(version)), least/ours.unit.Seconds(), mib)
	fmt.Printf("\nTerrarium takes %.2f times as long as Mesa by counting, and %.2f times by loops.\n", counting.cpu.Seconds()/least, ours.cpu.Seconds()/least)
	return nil
}
