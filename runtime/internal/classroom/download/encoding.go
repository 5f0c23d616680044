package download

import (
	"archive/zip"
	"encoding/binary"
	"hash/crc32"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"

	"terrarium/runtime/internal/classroom/people"
	"terrarium/runtime/internal/files"
)

// namesInZip decides once for all the names that the archive does not mark as UTF-8. One name is
// too short to judge: 郑伟 in GBK is valid UTF-8 too.
func namesInZip(archive *zip.Reader, class *people.List) (names []string, note string) {
	const utf8Flag = 1 << 11
	var unmarked []string
	for _, file := range archive.File {
		name := unicodePath(file)
		if file.Flags&utf8Flag != 0 && utf8.ValidString(file.Name) {
			name = file.Name
		} else if name == "" {
			unmarked = append(unmarked, file.Name)
		}
		names = append(names, name)
	}
	all := strings.Join(unmarked, "\n")
	from, note := files.EncodingOf([]byte(all))
	if from == charmap.Windows1252 { // Western Windows writes a zip's names as DOS did
		if from = charmap.CodePage850; note != "" {
			note = files.GuessNote(from)
		}
	}
	if better := spellingMost(class, all, from); better != from {
		from, note = better, files.GuessNote(better)
	}
	for i, name := range names {
		if name == "" {
			name, _ = from.NewDecoder().String(archive.File[i].Name)
		}
		names[i] = norm.NFC.String(name)
	}
	return names, note
}

// spellingMost returns the encoding in which a text has the most of the class's names: the guess,
// unless another has more.
func spellingMost(class *people.List, text string, guess encoding.Encoding) encoding.Encoding {
	if class == nil || !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return guess
	}
	best, most := guess, 0
	for _, from := range slices.Concat([]encoding.Encoding{guess}, files.NameEncodings) {
		decoded, _ := from.NewDecoder().String(text)
		decoded = strings.ToLower(norm.NFC.String(decoded))
		spelt := class.Where(func(p *people.Person) bool {
			return !slices.ContainsFunc(people.Words(p.Name), func(w people.Word) bool {
				return !strings.Contains(decoded, strings.ToLower(p.Name[w.Start:w.End]))
			})
		})
		if len(spelt) > most {
			best, most = from, len(spelt)
		}
	}
	return best
}

// unicodePath reads the extra field 0x7075: a version, the checksum of the name that it stands
// for, and that name in UTF-8. A tool that renames the file leaves the checksum stale.
func unicodePath(file *zip.File) string {
	order := binary.LittleEndian
	for extra := file.Extra; len(extra) >= 4; {
		end := min(4+int(order.Uint16(extra[2:])), len(extra))
		field := extra[4:end]
		if order.Uint16(extra) == 0x7075 && len(field) > 5 && field[0] == 1 &&
			order.Uint32(field[1:]) == crc32.ChecksumIEEE([]byte(file.Name)) && utf8.Valid(field[5:]) {
			return string(field[5:])
		}
		extra = extra[end:]
	}
	return ""
}

// decodePaths does the same for a folder, where a careless unzip has left names that are not UTF-8.
func decodePaths(entries []entry) (note string) {
	var odd []string
	for _, e := range entries {
		odd = append(odd, slices.DeleteFunc(strings.Split(e.path, "/"), utf8.ValidString)...)
	}
	from, note := files.EncodingOf([]byte(strings.Join(odd, "\n")))
	for i := range entries {
		parts := strings.Split(entries[i].path, "/")
		for at, part := range parts {
			if !utf8.ValidString(part) {
				parts[at], _ = from.NewDecoder().String(part)
			}
		}
		entries[i].path = norm.NFC.String(strings.Join(parts, "/"))
	}
	return note
}
