package files

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/htmlindex"
)

func TestTextReadsAsItWasWritten(t *testing.T) {
	for name, texts := range map[string][]string{
		"utf-8":        {"", "print('é')", "张三"},
		"utf-16le":     {"print('é')", "\ufeff张三"},
		"utf-16be":     {"print('é')", "\ufeff张三"},
		"windows-1252": {`print("Müller")`, "Größe", "João Conceição,1", "Peña, Andrés", "-- ça va, hétéro", "print('5 € à Noël')", "print(“hi”)"},
		"gb18030":      {`error("你好")`, `error("誠")`, "无解", "-- 跳跃者Jumper"},
		"gbk":          {"学号,姓名\n1,张三\n2,李四\n3,王小明\n4,欧阳娜娜\n5,刘洋\n6,陈静\n"},
		"windows-1251": {`print("Мария Смирнова, Иван Петров")`},
	} {
		for _, text := range texts {
			saver, _ := htmlindex.Get(name)
			saved, _ := saver.NewEncoder().Bytes([]byte(text))
			got, note := DecodeNoting(saved)
			if got != strings.TrimPrefix(text, "\ufeff") || strings.Contains(note, name) == strings.HasPrefix(name, "utf") {
				t.Errorf("%q in %s reads %q, with the note %q", text, name, got, note)
			}
		}
	}
}

func TestOneBadByteDoesNotUnmakeMarkedUTF8(t *testing.T) {
	if got := Decode([]byte("\ufeffé\xff\r\nx\r")); got != "é\ufffd\nx\n" {
		t.Errorf("got %q", got)
	}
}
