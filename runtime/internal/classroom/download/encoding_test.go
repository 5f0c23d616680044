package download

import (
	"archive/zip"
	"encoding/binary"
	"hash/crc32"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
)

func TestNamesAreDecidedOnceForAnArchive(t *testing.T) {
	for taken, c := range map[string]struct {
		savedAs encoding.Encoding
		names   []string
	}{
		"gb18030": {simplifiedchinese.GBK, []string{"郑伟/a.lua", "谢强/a.lua", "张三/a.lua"}},
		"850":     {charmap.CodePage850, []string{"Jürgen Müller/a.lua", "João Peña/a.lua", "Renée/a.lua"}},
		"":        {encoding.Nop, []string{"Renée/a.lua", "张三/a.lua"}},
	} {
		archive := &zip.Reader{}
		for _, name := range c.names {
			saved, _ := c.savedAs.NewEncoder().String(name)
			archive.File = append(archive.File, &zip.File{FileHeader: zip.FileHeader{Name: saved}})
		}
		if got, note := namesInZip(archive, nil); !slices.Equal(got, c.names) || !strings.Contains(note, taken) || taken == "" && note != "" {
			t.Errorf("got %q with the note %q, want %q", got, note, c.names)
		}
	}
}

func TestTheClassListSettlesAnEncoding(t *testing.T) {
	for name, savedAs := range map[string]encoding.Encoding{
		"山田 太郎": japanese.ShiftJIS, "김민준": korean.EUCKR, "郑伟": simplifiedchinese.GBK,
		"Jiří Novák": charmap.CodePage852, "José Peña": charmap.Windows1252, "Zoë Ek": encoding.Nop,
	} {
		saved, _ := savedAs.NewEncoder().String(name + ".lua")
		got, _ := namesInZip(&zip.Reader{File: []*zip.File{{FileHeader: zip.FileHeader{Name: saved}}}}, classOf("Ada Park; "+name))
		if got[0] != name+".lua" {
			t.Errorf("%s was read as %q", name, got)
		}
	}
}

func TestTheUnicodePathCountsUnlessItIsStale(t *testing.T) {
	const name = "Иван/a.lua"
	extra := binary.LittleEndian.AppendUint32([]byte{0x75, 0x70, byte(5 + len(name)), 0, 1}, crc32.ChecksumIEEE([]byte("????/a.lua")))
	extra = append(extra, name...)
	got, _ := namesInZip(&zip.Reader{File: []*zip.File{
		{FileHeader: zip.FileHeader{Name: "????/a.lua", Extra: extra}},
		{FileHeader: zip.FileHeader{Name: "renamed.lua", Extra: extra}},
		{FileHeader: zip.FileHeader{Name: "cut.lua", Extra: extra[:6]}},
	}}, nil)
	if want := []string{name, "renamed.lua", "cut.lua"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
