package main

import (
	"bufio"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
)

// saveToFrame times a save from the write to the first board that shows its effect.
func (b bench) saveToFrame() error {
	if output, err := b.command(b.binary, "init", "desk").CombinedOutput(); err != nil {
		return fmt.Errorf("init: %w\n%s", err, output)
	}
	many, err := b.writeClasses(1000)
	if err != nil {
		return err
	}
	fmt.Println("| From a save to the changed frame | Median | Slowest |\n| --- | ---: | ---: |")
	for _, row := range [][2]string{{"The bundled scripts", "desk/scripts"}, {"1,000 classes", many}} {
		delays, err := b.timeSaves(row[1])
		if err != nil {
			return err
		}
		slices.Sort(delays)
		fmt.Printf("| %s | %d ms | %d ms |\n", row[0], delays[len(delays)/2].Milliseconds(), slices.Max(delays).Milliseconds())
	}
	return nil
}

func (b bench) timeSaves(folder string) (delays []time.Duration, err error) {
	prompt := b.command(b.binary, "--scripts", folder)
	in, inErr := prompt.StdinPipe()
	out, outErr := prompt.StdoutPipe()
	save := func(sign rune) error {
		return b.write(folder+"/probe.lua", fmt.Sprintf("local Probe = Rock:extend(\"Probe\")\nProbe.sign = \"%c\"\n", sign))
	}
	if err := errors.Join(inErr, outErr, save('P'), prompt.Start()); err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, in.Close(), prompt.Wait()) }()
	lines := bufio.NewScanner(out)
	awaitSign := func(sign rune) error {
		for deadline := time.Now().Add(10 * time.Second); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
			fmt.Fprintln(in, ":show")
			for lines.Scan() && !strings.HasSuffix(lines.Text(), "= Probe") {
			}
			if strings.HasPrefix(lines.Text(), string(sign)) {
				return nil
			}
		}
		return errors.New("a save never reached the board")
	}
	fmt.Fprintln(in, "world = World() world:add(Probe())")
	err = awaitSign('P')
	for i := 0; i < *runs && err == nil; i++ {
		time.Sleep(170 * time.Millisecond) // people do not save back to back
		sign, began := rune("QP"[i%2]), time.Now()
		err = errors.Join(save(sign), awaitSign(sign))
		delays = append(delays, time.Since(began))
	}
	return delays, err
}
