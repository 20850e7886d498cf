package archive

import (
	stdzip "archive/zip"
	"bytes"
	"io"
	"strconv"
	"testing"
)

// shifted is a zip that starts some way into a file of zeros.
type shifted struct {
	start int64
	data  []byte
}

func (s shifted) ReadAt(buf []byte, offset int64) (int, error) {
	return bytes.NewReader(s.data).ReadAt(buf, offset-s.start)
}

func TestSectionsJoinIntoOneZip(t *testing.T) {
	for _, c := range []struct {
		members int
		start   int64
	}{{sectionMembers, 0}, {sectionMembers + 1, 0}, {2*sectionMembers + 1, 0}, {sectionMembers + 9, 5 << 30}} {
		var file bytes.Buffer
		w := NewWriter(&file)
		w.out.size = c.start
		w.zip.SetOffset(c.start)
		for i := range c.members {
			if err := w.Add(strconv.Itoa(i), Store([]byte(strconv.Itoa(-i)))); err != nil {
				t.Fatal(err)
			}
		}
		if err := w.Close(); err != nil {
			t.Fatal(err)
		}
		read, err := stdzip.NewReader(shifted{c.start, file.Bytes()}, c.start+int64(file.Len()))
		if err != nil || len(read.File) != c.members {
			t.Fatalf("%+v: %v", c, err)
		}
		for _, i := range []int{0, sectionMembers - 1, c.members - 1} {
			member, err := read.File[i].Open()
			if err != nil {
				t.Fatal(err)
			}
			if content, err := io.ReadAll(member); err != nil || read.File[i].Name != strconv.Itoa(i) ||
				string(content) != strconv.Itoa(-i) {
				t.Errorf("%+v: member %d is %s with %q: %v", c, i, read.File[i].Name, content, err)
			}
		}
	}
}
