//go:build !js

package records

import (
	"encoding/binary"
	"fmt"
	"os"

	"go.etcd.io/bbolt"
)

// bbolt follows the links between its pages blindly, so one damaged byte can send it round in a
// circle until memory runs out, or have it reuse a page that holds rounds. Its own Check is no
// cure: it never ends on a circle, and it runs on a goroutine of its own, where a memory fault
// kills the process. This file reads just enough of the format, version 2, to rule all that out.
const (
	headerSize  = 16 // of a page: number (8), kind (2), count (2), further pages (4)
	elementSize = 16

	branchPage   = 0x01 // element: offset (4), key size (4), page (8)
	leafPage     = 0x02 // element: flags (4), offset (4), key size (4), value size (4)
	freelistPage = 0x10 // a list of page numbers

	bucketFlag = 0x01 // value: root page (8), sequence (8), and the page itself if the root is 0

	magic             = 0xED0CDAED
	magicInMeta       = 16
	freelistInMeta    = 48
	transactionInMeta = 64
)

var native = binary.NativeEndian

// isUnfinished reports whether a file holds only a part of the four pages that bbolt starts one
// with, as a full disk leaves it. No transaction has reached such a file, so it holds no round.
func isUnfinished(path string) bool {
	info, err := os.Stat(path)
	if err != nil || info.Size() >= 4*int64(os.Getpagesize()) {
		return false
	}
	start, err := os.ReadFile(path)
	if len(start) < transactionInMeta+8 {
		return err == nil && len(start) == 0
	}
	return native.Uint32(start[magicInMeta:]) == magic && native.Uint64(start[transactionInMeta:]) == 0
}

type pageWalk struct {
	file     *os.File
	pageSize int64
	seen     []bool
}

// checkPages requires that the pages form a tree, apart from the free ones. It panics where an
// offset points outside its page.
func checkPages(tx *bbolt.Tx) error {
	file, err := os.Open(tx.DB().Path())
	if err != nil {
		return err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.Size() < tx.Size() {
		return damage("it has been cut short")
	}
	pageSize := int64(tx.DB().Info().PageSize)
	w := pageWalk{file, pageSize, make([]bool, tx.Size()/pageSize)}
	if err := w.tree(uint64(tx.Cursor().Bucket().Root())); err != nil {
		return err
	}
	meta := make([]byte, pageSize)
	for number := range int64(2) {
		if _, err := file.ReadAt(meta, number*pageSize); err != nil {
			return err
		}
		if native.Uint64(meta[transactionInMeta:]) == uint64(tx.ID()) {
			return w.freelist(native.Uint64(meta[freelistInMeta:]))
		}
	}
	return nil
}

func badPage(number uint64) error { return damage(fmt.Sprintf("page %d is out of place", number)) }

func kindOf(page []byte) uint16 { return native.Uint16(page[8:]) }
func countOf(page []byte) int   { return int(native.Uint16(page[10:])) }

// claim reports whether a page is in the file, and is met for the first time.
func (w *pageWalk) claim(number uint64) bool {
	if number < 2 || number >= uint64(len(w.seen)) || w.seen[number] {
		return false
	}
	w.seen[number] = true
	return true
}

// read returns a page with the further pages that it runs over.
func (w *pageWalk) read(number uint64) ([]byte, error) {
	var page []byte
	for i := uint64(0); i == 0 || i <= uint64(native.Uint32(page[12:])); i++ {
		if !w.claim(number + i) {
			return nil, badPage(number + i)
		}
		page = append(page, make([]byte, w.pageSize)...)
		if _, err := w.file.ReadAt(page[int64(i)*w.pageSize:], int64(number+i)*w.pageSize); err != nil {
			return nil, err
		}
	}
	if native.Uint64(page) != number {
		return nil, badPage(number)
	}
	return page, nil
}

func (w *pageWalk) tree(number uint64) error {
	page, err := w.read(number)
	if err != nil {
		return err
	}
	isBranch := kindOf(page) == branchPage && countOf(page) > 0
	if !isBranch && kindOf(page) != leafPage {
		return badPage(number)
	}
	for i := 0; i < countOf(page) && err == nil; i++ {
		element := page[headerSize+i*elementSize:]
		if isBranch {
			err = w.tree(native.Uint64(element[8:]))
		} else if native.Uint32(element)&bucketFlag != 0 {
			bucket := element[native.Uint32(element[4:])+native.Uint32(element[8:]):]
			if root := native.Uint64(bucket); root != 0 {
				err = w.tree(root)
			} else if kindOf(bucket[16:]) != leafPage {
				err = badPage(number)
			}
		}
	}
	return err
}

func (w *pageWalk) freelist(number uint64) error {
	page, err := w.read(number)
	if err != nil {
		return err
	}
	if kindOf(page) != freelistPage {
		return badPage(number)
	}
	count, list := uint64(countOf(page)), page[headerSize:]
	if count == 0xffff { // too many for the header, so the list starts with its length
		count, list = native.Uint64(list), list[8:]
	}
	for i := range count {
		if free := native.Uint64(list[8*i:]); !w.claim(free) {
			return badPage(free)
		}
	}
	return nil
}
