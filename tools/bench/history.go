package main

import (
	"bufio"
	"errors"
	"fmt"
	"slices"
	"time"
)

// history shows what keeping the past costs a step, and how quickly :back and :why answer.
func (b bench) history() error {
	fmt.Println("| Work | Time at the prompt, over time under `run` | MiB |\n| --- | ---: | ---: |")
	const jumpers = `world = World({ rows = 100, cols = 100 }) for i = 1, 1000 do world:add(Jumper()):set_direction(i % 8 * 45) end ` +
		`for _ = 1, 500 do world:add(Rock()) end `
	for _, row := range [][2]string{
		{"1,000 Jumpers and 500 Rocks, 1,000 steps", jumpers},
		{"The same, beside a list of 50,000 tables that no step changes", jumpers + "world.atlas = {} for i = 1, 50000 do world.atlas[i] = { i } end"},
	} {
		script := row[1] + "\nworld:step(1000)\nprint(world:steps())"
		plain, err := b.measure(script, "1000")
		if err != nil {
			return err
		}
		kept, err := b.measure(script, "1000", "--seed", "1")
		if err != nil {
			return err
		}
		fmt.Printf("| %s | %.2f | %.0f to %.0f |\n", row[0], float64(kept.cpu)/float64(plain.cpu), plain.mib, kept.mib)
	}
	fmt.Println("\n| At step 5,000 of `foxes_and_rabbits` | Median | Slowest |\n| --- | ---: | ---: |")
	for _, entry := range []string{":back", ":why world:actors(Fox)[1]"} {
		delays, err := b.timeAnswers(":load foxes_and_rabbits\n:step 5000", entry)
		if err != nil {
			return err
		}
		fmt.Printf("| `%s` | %d ms | %d ms |\n", entry, delays[len(delays)/2].Milliseconds(), slices.Max(delays).Milliseconds())
	}
	return nil
}

// timeAnswers returns the wall times of an entry at the prompt, in order of length.
func (b bench) timeAnswers(setUp, entry string) (delays []time.Duration, err error) {
	prompt := b.command(b.binary)
	in, inErr := prompt.StdinPipe()
	out, outErr := prompt.StdoutPipe()
	if err := errors.Join(inErr, outErr, prompt.Start()); err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, in.Close(), prompt.Wait()) }()
	lines := bufio.NewScanner(out)
	ask := func(entries string) time.Duration {
		began := time.Now()
		fmt.Fprintf(in, "%s\nprint('answered')\n", entries)
		for lines.Scan() && lines.Text() != "answered" {
		}
		return time.Since(began)
	}
	ask(setUp)
	for range *runs {
		delays = append(delays, ask(entry))
	}
	slices.Sort(delays)
	return delays, lines.Err()
}
