package main

import (
	"math"
	"os"
)

// peakMiB is unknown, as Go does not keep a finished process's memory on Windows.
func peakMiB(*os.ProcessState) float64 { return math.NaN() }
