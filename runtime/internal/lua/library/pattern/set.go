package pattern

// set has a bit for each byte.
type set [4]uint64

func (s *set) has(b byte) bool { return s[b/64]>>(b%64)&1 != 0 }

func (s set) with(other set) set {
	return set{s[0] | other[0], s[1] | other[1], s[2] | other[2], s[3] | other[3]}
}

func (s set) inverse() set { return set{^s[0], ^s[1], ^s[2], ^s[3]} }

func span(first, last byte) (s set) {
	for b := int(first); b <= int(last); b++ {
		s[b/64] |= 1 << (b % 64)
	}
	return s
}

var (
	digits   = span('0', '9')
	capitals = span('A', 'Z')
	letters  = capitals.with(span('a', 'z'))

	classes = map[byte]set{
		'a': letters,
		'c': span(0, 31).with(span(127, 127)),
		'd': digits,
		'l': span('a', 'z'),
		'p': span('!', '~').inverse().with(letters).with(digits).inverse(),
		's': span('\t', '\r').with(span(' ', ' ')),
		'u': capitals,
		'w': letters.with(digits),
		'x': digits.with(span('a', 'f')).with(span('A', 'F')),
		'z': span(0, 0),
	}
)

// escaped returns what % and a byte stand for.
func escaped(b byte) set {
	if class, ok := classes[b]; ok {
		return class
	}
	if class, ok := classes[b-'A'+'a']; ok && capitals.has(b) {
		return class.inverse()
	}
	return span(b, b)
}
