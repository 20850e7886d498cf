package versions

import (
	"bytes"
	"io"
	"os"
)

// SameBytes reports whether two files are there and alike.
func SameBytes(pathA, pathB string) bool {
	infoA, errA := os.Stat(pathA)
	infoB, errB := os.Stat(pathB)
	if errA != nil || errB != nil || infoA.Size() != infoB.Size() {
		return false
	}
	var files [2]*os.File
	for i, path := range []string{pathA, pathB} {
		file, err := os.Open(path)
		if err != nil {
			return false
		}
		defer func() { _ = file.Close() }() // it is only read
		files[i] = file
	}
	a, b := make([]byte, 64<<10), make([]byte, 64<<10)
	for {
		n, errA := files[0].Read(a)
		_, errB := io.ReadFull(files[1], b[:n])
		if errB != nil || !bytes.Equal(a[:n], b[:n]) {
			return false
		}
		if errA != nil {
			return errA == io.EOF
		}
	}
}
