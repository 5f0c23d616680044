package records

import (
	"encoding/binary"
	"hash/crc32"
	"time"

	"terrarium/stdlib/twentyfour"
)

// Record is one round.
type Record struct {
	Player   string
	Cards    []int
	Target   int
	Entered  bool   // the player chose the cards
	Opponent string // a strategy's name, or ""
	twentyfour.Outcome
}

const (
	enteredFlag = 1 << iota
	pausedFlag
)

// encode writes format 1: varints, then texts that each follow their length, then a CRC-32. It
// reads back some ten times quicker than JSON, which is what keeps a long history quick.
func (r Record) encode() []byte {
	var flags int64
	if r.Entered {
		flags |= enteredFlag
	}
	if r.Paused {
		flags |= pausedFlag
	}
	var data []byte
	for _, number := range []int64{
		r.Start.UnixMilli(), r.End.UnixMilli(), r.Duration.Milliseconds(),
		int64(r.Target), int64(r.Tries), int64(r.Hints), flags, int64(len(r.Cards)),
	} {
		data = binary.AppendVarint(data, number)
	}
	for _, card := range r.Cards {
		data = binary.AppendVarint(data, int64(card))
	}
	for _, text := range []string{r.Player, string(r.Result), r.Answer, r.Opponent} {
		data = append(binary.AppendVarint(data, int64(len(text))), text...)
	}
	return binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
}

func decode(data []byte) (r Record, ok bool) {
	end := len(data) - crc32.Size
	if end <= 0 || binary.BigEndian.Uint32(data[end:]) != crc32.ChecksumIEEE(data[:end]) {
		return r, false
	}
	in := reader{rest: data[:end]}
	r.Start, r.End = time.UnixMilli(in.number()), time.UnixMilli(in.number())
	r.Duration = time.Duration(in.number()) * time.Millisecond
	r.Target, r.Tries, r.Hints = int(in.number()), int(in.number()), int(in.number())
	flags := in.number()
	r.Entered, r.Paused = flags&enteredFlag != 0, flags&pausedFlag != 0
	r.Cards = make([]int, in.length())
	for i := range r.Cards {
		r.Cards[i] = int(in.number())
	}
	r.Player, r.Result, r.Answer, r.Opponent = in.text(), twentyfour.Result(in.text()), in.text(), in.text()
	return r, !in.failed
}

type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) number() int64 {
	number, size := binary.Varint(r.rest)
	if size <= 0 {
		r.failed = true
		return 0
	}
	r.rest = r.rest[size:]
	return number
}

func (r *reader) length() int64 {
	length := r.number()
	if length < 0 || length > int64(len(r.rest)) {
		r.failed = true
		return 0
	}
	return length
}

func (r *reader) text() string {
	length := r.length()
	text := string(r.rest[:length])
	r.rest = r.rest[length:]
	return text
}
